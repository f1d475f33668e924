"""Spelet om barndomen in the lab: its report, tuning and encoding."""
