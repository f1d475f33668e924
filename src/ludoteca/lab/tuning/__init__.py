"""Finding the fewest changes to cards' numbers that bring a set's figures to their targets."""
