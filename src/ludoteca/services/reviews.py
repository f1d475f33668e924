"""Looking back at a finished game: its page, steps and findings, and playing on from a step."""

import asyncio
from dataclasses import replace

from ludoteca.bots import BOTS
from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.locale import translator
from ludoteca.pages.forms import known_choice
from ludoteca.pages.rendering import render
from ludoteca.pages.review import players_of, review_log, step_context
from ludoteca.pages.review_chart import Chart
from ludoteca.play.review.analysis import Analysis
from ludoteca.play.review.finished_game import Review
from ludoteca.play.review.judging import Moment, Way
from ludoteca.play.seats import hashed
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig
from ludoteca.services.tables import Tables


def page_of(review: Review, step: int, seat: int, language: str) -> tuple[str, Json]:
    """The template, and what it is drawn from."""
    timeline, events = review.past.timeline, review.past.events
    if timeline is None:
        reason = Text("This game was played under older rules, so it can be read but not stepped through.")
        return "table/closed.html", {"reason": reason, "log": review_log(review, language, events)}
    step = min(step, timeline.last)
    return "review/page.html", step_context(review, step, seat, language) | {
        "review_id": review.id,
        "origin": review.origin,
        "step": step,
        "turns": [each.turn for each in timeline.steps],
        "outcome": review_log(review, language, [each for each in events if each.kind == "ended"])[0].text,
    }


def board_at(review: Review, step: int, seat: int, language: str) -> str:
    context = step_context(review, _checked(step, review), seat, language)
    return render(f"{review.past.game.name}/review.html", language, **context)


def findings(review: Review, seat: int, found: Analysis, language: str) -> Json:
    """What is known so far."""
    moments = None if found.moments is None else [_moment(each, language) for each in found.moments]
    chart = Chart(found.chances) if found.chances else None
    context = {
        "game": review.past.game.name,
        "player": players_of(review, translator(language))[seat],
        "steps": review.timeline.steps,
        "chart": chart,
        "moments": moments,
        "progress": found.progress,
    }
    return {
        "progress": found.progress,
        "chances": chart.by_step() if chart else [],
        "moments": moments,
        "chart_html": render("review/chart.html", language, **context) if chart else "",
        "moments_html": render("review/moments.html", language, **context),
    }


async def play_on(tables: Tables, review: Review, token: str, step: int, seat: int, level: str) -> Table:
    """With bots, from that step. Only other people's nicknames stay behind."""
    if _checked(step, review) == review.timeline.last:
        raise IllegalMove(Text("The game is over here. Go back a step to play on."))
    earlier = review.config

    def named_as_before(new: TableConfig) -> TableConfig:
        seats = tuple(
            replace(each, name=old.name) if old.token_hash == hashed(token) else each
            for each, old in zip(new.seats, earlier.seats, strict=True)
        )
        looks = replace(new, seats=seats, animals=earlier.animals, mascots_from=earlier.first_mascot)
        return replace(looks, is_practice=True)

    match = await asyncio.to_thread(review.timeline.match_at, step)
    table = await tables.start(match, token, seat, known_choice(level, "level", BOTS))
    await table.reconfigure(named_as_before)
    return table


def _moment(found: Moment, language: str) -> Json:
    def move(way: Way) -> Json:
        return {"steps": list(way.steps), "move": way.label.get(language), "chance": way.chance}

    said = {"played": move(found.played), "other": move(found.other), "reason": found.reason.get(language)}
    return {"step": found.step, "verdict": found.verdict} | said


def _checked(step: int, review: Review) -> int:
    if not 0 <= step <= review.timeline.last:
        raise BadSetting(Text("This game has the steps 0 to {n}.", n=review.timeline.last))
    return step
