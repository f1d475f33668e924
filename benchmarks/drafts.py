"""How drafted decks do. From the project's root: `python -m benchmarks.drafts [DRAFTS] [--hard]`."""

import sys
from collections import Counter

import ludoteca
from ludoteca.core.playing import play_out
from ludoteca.games.oratorio.decks.facts import facts
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.games.oratorio.drafts.bot_picks import drafted_deck, ranked
from ludoteca.games.oratorio.drafts.picking import Picking
from ludoteca.games.oratorio.drafts.rivals import RIVALS
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.lab.rates import rate_of

CARDS = ludoteca.load("oratorio").cards
READY = list(ready_decks(CARDS).values())


def worst_deck(seed):
    picking = Picking(CARDS, seed)
    while picking.offer:
        picking.pick(ranked(picking)[-1])
    return picking.deck()


def played(deck, rival, level, seed):
    """One game for each pair of decks, so that the games are independent. The Sorteggio says who begins."""
    game = Oratorio(CARDS, [deck, rival], None)
    state = game.new(seed)
    play_out(state, [ludoteca.bot("normal", game, seed), ludoteca.bot(level, game, seed + 1)])
    return state


def report(name, decks, rivals, level="normal"):
    ends = [played(deck, rival, level, seed) for seed, (deck, rival) in enumerate(zip(decks, rivals))]  # noqa: B905
    rate = rate_of(sum(end.scores()[0] for end in ends), len(ends))
    closed = Counter(end.ending for end in ends)["closed"] / len(ends)
    turns = sum(end.turn for end in ends) / len(ends)
    wins = f"{rate.rate:.0%} ({rate.low:.0%} to {rate.high:.0%})"
    print(f"{name:<44} wins {wins}, {turns:.0f} turns, {closed:.1%} end with a club closed", flush=True)


def main(count, with_hard):
    seeds = range(count)
    mine = {
        "best picks": [drafted_deck(CARDS, seed, 100) for seed in seeds],
        "random picks": [drafted_deck(CARDS, seed, 0) for seed in seeds],
        "worst picks": [worst_deck(seed) for seed in seeds],
    }
    unpayable = sum(bool(facts(deck, CARDS).unpayable) for decks in mine.values() for deck in decks)
    print(f"{unpayable} of {3 * count} decks have an attack that their Materiali cannot pay")
    ready = [READY[seed % len(READY)] for seed in seeds]
    report("ready against ready", ready, [READY[seed // len(READY) % len(READY)] for seed in seeds])
    for name, decks in mine.items():
        report(f"{name} against ready", decks, ready)
        report(f"{name} against random, from the same offers", decks, mine["random picks"])
    for wins, rival in enumerate(RIVALS):
        if with_hard or rival.level != "hard":
            # The search is slow.
            level, number = ("hard:100", count // 10) if rival.level == "hard" else (rival.level, count)
            theirs = [drafted_deck(CARDS, count + seed, rival.care) for seed in range(number)]
            for name in ("best picks", "random picks"):
                report(f"{name} against rival {wins + 1}", mine[name], theirs, level)


if __name__ == "__main__":
    main(int(next(filter(str.isdigit, sys.argv[1:]), 1_000)), "--hard" in sys.argv)
