"""A set's cards as documented data, for programs."""

from os import PathLike

from ludoteca.card_sets.check import CheckedSet, check_file
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Text, joined, suggestion
from ludoteca.locale import translator

# What a printed card has only for our own pages.
FOR_PAGES = ("names", "terms", "tokens", "rules_text", "effect_text", "attack_text")


def card_data(cards: CheckedSet, language: str) -> list[Json]:
    translate = translator(language)
    rules = spec_of(cards.game).card_text.card_rules(cards.cards, translate)
    return [
        {key: value for key, value in card.items() if key not in FOR_PAGES}
        | {"paper_only": card.get("paper_only", bool(card.get("free_text")))}
        | {"flavour": card.get("flavour", card.get("text", "")), "text": text, "abilities": abilities}
        for card, (text, abilities) in zip(cards.printed(translate), rules, strict=True)
    ]


def read_card_data(game: str, cards: str | PathLike[str], language: str) -> list[Json]:
    if language not in LANGUAGES:
        unknown = Text('"{name}" is not one of our languages.', name=language)
        raise BadSetting(joined(unknown, suggestion(language, LANGUAGES)))
    checked = check_file(game, cards)
    checked.findings.refuse_any_problem()
    return card_data(checked, language)
