"""Barndomen's report: how often teams win, what beats them, and what helps."""
