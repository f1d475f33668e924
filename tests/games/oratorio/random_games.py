"""Seeded random decks, card sets and games for the property tests."""

import contextlib
import json
import random
from collections import Counter

import ludoteca
from ludoteca import BadCards
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.games.oratorio.decks import READY_DECKS, problems
from ludoteca.games.oratorio.effects import words
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, MATERIALE
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.sheets.rows import Sheet
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, small_set, tema

REAL = ludoteca.load("oratorio").cards
TARGETS = [
    "self",
    "attacker",
    "target",
    "a friend",
    "an enemy",
    "all friends",
    "all enemies",
    "everyone",
    "a Boss enemy",
]
CONDITIONS = ["behind", "you have Tornei", "die 3+", "gate open", "hand at most 4", "attacker is Manovalanza"]
MODIFIERS = [
    "everything +1",
    "everything x 2",
    "attack +10",
    "shield +10",
    "cost -1",
    "cost -1 for Ristoro or Sportivo",
]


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


def written(verb, amount, who, what):
    gaps = {"N": amount, "WHO": who, "WHAT": what}
    return " ".join(gaps.get(word, word) for word in verb.pattern.split() if not word.startswith("["))


def _random_step(rng):
    verb = rng.choice(list(VERBS.values()))
    amount = rng.choice(
        ["10", "30", "die x 10"] if verb.name in ("damage", "heal", "boost", "reduce") else ["1", "2", "die"]
    )
    step = written(verb, amount, rng.choice(TARGETS), rng.choice(["card", *terms.KINDS]))
    return f"if {rng.choice(CONDITIONS)} then {step} else draw 1" if rng.random() < 0.2 else step


def _random_card(rng):
    trigger = rng.choice([*words.TRIGGERS, "on attacked", "", ""])
    items = [
        rng.choice(MODIFIERS) if trigger == "while in play" else _random_step(rng)
        for _ in range(rng.randint(1, 3))
    ]
    header = ", ".join(filter(None, [trigger, f"if {rng.choice(CONDITIONS)}" * (rng.random() < 0.2)]))
    effect = f"{header}: " * bool(header) + "; ".join(items)
    cost = rng.choice(["1 Qualsiasi", "1 Sportivo + 1 Ristoro", "1 Creativo + 2 Qualsiasi", "0"])
    fighter = animatore(effect, hit=_random_step(rng), cost=cost)
    return rng.choice(
        [
            fighter,
            fighter,
            gioco(effect),
            luogo(effect, rng.choice(terms.PLACES)),
            tema(effect),
            imprevisto(effect),
        ]
    )


def wild_set(rng):
    """The small set, and thirty cards with any effects that the language allows."""
    cards = {}
    while len(cards) < 30:
        with contextlib.suppress(BadCards):
            small_set(it=(card := _random_card(rng)))
            cards[f"wild-{len(cards)}"] = card
    return small_set(**cards)


def random_game(seed):
    """By turns: ready decks, random decks of the real cards, and random decks of wild cards."""
    rng = random.Random(seed)
    if seed % 3 == 0:
        return Oratorio(REAL, rng.choices(READY_DECKS, k=2), None)
    cards = REAL if seed % 3 == 1 else wild_set(rng)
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
