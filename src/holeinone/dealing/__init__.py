"""Which deal is played: winnable ones, by grade or by name, and their par."""
