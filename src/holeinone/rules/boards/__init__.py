"""Boards as people and other programs write them. `str(deal)` writes our own form."""
