"""Oratorio: a duel between two youth clubs."""
