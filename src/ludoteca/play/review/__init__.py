"""Looking back at a finished game: its steps, and the decisions that mattered."""
