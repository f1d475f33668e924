"""The `ludoteca` command."""
