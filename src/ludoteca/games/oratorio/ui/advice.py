"""What the table tells a player before a move: an attack's result, why not, and what is left undone."""

import functools

from ludoteca.core.events import Json
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.club import GATE
from ludoteca.games.oratorio.engine.effect import ACTIVATED
from ludoteca.games.oratorio.engine.view import OratorioView
from ludoteca.games.oratorio.preview import Blow, previews
from ludoteca.games.oratorio.refusals import why_not
from ludoteca.locale import Translator
from ludoteca.pages.choices import Choices
from ludoteca.pages.table_view import TableView


def advise(table: TableView, offered: Choices) -> None:
    view, plain, _ = table.decider_view, table.view, table.translate
    assert isinstance(view, OratorioView)
    me = plain["seat"]
    if me is None:
        return
    for attack, blows in previews(view).items():
        target = moves.attack_target(attack)
        aimed = "gate" if target == GATE else f"animatore:{1 - me}:{target + 1}"
        attacker = f"animatore:{me}:{moves.attacker_slot(attack) + 1}"
        offered.forecasts.setdefault(attacker, {})[aimed] = _forecast(*blows, _)

    playable = {path["picks"][0] for path in offered.paths}
    for pick, move in _tempting_moves(view, plain).items():
        if pick not in playable:
            offered.reasons[pick] = _.say(why_not(move, view))

    if caution := _left_undone({path["steps"][0].partition(" ")[0] for path in offered.paths}, _):
        offered.cautions["do:next"] = caution


def may_be_answered(plain: Json) -> bool:
    """Whether the opponent has anything hidden that could change an attack."""
    rival = plain["seats"][1 - plain["seat"]]
    return any(rival["giochi"]) or (rival["hand_size"] > 0 and not rival["imprevisto_played"])


@functools.lru_cache(maxsize=1024)
def _forecast(low: Blow, high: Blow, _: Translator) -> str:
    """A line for each thing that happens. What depends on luck or a choice is a span, or a question."""

    def loss(least: int, most: int, of: str) -> str:
        least, most = sorted((least, most))
        return "" if not most else f"−{most} {of}" if least == most else f"🎲 −{least}…{most} {of}"

    def event(at_worst: bool, at_best: bool, words: str) -> str:
        return f"{words}!" if at_worst and at_best else f"{words}?" if at_worst or at_best else ""

    lines = [
        loss(low.bs, high.bs, "BS"),
        event(low.knocks_out, high.knocks_out, "K.O."),
        loss(low.bambini, high.bambini, "Bambini"),
        event(low.wins, high.wins, _("You win")),
        event(low.backfires, high.backfires, _("Yours is K.O.")),
    ]
    return "\n".join(filter(None, lines)) or _("No damage")


def _tempting_moves(view: OratorioView, plain: Json) -> dict[str, int]:
    """By pick, the move that a player who taps one of their own cards most likely has in mind."""
    me, by_id = plain["seat"], view.board.cards.by_id
    club = plain["seats"][me]
    laid = [slot for slot, gioco in enumerate(club["giochi"]) if gioco]
    tempting = {f"gioco:{me}:{slot + 1}": moves.ACTIVATE + slot for slot in laid}
    for slot, animatore in enumerate(club["animatori"]):
        if animatore:
            tempting[f"animatore:{me}:{slot + 1}"] = moves.attack(slot, GATE)
    for place, (name, luogo) in enumerate(club["luoghi"].items()):
        if luogo and by_id[luogo["id"]].fires(ACTIVATED):
            tempting[f"luogo:{me}:{name}"] = view.board.cards.first_extra_move + moves.USE_LUOGO + place
    for place, card in enumerate(plain["hand"]):
        slot = laid[0] if laid and card["kind"] == "tema" else 0
        tempting[f"hand:{place}"] = moves.play_card(by_id[card["id"]].index, slot)
    return tempting


def _left_undone(verbs: set[str], _: Translator) -> str:
    """Only what is lost by waiting. A Luogo, a Tema or an Imprevisto is often better kept."""
    if "deploy" in verbs:
        return _("You can still bring in an Animatore.")
    if "stock" in verbs:
        return _("You can still stock a Materiale.")
    if "attack" in verbs:
        return _("You can still attack.")
    return _("You can still activate a Gioco.") if "activate" in verbs else ""
