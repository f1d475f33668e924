"""Looking back at a finished game: finding it, and drawing its steps and its chart."""
