"""A table as one browser is shown it."""
