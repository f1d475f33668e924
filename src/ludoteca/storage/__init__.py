"""Live games: seats, bots and storage. Knows nothing of HTTP."""
