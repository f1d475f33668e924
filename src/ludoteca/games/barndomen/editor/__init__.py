"""Spelet om barndomen in the card editor."""
