"""The card sets that campaigns and drafts name: by `cards`, an id, and by `cards_name`."""

from collections.abc import Mapping

from ludoteca.card_sets.user_cards import Sets
from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES


def set_here(sets: Sets, game: str, set_id: str, name: str) -> str | None:
    """A set that came in a My data file has another id, so it is found by its name."""
    namesakes = (each for each, its_name in sets.names(game).items() if its_name == name)
    return next(iter(sets.related(set_id)), None) or next(namesakes, None)


def sets_named_in(progress: Mapping[str, Json], sets: Sets) -> set[str]:
    pairs = ((value.get("cards"), value.get("cards_name")) for value in progress.values())
    # A built-in set has no `cards_name`.
    named = {(cards, name) for cards, name in pairs if type(cards) is str and type(name) is str and name}
    return {found for pair in named for game in GAMES if (found := set_here(sets, game, *pair))}
