"""`ludoteca deck`: Oratorio's deck builder in the terminal."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ludoteca.bots.own import DEFAULT_SECONDS, check_name
from ludoteca.bots.own.loading import is_own
from ludoteca.cli.options import (
    BOT_NAMES,
    AsJson,
    BotSeconds,
    Cards,
    GamesSeed,
    Jobs,
    chosen_language,
    comma_list,
)
from ludoteca.cli.outputs import earlier_as_json, tell_of_earlier
from ludoteca.cli.printable import printable
from ludoteca.cli.progress import progress_bar
from ludoteca.core.events import Json
from ludoteca.core.files import write_output
from ludoteca.core.spelling import folded
from ludoteca.core.text import LANGUAGES

if TYPE_CHECKING:
    from ludoteca.games.oratorio.decks import Deck
    from ludoteca.games.oratorio.engine.card_set import CardSet
    from ludoteca.games.oratorio.ui.deck_reports import Reporter

app = typer.Typer(name="deck", help="Build, check, share and try Oratorio decks.", no_args_is_help=True)

DeckName = Annotated[
    str,
    typer.Argument(
        metavar="DECK", help="A ready deck's name, a file, or a share code or link.", show_default=False
    ),
]
NameLanguage = Annotated[
    str, typer.Option("--lang", metavar="|".join(LANGUAGES), help="The language of the cards' names.")
]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the deck list here.")
]
Seed = Annotated[
    int | None, typer.Option(help="The same seed gives the same result. The default is a new one.")
]
Against = Annotated[
    str | None, typer.Option(metavar="DECK,DECK...", help="The rivals. The default is all of `deck list`.")
]


@app.command("list")
def list_decks(cards: Cards = None, as_json: AsJson = False) -> None:
    """Name the ready decks. Automatic ones stand in for those that do not fit the card set."""
    from ludoteca.games.oratorio.decks.sources import usual_rivals

    names = list(usual_rivals(_card_set(cards)))
    _report({"decks": names}, "\n".join(names), as_json)


@app.command()
def show(
    deck: DeckName,
    cards: Cards = None,
    language: NameLanguage = "it",
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Print a deck as a deck list, finished or not."""
    from ludoteca.games.oratorio.decks.sources import any_deck

    reporter = _reporter(cards, language)
    _report_list(reporter, any_deck(deck, reporter.cards), output, as_json)


@app.command()
def check(
    deck: DeckName, cards: Cards = None, language: NameLanguage = "it", as_json: AsJson = False
) -> None:
    """Count a deck's cards, costs and Materiali, and list its problems. Exits with 1 if it has any."""
    from ludoteca.games.oratorio.ui.deck_reports import check_as_text

    reporter = _reporter(cards, language)
    report = reporter.check(deck)
    _report(report, check_as_text(report, reporter.type_names()), as_json)
    if not report["legal"]:
        raise typer.Exit(1)


@app.command()
def auto(
    seed: Seed = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="DECK", help="A half-made deck, all of which is kept.")
    ] = None,
    materiali: Annotated[
        str | None, typer.Option(metavar="TYPE,TYPE...", help="Sportivo, Ristoro, Creativo or Musicale.")
    ] = None,
    ruolo: Annotated[str | None, typer.Option(metavar="NAME", help="Such as Tornei or Merenda.")] = None,
    style: Annotated[str | None, typer.Option(metavar="NAME", help="rush, endurance, traps or dice.")] = None,
    favourite: Annotated[str | None, typer.Option(metavar="CARD", help="A card's name or id.")] = None,
    cards: Cards = None,
    language: NameLanguage = "it",
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Build a legal deck from nothing, from a wish, or around a half-made one."""
    from ludoteca.games.oratorio import terms
    from ludoteca.games.oratorio.decks.auto import Wish, build_deck
    from ludoteca.games.oratorio.decks.names import names_in
    from ludoteca.games.oratorio.decks.sources import any_deck

    reporter = _reporter(cards, language)
    wish = Wish(
        ()
        if materiali is None
        else tuple(reporter.term(word, terms.MATERIALI) for word in comma_list(materiali)),
        ruolo and reporter.term(ruolo, terms.RUOLI),
        style and folded(style),
        favourite and names_in(reporter.cards).card(favourite).id,
    )
    keep = None if start is None else any_deck(start, reporter.cards)
    _report_list(reporter, build_deck(reporter.cards, seed, wish, keep), output, as_json)


@app.command()
def code(deck: DeckName, cards: Cards = None, as_json: AsJson = False) -> None:
    """Print a deck's share code."""
    from ludoteca.games.oratorio.decks.codes import share_code
    from ludoteca.games.oratorio.decks.sources import any_deck

    card_set = _card_set(cards)
    shared = share_code(any_deck(deck, card_set), card_set)
    _report({"code": shared}, shared, as_json)


