"""A live game with no I/O. It is handed its store, its clock and a way to run bots."""
