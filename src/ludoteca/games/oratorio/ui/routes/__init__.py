"""The deck builder's routes, which only the server loads."""
