"""One folder for each game. Shared code reaches them only through `ludoteca.core.registry`."""
