"""Spelet om barndomen in words: card text, narration, advice and the rulebook."""
