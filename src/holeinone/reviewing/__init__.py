"""A finished game: its luck, its skill, and hindsight."""
