"""What a player has done, kept apart from the games: results, badges, and the state of a campaign."""
