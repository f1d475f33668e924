"""`ludoteca simulate`: bots play many games."""

import json
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.bots.own import DEFAULT_SECONDS
from ludoteca.cli.options import (
    BOT_NAMES,
    AsJson,
    BotSeconds,
    Cards,
    Decks,
    GameName,
    GamesSeed,
    Jobs,
    Ray,
    Rules,
    chosen_game,
    comma_list,
)
from ludoteca.cli.printable import printable
from ludoteca.cli.progress import progress_bar
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B[,C]", help=f"For each seat {BOT_NAMES}. The default is normal."),
    ] = None,
    seed: GamesSeed = 0,
    decks: Decks = None,
    cards: Cards = None,
    rule: Rules = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
    bot_seconds: BotSeconds = DEFAULT_SECONDS,
    export: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write every decision to a new file, such as games.jsonl.gz."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game in this folder, for `replay`.")
    ] = None,
    ray: Ray = None,
) -> None:
    """Let bots play many games, and count how they ended."""
    from ludoteca.lab.runner import usable_cores
    from ludoteca.lab.simulation import Simulation

    loaded = chosen_game(game, cards, decks, rule)
    seated = ["normal"] * loaded.seats if bots is None else comma_list(bots)
    simulation = Simulation(loaded, seated, seed, bot_seconds)
    began = time.perf_counter()
    with progress_bar() as show:
        tally = simulation.run(
            games, jobs or usable_cores(), lambda done: show(done, games), export, ray, save
        )
    report: Json = {
        "game": game,
        "bots": seated,
        "seed": seed,
        "games": tally.games,
        "wins": [tally.wins[seat] for seat in range(loaded.seats)],
        "draws": tally.draws,
        **({} if spec_of(game).is_cooperative else {"first_player_wins": tally.first_player_wins}),
        "endings": dict.fromkeys(spec_of(game).endings, 0) | dict(sorted(tally.endings.items())),
        "median_turns": tally.median_turns(),
        "decisions": tally.decisions,
        "faults": [
            {"seat": seat, "bot": seated[seat], "kind": kind, **asdict(faults)}
            for (seat, kind), faults in sorted(tally.faults.items(), key=lambda item: item[1].first_game)
        ],
        "seconds": round(time.perf_counter() - began, 4),
    }
    print(json.dumps(report) if as_json else _as_text(report))


def _as_text(report: Json) -> str:
    bots, wins = report["bots"], report["wins"]
    if spec_of(report["game"]).is_cooperative:
        counts, unit = {f"The team ({', '.join(bots)}) won": wins[0]}, "rounds"
    else:
        counts = {f"Seat {seat + 1} ({name}) won": wins[seat] for seat, name in enumerate(bots)}
        counts |= {"Drawn": report["draws"], "The first player won": report["first_player_wins"]}
        unit = "turns"
    counts |= {f"Ending: {reason}": count for reason, count in report["endings"].items()}
    width = max(map(len, counts))
    return "\n".join(
        [
            f"Games of {report['game']}: {report['games']:,}, from seed {report['seed']}",
            *(
                f"{label:<{width}} {count:>9,} {count / report['games']:>7.1%}"
                for label, count in counts.items()
            ),
            f"Median length: {report['median_turns']:g} {unit}",
            f"{report['decisions']:,} decisions in {report['seconds']:.1f} s",
            *map(_fault_as_text, report["faults"]),
        ]
    )


def _fault_as_text(fault: Json) -> str:
    games = "1 game" if fault["games"] == 1 else f"{fault['games']:,} games"
    return printable(
        f"Seat {fault['seat'] + 1} ({fault['bot']}) forfeited {games}, {fault['kind'].replace('_', ' ')}. "
        f"First in game {fault['first_game']}: {fault['cause']}."
    )
