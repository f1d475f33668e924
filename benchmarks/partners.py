"""How much a bot helps simple partners in Barndomen: `python -m benchmarks.partners hard:100 --games 300`.

Three partners of a kind play the deals, and then the bot takes each seat in turn on the same deals.
"""

import argparse
import functools
import statistics

import ludoteca
from benchmarks.simple_partners import PARTNERS
from ludoteca.core.playing import play_move
from ludoteca.core.seeds import derived_seed
from ludoteca.lab.rates import gain_of, mean_of
from ludoteca.lab.runner import Runner, usable_cores

SEATS = range(3)


@functools.cache
def barndomen(cards):
    return ludoteca.load("barndomen", cards=cards)


def make_move(state, partner):
    legal = [state.notation(move) for move in state.legal_moves()]
    for step in partner.whole_move(state.view(state.to_move).to_dict(shared=True), legal):
        state.play(state.parse(step))


def score(kind, options, bot_seat, number):
    game = barndomen(options.cards)
    state = game.new(derived_seed(options.seed, "game", number))
    partners = [PARTNERS[kind](derived_seed(options.seed, "partner", number, seat)) for seat in SEATS]
    bot = ludoteca.bot(options.bot, game, derived_seed(options.seed, "bot", number))
    while (seat := state.to_move) is not None and not state.is_hopeless():
        if seat == bot_seat:
            play_move(state, bot)
        else:
            make_move(state, partners[seat])
    return state.scores()[0]


def points(value, low, high):
    return f"{100 * value:.1f} ({100 * low:.1f} to {100 * high:.1f})"


def row(runner, kind, options):
    alone, *helped = (
        list(runner.map(functools.partial(score, kind, options, seat), range(options.games)))
        for seat in (None, *SEATS)
    )
    gains = [gain_of(alone, scores) for scores in helped]
    # A deal's three games are not independent, so they count as one.
    mean = mean_of([statistics.mean(three) - before for before, *three in zip(alone, *helped, strict=True)])
    cells = [
        points(mean.value, mean.low, mean.high),
        *(points(one.points, one.low, one.high) for one in gains),
    ]
    return f"| {kind} | {statistics.mean(alone):.1%} | {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", help="such as normal or hard:100")
    parser.add_argument("--games", type=int, default=300, help="deals, each played four times by each kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cards", default="standard")
    parser.add_argument("--partners", nargs="+", choices=PARTNERS, default=list(PARTNERS))
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    print("| partners | three win | points gained with the bot | as first | as second | as third |")
    with Runner(options.jobs) as runner:
        for kind in options.partners:
            print(row(runner, kind, options), flush=True)


if __name__ == "__main__":
    main()
