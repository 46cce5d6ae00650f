"""Trains the coach's network: `python -m scripts.train_coach GAME`."""