@app.command()
def hand(
    deck: DeckName,
    seed: Seed = None,
    cards: Cards = None,
    language: NameLanguage = "it",
    as_json: AsJson = False,
) -> None:
    """Draw a sample hand of six."""
    from ludoteca.games.oratorio.decks.facts import sample_hand
    from ludoteca.games.oratorio.decks.sources import any_deck

    reporter = _reporter(cards, language)
    names = list(map(reporter.name, sample_hand(any_deck(deck, reporter.cards), reporter.cards, seed)))
    _report({"hand": names}, "\n".join(names), as_json)


@app.command("try")
def try_against(
    deck: DeckName,
    against: Against = None,
    games: Annotated[int, typer.Option(min=1, help="How many games against each rival.")] = 500,
    seed: GamesSeed = 0,
    jobs: Jobs = None,
    cards: Cards = None,
    as_json: AsJson = False,
    bot: Annotated[str, typer.Option(help=f"Who plays the deck: {BOT_NAMES}.")] = "normal",
    rival_bot: Annotated[
        str | None, typer.Option(metavar="BOT", help="Who plays the rivals. The default is the same bot.")
    ] = None,
    bot_seconds: BotSeconds = DEFAULT_SECONDS,
) -> None:
    """Let bots play a deck against several others, with seats swapped."""
    from dataclasses import asdict

    from ludoteca.games.oratorio.decks import legal_deck
    from ludoteca.games.oratorio.game import load
    from ludoteca.games.oratorio.ui.deck_reports import trial_as_text
    from ludoteca.lab.guests import WorkersWithGuests
    from ludoteca.lab.runner import Runner, usable_cores
    from ludoteca.lab.trial import try_deck

    game = load(cards=cards)
    mine, rivals = legal_deck(deck, game.cards), _rivals(against, game.cards)
    bots = bot, rival_bot or bot
    for name in bots:
        check_name(name, game)
    with (
        Runner(jobs or usable_cores(), own_bots=any(map(is_own, bots))) as runner,
        progress_bar() as on_progress,
    ):
        workers = WorkersWithGuests(runner, bot_seconds)
        trial = try_deck(game.cards, mine, rivals, games, seed, workers, on_progress, bots)
    report = {"seed": seed, "bots": bots, **asdict(trial)}
    _report(report, trial_as_text(report), as_json)


@app.command()
def improve(
    deck: DeckName,
    against: Against = None,
    games: Annotated[
        int | None, typer.Option(help="How many games in all. The default takes about 40 s on two cores.")
    ] = None,
    seed: GamesSeed = 0,
    jobs: Jobs = None,
    cards: Cards = None,
    language: NameLanguage = "it",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the improved deck's list here."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Search for swaps that make a deck win more, and measure them on fresh games."""
    from ludoteca.games.oratorio.decks import legal_deck
    from ludoteca.games.oratorio.lab import improve as lab
    from ludoteca.games.oratorio.ui.deck_reports import advice_as_text
    from ludoteca.lab.runner import Runner, usable_cores

    reporter = _reporter(cards, language)
    mine, rivals = legal_deck(deck, reporter.cards), _rivals(against, reporter.cards)
    budget = lab.DEFAULT_GAMES if games is None else games
    with Runner(jobs or usable_cores()) as runner, progress_bar() as on_progress:
        advice = lab.improve(reporter.cards, mine, rivals, seed, runner, on_progress, budget)
    report = {"seed": seed, "rivals": list(rivals), **reporter.advice(advice)}
    earlier = None
    try:
        earlier = output and write_output(output, reporter.deck_list(advice.deck))
    finally:
        # A file that cannot be written must not cost the whole run.
        _report(report | (earlier_as_json(earlier) if output else {}), advice_as_text(report), as_json)
    if not as_json:
        tell_of_earlier(earlier)


def _card_set(cards: str | None) -> "CardSet":
    from ludoteca.games.oratorio.game import load

    return load(cards=cards).cards


def _reporter(cards: str | None, language: str) -> "Reporter":
    from ludoteca.games.oratorio.ui.deck_reports import Reporter

    return Reporter(_card_set(cards), chosen_language(language))


def _rivals(against: str | None, cards: "CardSet") -> dict[str, "Deck"]:
    from ludoteca.games.oratorio.decks.sources import legal_deck, usual_rivals

    if against is None:
        return usual_rivals(cards)
    return {name: legal_deck(name, cards) for name in comma_list(against)}


def _report(report: Json, text: str, as_json: bool) -> None:
    print(json.dumps(report) if as_json else printable(text))


def _report_list(reporter: "Reporter", deck: "Deck", output: Path | None, as_json: bool) -> None:
    earlier = output and write_output(output, reporter.deck_list(deck))
    if as_json:
        print(json.dumps(reporter.deck(deck) | (earlier_as_json(earlier) if output else {})))
    elif output is None:
        print(printable(reporter.deck_list(deck)), end="")
    else:
        tell_of_earlier(earlier)
