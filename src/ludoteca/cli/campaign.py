"""`ludoteca campaign`: a campaign's sheet to edit, its check, and how hard bots find it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ludoteca.cli.cards import problem_details
from ludoteca.cli.options import AsJson, GameName, GamesSeed, Language, chosen_language
from ludoteca.cli.outputs import earlier_as_json, tell_of_earlier
from ludoteca.cli.printable import printable
from ludoteca.core.errors import BadCards
from ludoteca.core.files import read_bytes, write_output

if TYPE_CHECKING:
    from ludoteca.campaigns.files import CheckedCampaign
    from ludoteca.lab.rates import Rate

app = typer.Typer(help="Write a campaign of your own, check it, and try it with bots.", no_args_is_help=True)

File = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE]", help="A CSV or xlsx file. The default is the built-in campaign."),
]
ItsCards = Annotated[
    str | None,
    typer.Option(
        metavar="SET", help="A built-in set or a file. The default is the built-in campaign's cards."
    ),
]


@app.command()
def export(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .csv or .xlsx file.")],
    cards: Annotated[
        str | None, typer.Option(metavar="SET", help="Write a short campaign for this set instead.")
    ] = None,
    language: Language = None,
    as_json: AsJson = False,
) -> None:
    """Write the built-in campaign as a spreadsheet, one day a row."""
    from ludoteca.campaigns.files import example_sheet, file_of
    from ludoteca.card_sets.export import require_sheet_name

    require_sheet_name(output)
    language = chosen_language(language)
    sheet = example_sheet(game, None if cards is None else _cards_text(game, cards), language)
    earlier = write_output(output, file_of(game, sheet, output.suffix.casefold()[1:], language))
    if as_json:
        print(json.dumps({"rows": len(sheet.rows), "files": [str(output)]} | earlier_as_json(earlier)))
    else:
        print(printable(f"Wrote {len(sheet.rows)} rows to {output}."))
        tell_of_earlier(earlier)


@app.command()
def check(
    game: GameName,
    file: File = None,
    cards: ItsCards = None,
    language: Language = None,
    as_json: AsJson = False,
) -> None:
    """List every problem of a campaign. Exits 1 if it has any."""
    from ludoteca.campaigns.reader import read_campaign
    from ludoteca.locale import translator

    _ = translator("en" if as_json and language is None else chosen_language(language))
    its_cards = _cards_text(game, cards)
    checked = _checked(game, file, its_cards)
    problems, notes = ([_.say(each.text()) for each in found] for found in (checked.problems, checked.notes))
    if as_json:
        days = [
            {
                "id": day.id,
                **{part: _.say(getattr(day, part)) for part in ("name", "text", "rival", "hello")},
                **{part: getattr(day, part) for part in ("picture", "level", "house_rules", "prizes")},
                "setup": asdict(day.setup),
            }
            for day in (read_campaign(game, checked.sheet, its_cards).days if checked.sheet else ())
        ]
        details = [problem_details(each, _) for each in checked.problems]
        print(json.dumps({"days": days, "problems": problems, "notes": notes, "details": details}))
    else:
        verdict = _.ngettext("{n} problem to mend.", "{n} problems to mend.", len(problems))
        read = _.ngettext("{n} day was read.", "{n} days were read.", checked.days)
        last = f"{read} {verdict if problems else _('The campaign can be played.')}"
        print(printable("\n".join([*(_("Note: {note}", note=each) for each in notes), *problems, last])))
    raise typer.Exit(1 if problems else 0)


@app.command()
def climb(
    game: GameName,
    file: File = None,
    cards: ItsCards = None,
    bot: Annotated[
        str, typer.Option(help="Who plays the campaign: random, easy, normal or hard:N.")
    ] = "normal",
    games: Annotated[int, typer.Option(min=1, help="For each day.")] = 1_000,
    seed: GamesSeed = 0,
    as_json: AsJson = False,
) -> None:
    """Let bots play each day, with the cards won so far and with the first deck."""
    from ludoteca.campaigns import climb as bot_games
    from ludoteca.campaigns.reader import read_campaign
    from ludoteca.sheets.problems import Findings

    checked = _checked(game, file, its_cards := _cards_text(game, cards))
    Findings(checked.problems).refuse_any_problem()
    assert checked.sheet
    days = []
    for each in bot_games.climb(read_campaign(game, checked.sheet, its_cards), bot, games, seed):
        first = each.with_first_deck
        days.append(
            {"id": each.day.id, "wins": asdict(each.wins), "with_first_deck": first and asdict(first)}
        )
        if not as_json:
            beside = f"   first deck {_as_text(first)}" if first else ""
            print(
                printable(f"{each.day.number:>2} {each.day.name!s:<32} wins {_as_text(each.wins)}{beside}"),
                flush=True,
            )
    if as_json:
        print(json.dumps({"game": game, "bot": bot, "seed": seed, "days": days}))


def _as_text(rate: "Rate") -> str:
    return f"{rate.rate:>4.0%} ({rate.low:.0%} to {rate.high:.0%})"


def _cards_text(game: str, cards: str | None) -> str:
    from ludoteca.campaigns.reader import campaign_rules
    from ludoteca.card_sets.check import check_file

    checked = check_file(game, campaign_rules(game).cards_file if cards is None else cards)
    checked.findings.refuse_any_problem()
    return json.dumps(checked.sheet.to_dict(), ensure_ascii=False)


def _checked(game: str, file: Path | None, cards: str) -> "CheckedCampaign":
    from ludoteca.campaigns.files import MAX_FILE_BYTES, check_campaign
    from ludoteca.campaigns.reader import campaign_rules
    from ludoteca.faces.pictures import check_picture

    file = file or campaign_rules(game).file
    return check_campaign(game, file.name, read_bytes(file, MAX_FILE_BYTES, BadCards), cards, check_picture)
