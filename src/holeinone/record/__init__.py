"""A player's record: a set of items that only grows, and what a server derives from it."""
