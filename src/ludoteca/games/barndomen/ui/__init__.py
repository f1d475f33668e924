"""Spelet om barndomen on a page, in the terminal and on paper."""
