"""Campaigns: their sheet, where a player stands in one, and how hard bots find it."""
