"""The little language in which cards say what they do. It is parsed once and never evaluated as code."""
