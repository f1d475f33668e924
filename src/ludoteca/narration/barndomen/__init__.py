"""Spelet om barndomen in sentences."""
