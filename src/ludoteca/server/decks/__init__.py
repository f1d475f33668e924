"""What the deck builder's pages show and take."""
