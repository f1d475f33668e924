"""How the bots compare: `python -m benchmarks.strength GAME N --games 400`, for `hard:N`.

Every line-up plays the same deals. In Oratorio both sides have the same ready deck, and each deal is played
twice with the seats swapped. In Barndomen the odd one out takes each seat in turn.
"""

import argparse
import functools
import itertools
import time

import ludoteca
from ludoteca.core.playing import play_out
from ludoteca.core.rng import seeded
from ludoteca.core.seeds import derived_seed
from ludoteca.games.barndomen.bots.search import finish_round
from ludoteca.games.barndomen.engine.board import PLAY
from ludoteca.games.barndomen.engine.cards import DONE, OPEN
from ludoteca.games.barndomen.engine.sampling import with_new_rng
from ludoteca.games.barndomen.hard_bot import judge
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.lab.rates import gain_of, rate_of
from ludoteca.lab.runner import Runner, usable_cores

ALL_SEEING = "sees all hands"


@functools.cache
def mirror_match(deck):
    return ludoteca.load("oratorio", decks=(deck, deck))


@functools.cache
def barndomen(cards):
    return ludoteca.load("barndomen", cards=cards)


def seated(game, names, turned_by, seed, number):
    names = names[-turned_by:] + names[:-turned_by]
    return [ludoteca.bot(name, game, derived_seed(seed, "bot", number, at)) for at, name in enumerate(names)]


def deck_of(number):
    return list(READY_DECKS)[number // 2 % len(READY_DECKS)]


def duel(names, seed, number):
    game, seat = mirror_match(deck_of(number)), number % 2
    state = game.new(derived_seed(seed, "game", number // 2))
    play_out(state, seated(game, names, seat, seed, number))
    return state.scores()[seat]


def team_game(names, cards, seed, number):
    game = barndomen(cards)
    state = game.new(derived_seed(seed, "game", number))
    if names == (ALL_SEEING,):
        play_seeing_all_hands(game, state)
    else:
        play_out(state, seated(game, names, number % 3, seed, number))
    return state.scores()[0]


def play_seeing_all_hands(game, state):
    """One mind with all three hands, but no sight of the piles: it pays as exactly as it can, or passes."""
    guide = ludoteca.bot("normal", game, 0)
    while (seat := state.to_move) is not None:
        if state.board.phase != PLAY:
            state.play(guide.choose(state.view(seat)))
            continue
        ways = [[], *filter(None, [cheapest_payment(state)])]
        pay(state, max(ways, key=lambda way: chance_after(state, way)))


def chance_after(state, payment):
    total = 0.0
    for seed in range(8):
        dealt = pay(with_new_rng(state, seeded(seed)), payment)
        finish_round(dealt, state.turn)
        total += judge().chance(dealt)
    return total


def cheapest_payment(state):
    """As (seat, move) pairs: the least value that will do, in the fewest cards. `None` if none will."""
    board, payment = state.board, []
    held = [(seat, OPEN, player.open) for seat, player in enumerate(state.players) if player.open >= 0]
    for seat, player in enumerate(state.players):
        held += [(seat, board.cards.first_hide + card, card) for card in player.hand]
    for category, need in enumerate(board.cards.threats[board.threat].needs):
        by_sum = {0: []}
        for seat, move, card in held:
            resource = board.cards.resources[card]
            for total, moves in list(by_sum.items()) if resource.category == category else []:
                more = [*moves, (seat, move)]
                by_sum[total + resource.value] = min(by_sum.get(total + resource.value, more), more, key=len)
        enough = [total for total in by_sum if total >= need - board.bonus[category]]
        if not enough:
            return None
        payment += by_sum[min(enough)]
    return payment


def pay(state, payment):
    for _ in range(3):
        for move in [move for seat, move in payment if seat == state.to_move]:
            state.play(move)
        state.play(DONE)
    return state


def cells(scores):
    rate = rate_of(sum(scores), len(scores))
    return f"{rate.rate:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def report_oratorio(runner, options):
    print("| | all |", " | ".join(READY_DECKS), "|")
    for names in (("normal", "easy"), (f"hard:{options.playouts}", "normal")):
        scores = list(runner.map(functools.partial(duel, names, options.seed), range(options.games)))
        by_deck = [[one for at, one in enumerate(scores) if deck_of(at) == deck] for deck in READY_DECKS]
        print(f"| {' against '.join(names)} |", " | ".join(map(cells, [scores, *by_deck])), "|", flush=True)


def report_barndomen(runner, options):
    hard = f"hard:{options.playouts}"

    @functools.cache
    def scores_of(names):
        work = functools.partial(team_game, names, options.cards, options.seed)
        return list(runner.map(work, range(options.games)))

    print("| team | wins | points gained, on the same deals | over |")
    with_one = [((hard, level, level), level) for level in ("easy", "normal")]
    plain = [((level,) * 3, None) for level in ("easy", "normal")]
    for names, over in itertools.chain(plain, with_one, [((hard,) * 3, "normal"), ((ALL_SEEING,), "normal")]):
        row = f"| {', '.join(names)} | {cells(scores_of(names))} |"
        if over is not None:
            gain = gain_of(scores_of((over,) * 3), scores_of(names))
            points, low, high = (100 * each for each in (gain.points, gain.low, gain.high))
            row += f" {points:.1f} ({low:.1f} to {high:.1f}) | three {over} |"
        print(row, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("barndomen", "oratorio"))
    parser.add_argument("playouts", type=int, help="the N of hard:N")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cards", default="standard", help="Barndomen's card set")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options, began = parser.parse_args(), time.monotonic()
    with Runner(options.jobs) as runner:
        (report_oratorio if options.game == "oratorio" else report_barndomen)(runner, options)
    print(f"{time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
