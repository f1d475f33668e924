"""`ludoteca arena`: a round robin between bots."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from ludoteca.bots.own import DEFAULT_SECONDS
from ludoteca.cli.options import (
    BOT_NAMES,
    DECK_GAMES,
    AsJson,
    BotSeconds,
    Cards,
    GameName,
    GamesSeed,
    Jobs,
    Ray,
    Rules,
    chosen_game,
    comma_list,
    house_rules,
)
from ludoteca.cli.printable import printable
from ludoteca.cli.progress import progress_bar
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.registry import load, spec_of

if TYPE_CHECKING:
    from ludoteca.lab.rates import Rate


def arena(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help=f"Two or more of {BOT_NAMES}.")
    ] = "random,easy,normal",
    games: Annotated[int, typer.Option(min=1, help="How many games each pairing plays.")] = 320,
    seed: GamesSeed = 0,
    decks: Annotated[
        str | None,
        typer.Option(
            metavar="DECK,...", help=f"{DECK_GAMES}: the decks to rotate. The default is the ready ones."
        ),
    ] = None,
    cards: Cards = None,
    rule: Rules = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
    bot_seconds: BotSeconds = DEFAULT_SECONDS,
    ray: Ray = None,
) -> None:
    """Let every bot play every other, with seats and decks rotated, and rank them."""
    from ludoteca.lab.arena import Arena
    from ludoteca.lab.runner import usable_cores

    deck_names, rotation = _with_each_pair_of_decks(game, cards, decks, rule)
    contest = Arena(rotation, comma_list(bots), seed, bot_seconds)
    with progress_bar() as show:
        pairings = contest.run(games, jobs or usable_cores(), show, ray)
    report: Json = {
        "game": game,
        "seed": seed,
        "games": games,
        "decks": deck_names,
        "standings": [{"bot": name, **_score(rate)} for name, rate in contest.standings(pairings)],
        "pairings": [{"bots": each.bots, **_score(each.rate())} for each in pairings],
        "faults": [
            {"bot": each.bots[place], "bots": each.bots, "kind": kind, **asdict(faults)}
            for each in pairings
            for (place, kind), faults in sorted(each.tally.faults.items())
        ],
    }
    print(json.dumps(report) if as_json else printable(_as_text(report)))


def _with_each_pair_of_decks(
    name: str, cards: str | None, decks: str | None, rules: list[str] | None
) -> tuple[list[str], list[Game]]:
    """In an order in which each seat has had every deck after as many deals as there are decks."""
    spec = spec_of(name)
    game = chosen_game(name, cards, None if spec.has_decks else decks, rules)
    if not spec.has_decks:
        return [], [game]
    named = spec.decks_named(game, None if decks is None else comma_list(decks))
    lists = list(named.values())
    pairs = [pair for lap in range(len(lists)) for pair in zip(lists, lists[lap:] + lists[:lap], strict=True)]
    return list(named), [
        load(name, cards=cards, decks=pair, rules=house_rules(rules or [])) for pair in pairs
    ]


def _score(rate: "Rate") -> Json:
    return {"score": rate.rate, "low": rate.low, "high": rate.high, "games": rate.games}


def _as_text(report: Json) -> str:
    together = spec_of(report["game"]).is_cooperative
    link = " with two of " if together else " against "
    standings = [(f"{place}. {each['bot']}", each) for place, each in enumerate(report["standings"], 1)]
    pairings = [(link.join(each["bots"][:2]), each) for each in report["pairings"]]
    width = max(len(label) for label, _ in standings + pairings)

    def rows(scores: list[tuple[str, Json]]) -> list[str]:
        return [
            label.ljust(width) + " {score:>7.1%} ({low:.1%} to {high:.1%}) in {games:,} games".format(**each)
            for label, each in scores
        ]

    return "\n".join(
        [
            f"Arena of {report['game']} from seed {report['seed']}, with 95% intervals",
            "A score is the team's wins, with each bot in turn as partners."
            if together
            else "A win scores 1 and a draw a half.",
            *([f"Decks: {', '.join(report['decks'])}"] if report["decks"] else []),
            *("", *rows(standings), "", *rows(pairings)),
            *(
                f"{fault['bot']} forfeited {fault['games']:,} in {link.join(fault['bots'][:2])}, "
                f"{fault['kind'].replace('_', ' ')}: {fault['cause']}."
                for fault in report["faults"]
            ),
        ]
    )
