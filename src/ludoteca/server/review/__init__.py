"""Looking back at a finished game: finding it, and reading an uploaded one."""
