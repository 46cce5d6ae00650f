"""What a server keeps: a copy of each player's record, the leaderboard and competitions."""
