"""Oratorio on paper: its cards and decks, its one back, the Bambini track and the counters."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from ludoteca.card_sets.check import CheckedSet
from ludoteca.card_sets.errors import UnplayableSet
from ludoteca.card_sets.user_cards import UserCards
from ludoteca.core.events import Json
from ludoteca.core.files import exists
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.codes import code_in, read_share_code
from ludoteca.games.oratorio.decks.offers import ready_offers, ready_words
from ludoteca.games.oratorio.decks.own_ready import own_ready_decks, with_paper_cards
from ludoteca.games.oratorio.decks.ready import READY_DECKS
from ludoteca.games.oratorio.decks.rules import contents, problems
from ludoteca.games.oratorio.decks.sources import AUTO_DECKS, any_deck, own_ready_key, ready_decks
from ludoteca.games.oratorio.effects.build_steps import IN_POINTS
from ludoteca.games.oratorio.effects.syntax import nodes_in
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import MATERIALE, MOST_COPIES, MOST_OF_CARICA, Card
from ludoteca.games.oratorio.engine.verb import POINTS
from ludoteca.games.oratorio.game import HOUSE_RULES
from ludoteca.games.oratorio.text import names
from ludoteca.locale import Translator
from ludoteca.printing.layout import Copies
from ludoteca.printing.print_layout import PrintLayout
from ludoteca.printing.selection import NamedDeck, Selection

# One card of twelve counters for each of these rows.
COUNTERS: Final = ((10,), (10,), (20,), (20, 50))
SMALL_COUNTERS: Final = (1, 1, 5)
# A deck may hold any number of a Materiale, and seldom holds more than this.
FULL_MATERIALI: Final = 20
HUES: Final = {
    "manovalanza": "#1a74b5",
    "responsabile": "#7b4cc2",
    "boss": "#996505",
    "gioco": "#c8441f",
    "luogo": "#2b8548",
    "tema": "#c23a8c",
    "imprevisto": "#3c4470",
    "materiale": "#86603c",
}
TINTS: Final = {
    "manovalanza": "#c3e5fb",
    "responsabile": "#dfcffa",
    "boss": "#ffe27a",
    "gioco": "#ffd5c2",
    "luogo": "#c9efc9",
    "tema": "#fbd0ea",
    "imprevisto": "#fff09c",
    "sportivo": "#aee6b0",
    "ristoro": "#ffd08a",
    "creativo": "#f9bcdc",
    "musicale": "#b3d4ff",
    "qualsiasi": "#e4e0e6",
}


class OratorioPrintLayout(PrintLayout):
    accent = "#c9461a"
    hues = HUES
    tints = TINTS
    copies = ("play", "one", "full")
    at_the_table = (
        Text("You also need a die. Put counters on an Animatore to show the BS that it has lost."),
        Text("Markers show a blocked Animatore, and a Gioco that must wait."),
    )

    def faces(self, selection: Selection, translate: Translator) -> list[Json]:
        cards = on_paper(selection.source).by_id
        return [
            face | _signs_and_caption(face, cards[face["id"]], translate)
            for face in selection.source.printed(translate)
        ]

    def particulars(self, selection: Selection, translate: Translator) -> Json:
        _, cards = translate, on_paper(selection.source).by_id
        in_tens = all(
            points % 10 == 0 for card, _count in selection.counts for points in _points(cards[card])
        )
        rules = {rule.name: rule.default for rule in HOUSE_RULES}
        return {
            "back": {"picture": "🪁"},
            "die": {"picture": "🎲"},
            "kinds": {kind: _kind_name(kind, _) for kind in names.KIND_NAMES},
            "start": rules["bambini"],
            "stallo": rules["stallo"],
            "in_tens": in_tens,
            "counters": [*COUNTERS, *([] if in_tens else [SMALL_COUNTERS])],
            "markers": [
                {"name": name, "picture": picture}
                for name, picture, count in (
                    ("Bambini", "🧒", 2 if in_tens else 4),
                    ("Stallo", "⏳", 1),
                    (_("Blocked"), "🚫", 5 if in_tens else 3),
                    (_("Waits"), "⏸️", 4),
                )
                for _one in range(count)
            ],
            "words": {
                "track": _("Bambini track"),
                "stallo": _("Turns without change before a Stallo"),
                "deck": _("Deck"),
                "indoor": _.say(names.PLACE_NAMES["interno"]),
                "outdoor": _.say(names.PLACE_NAMES["esterno"]),
                "field": _("Your club. The opponent’s lies across from it."),
            },
        }

    def whole_set(self, source: CheckedSet, copies: Copies) -> tuple[list[tuple[str, int]], list[NamedDeck]]:
        card_set = _card_set(source)
        cards = sorted((*card_set.cards, *card_set.paper_only), key=lambda card: card.kind)
        decks = [] if copies == "one" else _ready(card_set)
        return [(card.id, _copies(card, copies, decks)) for card in cards], decks

    def checked_deck(self, source: CheckedSet, deck: NamedDeck) -> tuple[NamedDeck, list[Text]]:
        cards = on_paper(source)
        deck = _in_order(deck, cards)
        return deck, problems(deck.cards, cards)

    def deck_from(self, source: CheckedSet, given: str) -> NamedDeck:
        cards = _card_set(source) if given in AUTO_DECKS else on_paper(source)
        given = own_ready_key(given, cards) or given
        if given in (*own_ready_decks(cards), *READY_DECKS, *AUTO_DECKS):
            return NamedDeck(ready_words(given, cards)[0], any_deck(given, cards))
        return NamedDeck(
            Path(given).stem if exists(Path(given)) else Text("Shared deck"),
            any_deck(given, on_paper(source)),
        )

    def form_decks(
        self, source: CheckedSet, set_id: str | None, user_cards: UserCards, wanted: str, name: str
    ) -> dict[str, NamedDeck]:
        cards = on_paper(source)
        decks = _own_ready(cards)
        # A set that makes no game yet can still be printed.
        with contextlib.suppress(UnplayableSet):
            offered = ready_offers(user_cards, set_id).items()
            decks |= {key: NamedDeck(offer.name, offer.deck) for key, offer in offered}
        for saved in user_cards.decks.all():
            if saved.set_id == set_id:
                held = {card: count for card, count in saved.cards.items() if card in cards.by_id}
                decks[saved.id] = NamedDeck(saved.name, held)
        if wanted not in decks and (code := code_in(wanted)) is not None:
            decks[wanted] = NamedDeck(name or Text("Shared deck"), read_share_code(code, cards))
        return decks


def on_paper(source: CheckedSet) -> CardSet:
    return with_paper_cards(_card_set(source))


def _ready(cards: CardSet) -> list[NamedDeck]:
    decks = {name: NamedDeck(ready_words(name, cards)[0], deck) for name, deck in ready_decks(cards).items()}
    paper = with_paper_cards(cards)
    return [_in_order(deck, paper) for deck in (_own_ready(paper) | decks).values()]


def _own_ready(paper: CardSet) -> dict[str, NamedDeck]:
    """The set's own legal decks, also those with free-text cards."""
    own = own_ready_decks(paper)
    return {
        key: NamedDeck(own[key].column.name, deck) for key, deck in ready_decks(paper).items() if key in own
    }


