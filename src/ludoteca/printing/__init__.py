"""A card set or a deck as a PDF, with its rules and its pieces."""
