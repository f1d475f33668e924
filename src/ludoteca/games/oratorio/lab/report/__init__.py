"""Oratorio's report: the decks against each other, and what each card adds to them."""
