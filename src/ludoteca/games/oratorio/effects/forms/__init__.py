"""The forms of the grammar other than the verbs, each with its pattern, its text and its meaning."""
