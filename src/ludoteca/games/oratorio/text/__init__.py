"""Oratorio in words: card text, narration, advice and the rulebook."""
