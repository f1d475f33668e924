"""One step of a review as a table, in which every card lies open."""

from ludoteca.core.events import Event, Json
from ludoteca.core.registry import spec_of
from ludoteca.locale import Translator, translator
from ludoteca.narration import actor_name, adviser, narrator
from ludoteca.pages.parts import in_place
from ludoteca.pages.players import Player, players_at
from ludoteca.pages.table_view import Line, TableView, log_of
from ludoteca.play.review.finished_game import Review
from ludoteca.play.viewer import Visibility


def players_of(review: Review, translate: Translator) -> list[Player]:
    return [player._replace(presence="") for player in players_at(review.config, frozenset(), (), translate)]


def review_log(review: Review, language: str, events: list[Event]) -> list[Line]:
    translate = translator(language)
    teller = narrator(review.past.game, [player.name for player in players_of(review, translate)], translate)
    return log_of([event.in_full() for event in events], teller)


def step_context(review: Review, step: int, seat: int, language: str) -> Json:
    """What a game's review.html is drawn from. `seat` is the one that is drawn nearest."""
    timeline, translate = review.timeline, translator(language)
    game, state, players = timeline.game, timeline.state_at(step), players_of(review, translate)
    page, teller = spec_of(game.name).page, narrator(game, [player.name for player in players], translate)
    views = [state.view(each).to_dict(language, shared=True) for each in range(game.seats)]
    fresh = [event.in_full() for event in timeline.events_of(step)]
    told = log_of(fresh, teller)
    table = TableView(
        game=game,
        config=review.config,
        visibility=Visibility((), seat),
        players=players,
        narrator=teller,
        translate=translate,
        view=page.laid_open(views, seat),
        decider_view=state.view(seat),
        events_backwards=lambda: (
            event.in_full() for earlier in range(step, -1, -1) for event in timeline.events_of(earlier)[::-1]
        ),
        fresh=fresh,
        latest_entry=step,
        latest=_caption(review, step, told, translate),
        log=told,
        bottom=seat,
        entries=timeline.steps[step].entries,
        moves_played=step,
        turn=state.turn,
        to_move=state.to_move,
        scores=None if state.ending is None else state.scores(),
    )
    if state.to_move == seat:
        # Nothing can be picked, but the page finds a move's cards by them.
        table.choices = page.choices(table)
    hands = [view["hand"] for view in views]
    part = in_place(page.parts(table))
    return {
        "table": table,
        "hands": hands,
        "part": part,
        "bottom": seat,
        "frame": "review/board.html",
        "bot_says": _bot_says(review, step, translate),
    }


def _bot_says(review: Review, step: int, translate: Translator) -> str:
    """Why a bot made the move that led here."""
    timeline = review.timeline
    made, levels = timeline.steps[step], timeline.match.players
    if made.seat is None or not made.moves:
        return ""
    level = review.config.level if made.by_stand_in else levels and levels[made.seat]
    if not level:
        return ""
    view = timeline.state_at(step - 1).view(made.seat)
    reason = spec_of(timeline.game.name).page.bot_reason(timeline.game, view, made.moves, level, translate)
    name = actor_name(players_of(review, translate)[made.seat].name, made.by_stand_in, translate)
    return reason and f"{name}: {reason}"


def _caption(review: Review, step: int, told: list[Line], translate: Translator) -> str:
    """The log's lines, and the move itself where the log has none or does not name the stand-in."""
    _, timeline = translate, review.timeline
    seat, moves = timeline.steps[step].seat, timeline.steps[step].moves
    if seat is None:
        return _("The cards are dealt. Step through the game with the arrows, or press the chart.")
    lines, by_stand_in = " ".join(line.text for line in told), timeline.steps[step].by_stand_in
    name = actor_name(players_of(review, translate)[seat].name, by_stand_in, translate)
    if not moves or (lines and (name in lines or not by_stand_in)):
        return lines
    label = adviser(timeline.game, timeline.state_at(step - 1).view(seat), translate).label(moves)
    return f"{name}: {label}. {lines}".rstrip()