def _in_order(deck: NamedDeck, cards: CardSet) -> NamedDeck:
    return NamedDeck(deck.name, {card.id: count for card, count in contents(deck.cards, cards)})


def _copies(card: Card, copies: Copies, decks: Sequence[NamedDeck]) -> int:
    if copies == "one":
        return 1
    held = sorted(deck.cards.get(card.id, 0) for deck in decks)
    if copies == "play" and len(decks) >= 2:
        return max(1, sum(held[-2:]))
    if card.kind == MATERIALE:
        return max([FULL_MATERIALI, *held])
    return min(MOST_COPIES, MOST_OF_CARICA.get(card.carica, MOST_COPIES))


def _card_set(source: CheckedSet) -> CardSet:
    assert isinstance(source.cards, CardSet)
    return source.cards


def _signs_and_caption(face: Json, card: Card, translate: Translator) -> Json:
    kind = face["kind"]
    if kind == "animatore":
        carica, ruolo = face["carica"], face["ruolo"]
        signs = [names.CARICA_PICTURES[carica], names.RUOLO_PICTURES[ruolo]]
        # The screen takes the Bambini off by itself. On paper a player must know how many.
        caption = [names.CARICA_NAMES[carica], names.RUOLO_NAMES[ruolo], f"K.O. −{card.ko_loss()}"]
    else:
        signs = [face["tokens"][face["type"]]["picture"] if "type" in face else names.KIND_PICTURES[kind]]
        caption = [_kind_name(kind, translate)]
        if "place" in face:
            caption.append(names.PLACE_NAMES[face["place"]])
        if "type" in face and (type_name := face["tokens"][face["type"]]["name"]) != face["name"]:
            caption.append(type_name)
    return {
        "signs": [{"picture": sign} for sign in signs],
        "caption": " · ".join(map(translate.say, caption)),
    }


def _kind_name(kind: str, translate: Translator) -> str:
    """Italian needs no gloss of its own words."""
    gloss = "" if translate.language == "it" else f" ({translate.say(names.KIND_GLOSSES[kind])})"
    return names.KIND_NAMES[kind] + gloss


def _points(card: Card) -> Iterator[int]:
    """Every amount of BS or Bambini on a card."""
    yield from (card.bs, card.damage)
    nodes = list(nodes_in([card.syntax, card.attack_syntax]))
    if any(node.form.name in ("half", "halve", "halve_bs", "half_damage") for node in nodes):
        yield 5
    for step in (step for ability in card.abilities for step in ability.program):
        if step.verb.unit is POINTS and not (step.syntax["amount"] and step.syntax["amount"]["quantity"]):
            yield step.amount.number
    for modifier in card.modifiers:
        if modifier.subject in IN_POINTS or (modifier.verb and modifier.verb.unit is POINTS):
            yield abs(modifier.plus.number)
