"""A hint for the seat that a table is waiting for."""

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.locale import translator
from ludoteca.play.errors import NotAllowed
from ludoteca.play.hints import hint_of
from ludoteca.play.seats import hashed, seats_of
from ludoteca.play.table import Table
from ludoteca.services.analyses import Analyses


def given_hint(table: Table, token: str, language: str) -> Json | None:
    """An exercise's own, or `None` if it takes a search. Raises if this browser may have no hint."""
    seat, answers, say = table.match.state.to_move, table.match.moves_played, translator(language).say
    if not table.config.gives_hints:
        raise NotAllowed(Text("The host has not allowed hints at this table."))
    if seat not in seats_of(hashed(token), table.seats) or not table.is_asked(seat):
        raise nothing_to_choose()
    if (cue := table.cue) and cue.by_hint:
        return vars(hint_of(table.match, cue.steps, language)) | {"answers": answers}
    if cue and cue.task:
        return {"steps": cue.steps, "answers": answers, "move": say(cue.task), "reason": say(cue.idea or "")}
    if (exercise := table.exercise) and exercise.clue:
        return {"steps": [], "answers": answers, "move": say(exercise.title), "reason": say(exercise.clue)}
    return None


async def searched_hint(table: Table, analyses: Analyses, language: str) -> Json:
    match = table.match
    found = await analyses.hint(match, language)
    return vars(found) | {"answers": match.moves_played}
