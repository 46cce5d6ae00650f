"""Competitions among a club's players, on holes whose cards the server keeps to itself."""
