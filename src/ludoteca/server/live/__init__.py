"""A visitor at a table: what they are shown, what they may do, and the socket that carries both."""
