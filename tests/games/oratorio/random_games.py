"""Seeded random decks, card sets and games for the property tests."""

import functools
import json
import random
from collections import Counter

import ludoteca
from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.games.oratorio.decks import READY_DECKS, problems
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, MATERIALE
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.sheets.rows import Sheet
from tests.games.oratorio.cards import small_set
from tests.games.oratorio.random_effects import EVERY_NAME, card_with, random_card

REAL = ludoteca.load("oratorio").cards
# So many in a row have every form of the language between them.
WILD_SETS = 15


def real_rows():
    return json.loads(REAL.sheet_text)["rows"]


def set_of(rows):
    return card_set(Sheet.from_dict({"name": "mine", "rows": rows}))


def random_deck(cards, rng):
    deck = Counter({rng.choice([card.id for card in cards.cards if card.kind == ANIMATORE]): 1})
    deck.update(rng.choices([card.id for card in cards.cards if card.kind == MATERIALE], k=12))
    while deck.total() < 50:
        more = deck + Counter([rng.choice(cards.cards).id])
        if all("needs exactly" in str(problem) for problem in problems(more, cards)):
            deck = more
    return deck


def wild_set(rng, featured=()):
    """The small set, and thirty cards with any effects that the language allows."""
    cards = [card_with(name, rng.random()) for name in featured]
    cards += [random_card(rng) for _ in range(30 - len(cards))]
    return small_set(**{f"wild-{number}": card for number, card in enumerate(cards)})


@functools.cache
def random_game(seed):
    """By turns: ready decks, random decks of the real cards, and random decks of wild cards."""
    rng = random.Random(seed)
    if seed % 3 == 0:
        return Oratorio(REAL, rng.choices(READY_DECKS, k=2), None)
    cards = REAL if seed % 3 == 1 else wild_set(rng, EVERY_NAME[seed // 3 % WILD_SETS :: WILD_SETS])
    return Oratorio(cards, [random_deck(cards, rng), random_deck(cards, rng)], {"bambini": 150})


def eager_move(state, rng):
    """Random, but slow to leave a phase, so that the field fills and effects meet."""
    legal = state.legal_moves()
    busy = [move for move in legal if state.notation(move) not in ("next", "pass")]
    return rng.choice(busy if busy and rng.random() < 0.85 else legal)


def positions(game, seed):
    """The one state, before each decision and at the end."""
    state, rng = game.new(seed, events=True), random.Random(seed)
    while state.to_move is not None:
        yield state
        state.play(eager_move(state, rng))
    yield state


def pieces(state):
    found = []
    for club, holding in zip(state.position.board.clubs, state.position.players, strict=True):
        found += holding.hand + holding.deck + holding.laid + club.scarti + club.magazzino + club.luoghi
        found += [one.piece for one in club.in_play()] + [gioco.tema for gioco in club.giochi if gioco]
    return [piece for piece in found if piece != EMPTY]


def decks_in(state):
    """Each seat's cards by id, wherever they are."""
    cards = state.position.board.cards
    return [Counter(cards.of(piece).id for piece in pieces(state) if piece % 2 == seat) for seat in (0, 1)]
