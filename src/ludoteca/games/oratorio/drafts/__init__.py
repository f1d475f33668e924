"""Drafts: a deck that is picked card by card, and its games against rivals who drafted too."""
