"""What the pages of a room are made from."""
