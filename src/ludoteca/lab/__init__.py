"""Many bot games and what they show."""
