"""The words and colours on Oratorio's cards."""
