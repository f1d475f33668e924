"""`ludoteca` with High Card in the registry's list: python -m tests.highcard.launch ARGS..."""

from ludoteca.core.registry import GAMES
from tests.highcard import REGISTRY_LINE

# At import, since a worker process imports this module too.
GAMES.update(REGISTRY_LINE)

if __name__ == "__main__":
    from ludoteca.cli.main import main

    main()
