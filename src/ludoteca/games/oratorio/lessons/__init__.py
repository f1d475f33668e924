"""Ways into Oratorio: the first game, puzzles and the short game."""
