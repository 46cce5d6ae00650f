"""The score of a game."""


def strokes_for(draws: int, left: int = 0) -> int:
    """One for the first run, one for each draw, and one for each card left at the end."""
    return 1 + draws + left
