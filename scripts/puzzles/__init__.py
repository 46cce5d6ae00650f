"""Finding, proving and rating puzzles."""
