"""Oratorio in sentences."""
