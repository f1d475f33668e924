"""A card set as the report plays it: with its decks, its seed, and a card that does nothing."""

import itertools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadDeck, BadSetting
from ludoteca.core.spelling import tidy
from ludoteca.games.oratorio import game as oratorio
from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.games.oratorio.decks import Deck, legal_deck, problems
from ludoteca.games.oratorio.decks.codes import code_in
from ludoteca.games.oratorio.decks.sources import usual_rivals
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.lab.report.brief import Brief
from ludoteca.lab.report.wording import distinct
from ludoteca.sheets.rows import Sheet

MOST_DECKS: Final = 8
# A deck holds two Bosses at most, so this card stays in the hand.
BLANK: Final = {"kind": "imprevisto", "name_en": "Blank", "effect": "if you have 4 Boss: draw 1"}
UNPLAYED: Final = ("text_", "picture")

Pile = tuple[int, ...]


@dataclass(frozen=True)
class Version:
    """`game` has the set's own `cards` in the same places, and the blank after them."""

    sheet: Sheet
    cards: CardSet
    game: Oratorio
    decks: Mapping[str, Deck]
    names: Mapping[str, str]
    bot: str
    seed: int

    @property
    def blank(self) -> int:
        return len(self.cards.cards)

    def pile(self, deck: Deck) -> Pile:
        """By id, so that two versions of a set shuffle alike however their rows are ordered."""
        return tuple(self.cards.by_id[key].index for key in sorted(deck) for _ in range(deck[key]))


def versions_of(brief: Brief) -> tuple[Version, Version | None]:
    """The set of the report, and the one that it is compared with."""
    cards = card_set(brief.cards) if isinstance(brief.cards, Sheet) else oratorio.load(brief.cards).cards
    sources = _named(brief.decks or ())
    decks = {name: legal_deck(source, cards) for name, source in sources.items()} or usual_rivals(cards)
    now = _version(cards, decks, brief, brief.seed)
    if brief.against is None:
        return now, None
    old = oratorio.load(brief.against).cards
    old_decks = {name: _same_deck(deck, sources.get(name, name), old) for name, deck in decks.items()}
    return now, _version(old, old_decks, brief, brief.other_seed)


def version_against(sheet: Sheet, blank: Mapping[str, str], bot: str) -> Version:
    """With its usual decks, and this row as its blank card."""
    cards = card_set(sheet)
    return _version(cards, usual_rivals(cards), Brief(bot=bot), 0, blank)


def _named(sources: Sequence[str]) -> dict[str, str]:
    if len(sources) > MOST_DECKS:
        raise BadSetting(f"A report takes at most {MOST_DECKS} decks, not {len(sources)}.")
    named: dict[str, str] = {}
    for place, source in enumerate(dict.fromkeys(sources), 1):
        stem = tidy(Path(source).stem) if code_in(source) is None else f"deck {place}"
        names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
        named[next(name for name in names if name not in named)] = source
    return named


def _same_deck(deck: Deck, source: str, cards: CardSet) -> Deck:
    """The same list if the other set allows it, or else what the deck's name or file means there."""
    if deck.keys() <= cards.by_id.keys() and not problems(deck, cards):
        return deck
    try:
        return legal_deck(source, cards)
    except BadDeck as error:
        advice = "Choose decks that both sets allow with --decks, such as auto-1,auto-2."
        raise BadDeck(f"The set of --against must play the same decks. {error} {advice}") from None


def _version(
    cards: CardSet, decks: Mapping[str, Deck], brief: Brief, seed: int, blank: Mapping[str, str] = BLANK
) -> Version:
    printed = json.loads(cards.sheet_text)
    taken = {card.id for card in (*cards.cards, *cards.paper_only)}
    free_id = next(key for number in itertools.count() if (key := f"blank-{number}") not in taken)
    # The sheet goes to the workers with every batch.
    rows = [
        {name: text for name, text in row.items() if not name.startswith(UNPLAYED)} for row in printed["rows"]
    ]
    with_blank = card_set(Sheet.from_dict(printed | {"rows": [*rows, {**BLANK, **blank, "id": free_id}]}))
    game = Oratorio(with_blank, [next(iter(decks.values()))] * 2, brief.rules)
    names = distinct({card.id: str(card.name) for card in cards.cards})
    return Version(Sheet.from_dict(printed), cards, game, decks, names, brief.bot, seed)
