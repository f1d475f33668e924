"""What a card looks like: its words, colours and picture."""
