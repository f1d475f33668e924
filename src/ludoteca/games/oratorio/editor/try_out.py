"""A deck that is built around a card, and a game that begins with all that the card needs in play."""

import re
from collections import Counter
from typing import Final

from ludoteca.core.events import Json
from ludoteca.editor.card_editor import not_on_screen
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.custom_position import cards_in
from ludoteca.games.oratorio.decks.auto import Wish, build_deck
from ludoteca.games.oratorio.decks.rules import Deck, contents, excesses
from ludoteca.games.oratorio.effects.parser import write
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, LUOGO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.vocabulary import VOCABULARY

# Late enough that every rule of the first turn is past.
TURN: Final = 5
BEHIND: Final = 200
AHEAD: Final = 250
IN_HAND: Final = 4
ANIMATORI_IN_PLAY: Final = 2


def card_in(cards: CardSet, card_id: str) -> Card:
    if card_id not in cards.by_id:
        raise not_on_screen()
    return cards.by_id[card_id]


def deck_around(card: Card, cards: CardSet, seed: int, holds_it: bool = True) -> Deck:
    """With the Ruolo and the cards that its effects speak of."""
    keep = {card.id: 1} if holds_it else {}
    for other in _company(card, cards):
        if not excesses(contents(more := keep | {other.id: 2 if other.id in card.named else 1}, cards)):
            keep = more
    ruoli = [each for each in _traits_named(card) if each in terms.RUOLI]
    held = {terms.RUOLI[each.ruolo] for each in cards.cards if each.kind == ANIMATORE}
    ruolo = next((each for each in ruoli if each in held), None)
    return build_deck(cards, seed, Wish(favourite=card.id if holds_it else None, ruolo=ruolo), keep)


def game_with(cards: CardSet, card_id: str) -> Oratorio:
    """The player is behind, as many cards ask, unless this one asks to be ahead."""
    card = card_in(cards, card_id)
    decks = [deck_around(card, cards, seed) for seed in (1, 2)]
    mine, theirs = (_club(card, cards, deck, has_it=deck is decks[0]) for deck in decks)
    is_ahead = "ahead" in _words_of(card)
    mine["bambini"], theirs["bambini"] = (AHEAD, BEHIND) if is_ahead else (BEHIND, AHEAD)
    return Oratorio(cards, decks, None, {"turn": TURN, "phase": "animatori", "clubs": [mine, theirs]})


def _club(card: Card, cards: CardSet, deck: Deck, has_it: bool) -> Json:
    left, company = Counter(deck) - Counter([card.id]), _company(card, cards)
    others = [*company, *(each for each, _ in contents(deck, cards) if each is not card)]
    others = [each for each in dict.fromkeys(others) if left[each.id]]
    animatori = [each for each in others if each.kind == ANIMATORE][:ANIMATORI_IN_PLAY]
    # One of each, and only if the card asks for it, since they could get in its way.
    wanted = {each.kind: each for each in reversed(others) if each in company}
    luogo, gioco, tema = (wanted.get(kind) for kind in (LUOGO, GIOCO, TEMA))
    if has_it and card.kind == LUOGO and luogo and luogo.type == card.type:
        luogo = None
    # One is hurt, so that there is something to heal.
    field = [each.id if place else f"{each.id}:{(each.bs + 1) // 2}" for place, each in enumerate(animatori)]
    field += [each.id for each in (luogo, gioco) if each]
    if gioco and tema and not tema.hosts and not (has_it and card.kind == TEMA):
        field[-1] += f"+{tema.id}"
    for each in (each for each in others if each.kind == MATERIALE):
        field += [each.id] * min(left[each.id], max(materiali.total(card.cost), (left[each.id] + 1) // 2))
    left -= Counter(cards_in({"field": " ".join(field)}))
    spare = [each.id for each in others if left[each.id] and each.kind != MATERIALE]
    hand = [card.id] * has_it + spare[:: max(1, len(spare) // IN_HAND)]
    return {"field": " ".join(field), "hand": " ".join(hand[:IN_HAND])}


def _company(card: Card, cards: CardSet) -> list[Card]:
    """The cards that it names, and two for each kind, Carica, Ruolo and type that it speaks of."""
    others = [each for each in cards.cards if each is not card]
    found = [each for each in others if each.id in card.named]
    for trait in _traits_named(card):
        found += [each for each in others if each.traits & terms.trait_bit(trait)][:2]
    return list(dict.fromkeys(found))


def _traits_named(card: Card) -> list[str]:
    traits = [trait for word in _words_of(card) if (trait := VOCABULARY.term(word, terms.TRAITS))]
    # A Tema lies on a Gioco.
    return list(dict.fromkeys([*traits, *(["gioco"] if card.kind == TEMA or "tema" in traits else [])]))


def _words_of(card: Card) -> list[str]:
    return re.findall(r"\w+", f"{write(card.syntax)} {write(card.attack_syntax)}".casefold())
