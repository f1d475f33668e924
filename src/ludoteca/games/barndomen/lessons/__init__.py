"""Ways into Spelet om barndomen: the first game and the short game."""
