"""Whether a set of cards, each sound in itself, makes a game."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    DECK_SIZE,
    MATERIALE,
    MOST_COPIES,
    MOST_OF_CARICA,
    Card,
)
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings, Place, Problem


def check_deck_is_possible(cards: Sequence[Card], place: Place, findings: Findings) -> None:
    if not findings.trusts("kind"):
        return
    kinds, no_deck = {card.kind for card in cards}, Text("No legal deck can be made from this set.")
    if ANIMATORE not in kinds:
        cause = joined(no_deck, Text("It has no Animatore to play, and every deck needs one."))
        findings.problems.append(Problem(place, "", cause, Text("Add an Animatore.")))
    if MATERIALE not in kinds and (most := _largest_deck(cards)) < DECK_SIZE:
        short = Text("Its cards fill at most {most} of a deck's {size} places.", most=most, size=DECK_SIZE)
        how = Text("Add a Materiale, which a deck may hold any number of, or more cards.")
        findings.problems.append(Problem(place, "", joined(no_deck, short), how))


def note_unpayable_attacks(cards: Mapping[Card, Cells], findings: Findings) -> None:
    if not findings.trusts("kind", "type"):
        return
    held = {card.type for card in cards if card.kind == MATERIALE}
    for card, cells in cards.items():
        lacking = [
            terms.MATERIALI[kind].title() for kind in materiali.types_in(card.cost) if kind not in held
        ]
        if lacking or (card.cost and not held):
            cause = Text(
                "The set has no Materiale to pay for {type}.", type=" + ".join(lacking) or "Qualsiasi"
            )
            cells.note("cost", cause, Text("Add one, or change the cost."))


def _largest_deck(cards: Sequence[Card]) -> int:
    """With no Materiali (O3)."""
    copies = Counter(card.carica for card in cards for _ in range(MOST_COPIES))
    return sum(min(count, MOST_OF_CARICA.get(carica, count)) for carica, count in copies.items())
