"""Oratorio in the card editor."""
