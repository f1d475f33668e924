"""Rule-of-thumb players. They read effects, never card names, so they play any set."""
