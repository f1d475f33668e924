"""The processor time of a hint and of a review's analysis: `python -m benchmarks.coaching GAMES`."""

import asyncio
import sys
import time
from statistics import median

import ludoteca
from ludoteca.core.registry import GAMES
from ludoteca.play.hints import hint_for
from ludoteca.play.review.analysis import Analysis
from ludoteca.play.review.timeline import Timeline

HINTS_A_GAME = 5


def played(game, seed):
    """A game between `normal` bots, and the views in which seat 0 had a choice."""
    match, guide, views = ludoteca.Match(game, seed), ludoteca.bot("normal", game, seed), []
    while (seat := match.state.to_move) is not None:
        view = match.state.view(seat)
        if seat == 0 and len(view.legal_moves()) > 1:
            views.append(view)
        match.act(seat, "move", view.notation(guide.choose(view)))
    return match, views


class InThisProcess:
    """So that this process's clock counts the work."""

    async def run(self, job, *arguments):
        return job(*arguments)


def analyse(match):
    asyncio.run(Analysis(0).run(Timeline(match), InThisProcess(), asyncio.Lock()))


def seconds(job, *arguments):
    began = time.process_time()
    job(*arguments)
    return time.process_time() - began


def main(games):
    print("| game | a hint, s: median | longest | an analysis, s: median | longest |")
    for name in GAMES:
        game, hints, analyses = ludoteca.load(name), [], []
        for seed in range(games):
            match, views = played(game, seed)
            spread = views[:: max(1, len(views) // HINTS_A_GAME)]
            hints += [seconds(hint_for, game, view, "en") for view in spread]
            analyses.append(seconds(analyse, match))
        figures = (summary(times) for times in (hints, analyses) for summary in (median, max))
        print(f"| {name} | {' | '.join(f'{figure:.2f}' for figure in figures)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
