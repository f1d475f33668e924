"""How often automatic decks win. From the project's root: `python -m benchmarks.auto_decks FIRST_SEED`."""

import math
import random
import statistics
import sys
from collections import Counter
from itertools import combinations

import ludoteca
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.decks.auto import STYLES, Wish, build_deck
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.games.oratorio.engine.cards import ANIMATORE, DECK_SIZE, MATERIALE, MOST_COPIES, MOST_OF_CARICA
from ludoteca.lab.runner import Runner, usable_cores
from ludoteca.lab.trial import try_deck
from tests.games.oratorio.random_games import random_deck

CARDS = ludoteca.load("oratorio").cards
READY = ready_decks(CARDS)
DECKS_A_ROW = 60
GAMES_A_READY_DECK = 12
GAMES_A_RANDOM_DECK = 4


def uniform_deck(rng):
    """Every legal deck is as likely as any other.

    Each card's count is drawn with a chance in proportion to `odds ** count`, which is the same for all
    decks of one size. Draws that are not legal are thrown away.
    """
    odds = 0.33
    limits = [DECK_SIZE if card.kind == MATERIALE else MOST_COPIES for card in CARDS.cards]
    while True:
        counts = []
        for limit in limits:
            while (count := int(math.log(1 - rng.random(), odds))) > limit:
                pass
            counts.append(count)
        held = [card for card, count in zip(CARDS.cards, counts, strict=True) for _ in range(count)]
        cariche = Counter(card.carica for card in held if card.kind == ANIMATORE)
        within_limits = all(cariche[carica] <= most for carica, most in MOST_OF_CARICA.items())
        if len(held) == DECK_SIZE and cariche and within_limits:
            return Counter(card.id for card in held)


def half_of(deck, rng):
    return Counter(rng.sample(list(Counter(deck).elements()), DECK_SIZE // 2))


def rows():
    """Each row's name, and the arguments of `build_deck` for a random generator."""
    yield "no wish", lambda rng: {}
    for style in STYLES:
        yield f"style {style}", lambda rng, style=style: {"wish": Wish(style=style)}
    yield "one Materiale", lambda rng: {"wish": Wish(materiali=tuple(rng.sample(terms.MATERIALI, 1)))}
    yield "two Materiali", lambda rng: {"wish": Wish(materiali=tuple(rng.sample(terms.MATERIALI, 2)))}
    yield "a Ruolo", lambda rng: {"wish": Wish(ruolo=rng.choice(terms.RUOLI))}
    yield "a favourite", lambda rng: {"wish": Wish(favourite=rng.choice(CARDS.cards).id)}
    yield "half a ready deck", lambda rng: {"keep": half_of(rng.choice(list(READY.values())), rng)}
    yield "half a random deck", lambda rng: {"keep": half_of(random_deck(CARDS, rng), rng)}


def cell(rates):
    """The margin comes from the spread between decks, so it covers the choice of decks too."""
    return f"{statistics.fmean(rates):.1%} ± {196 * statistics.stdev(rates) / len(rates) ** 0.5:.1f}"


def main(first_seed):
    print("| built from | ready decks | uniformly random | random with 12 Materiali | cards in common |")
    print("|---|---|---|---|---|")
    with Runner(usable_cores()) as runner:
        for number, (name, arguments) in enumerate(rows()):
            decks, columns = [], ([], [], [])
            for seed in range(first_seed + number * DECKS_A_ROW, first_seed + (number + 1) * DECKS_A_ROW):
                rng = random.Random(seed)
                decks.append(deck := build_deck(CARDS, seed, **arguments(rng)))
                fields = (
                    (READY, GAMES_A_READY_DECK),
                    ({str(rival): uniform_deck(rng) for rival in range(4)}, GAMES_A_RANDOM_DECK),
                    ({str(rival): random_deck(CARDS, rng) for rival in range(4)}, GAMES_A_RANDOM_DECK),
                )
                for column, (rivals, games) in zip(columns, fields, strict=True):
                    column.append(try_deck(CARDS, deck, rivals, games, seed, runner).overall.rate)
            shared = statistics.fmean((Counter(a) & Counter(b)).total() for a, b in combinations(decks, 2))
            print(f"| {name} | {' | '.join(map(cell, columns))} | {shared:.0f} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
