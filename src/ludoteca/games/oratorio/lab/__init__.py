"""Oratorio in the lab: its report, tuning, deck trials and encoding."""
