"""Rooms on the server: storing them, opening their tables, and answering their routes."""
