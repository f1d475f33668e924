"""Spelet om barndomen: three players who may not talk spend resources until three children are safe."""
