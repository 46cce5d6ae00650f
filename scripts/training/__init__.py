"""Trains the coach's network: `python -m scripts.training GAME`."""
