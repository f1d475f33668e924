"""What the seat to move is asked, and its moves in a few words."""

from typing import Final

from ludoteca.core.text import Text, Words
from ludoteca.games.oratorio.engine.board import (
    ANIMATORI,
    BAMBINI,
    CHOICE,
    OVER,
    PAYMENT,
    POMERIGGIO,
    REACTION,
    SORTEGGIO,
)
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.view import OratorioView
from ludoteca.games.oratorio.terms import PLACES
from ludoteca.games.oratorio.text.lasting_text import option_sentence
from ludoteca.games.oratorio.text.names import materiale_names
from ludoteca.locale import Translator

PHASE_QUESTIONS: Final = {
    SORTEGGIO: Text("Pari o dispari? Call even or odd. If the die agrees, you start."),
    ANIMATORI: Text("Bring in Animatori from your hand, as many as there is room for."),
    BAMBINI: Text("Stock up to two Materiali. They pay for your attacks."),
    POMERIGGIO: Text("Attack and play cards in any order, then end your turn."),
    OVER: Text("The game is over."),
}
LEAVING_LABELS: Final = {
    ANIMATORI: Text("On to the Materiali"),
    BAMBINI: Text("On to the afternoon"),
    POMERIGGIO: Text("End the turn"),
}
CARD_LABELS: Final = {
    "deploy": Text("Bring in {card}"),
    "stock": Text("Stock {card}"),
    "build": Text("Build {card}"),
    "lay": Text("Lay {card} face down"),
    "event": Text("Play {card}"),
    "react": Text("Answer with {card}"),
    "choose": Text("Choose {card}"),
}


def question(view: OratorioView, _: Translator) -> str:
    board, attack = view.board, view.board.attack
    if board.asking == CHOICE:
        task = board.tasks[-1]
        card, message = board.cards.of(task.piece), board.asking_verb().question.message
        offer = _option(view, 1, _) if "{offer}" in message else ""
        return _(message, card=card.name, n=task.amount, offer=offer)
    if attack is None or board.asking not in (PAYMENT, REACTION):
        return _.say(PHASE_QUESTIONS[board.phase])
    attacker = board.cards.of(attack.attacker_piece)
    if board.asking == PAYMENT:
        return _("Choose which Materiale to turn for {attack}.", attack=attacker.attack_name)
    if attack.target == EMPTY:
        return _("{card} attacks through your open gate. Play a Reazione?", card=attacker.name)
    target = board.cards.of(attack.target_piece).name
    return _("{card} attacks {target}. Play a Reazione?", card=attacker.name, target=target)


def move_label(view: OratorioView, move: int, _: Translator) -> str:
    board, seat = view.board, view.board.to_move
    match view.notation(move).split():
        case ["next"]:
            return _.say(LEAVING_LABELS[board.phase])
        case ["pass"]:
            return _("No Reazione")
        case ["call", call]:
            return _("Pari (even)") if call == "pari" else _("Dispari (odd)")
        case ["pay", kind]:
            return _("Turn one {type}", type=materiale_names(board.cards.namesakes)[kind])
        case ["choose", "none"] if board.asking_verb().name.startswith("may"):
            return _("No, thanks")
        case ["choose", "none"]:
            return _("Nothing fits: go on") if len(view.legal_moves()) == 1 else _("That will do")
        case ["choose", "option", option]:
            return _option(view, int(option), _).removesuffix(".")
        case ["choose", side, kind, at]:
            return _(
                "Choose {card}", card=_thing(view, seat if side == "friendly" else 1 - seat, kind, at, _)
            )
        case ["use", kind, at]:
            holder = _animatore(view, seat, at, _) if kind == "animatore" else _thing(view, seat, kind, at, _)
            return _("Use the ability of {card}", card=holder)
        case ["choose", "materiale", kind]:
            return _("Choose {card}", card=materiale_names(board.cards.namesakes)[kind])
        case ["choose", side, slot]:
            return _("Choose {card}", card=_animatore(view, seat if side == "friend" else 1 - seat, slot, _))
        case ["activate", slot]:
            return _("Activate {card}", card=_gioco(view, slot))
        case ["theme", tema, slot]:
            return _(
                "Give {card} the Tema {tema}", card=_gioco(view, slot), tema=board.cards.by_id[tema].name
            )
        case ["attack", slot, "gate"]:
            return _("{card} attacks the open gate", card=_animatore(view, seat, slot, _))
        case ["attack", slot, target]:
            attacker = _animatore(view, seat, slot, _)
            return _("{card} attacks {target}", card=attacker, target=_animatore(view, 1 - seat, target, _))
        case words:
            return _(CARD_LABELS[words[0]].message, card=board.cards.by_id[words[1]].name)


def _option(view: OratorioView, option: int, _: Translator) -> str:
    task = view.board.tasks[-1]
    return option_sentence(
        view.board.cards.of(task.piece), {"ability": task.ability, "step": task.step}, option, _
    )


def _animatore(view: OratorioView, seat: int, slot: str, _: Translator) -> str:
    animatore = view.board.clubs[seat].animatori[int(slot) - 1]
    assert animatore is not None
    return f"{_.say(view.board.cards.of(animatore.piece).name)} ({animatore.bs} BS)"


def _thing(view: OratorioView, seat: int, kind: str, at: str, _: Translator) -> str:
    board, club = view.board, view.board.clubs[seat]
    if kind == "materiale":
        name = _.say(materiale_names(board.cards.namesakes)[at])
    elif kind == "luogo":
        name = _.say(board.cards.of(club.luoghi[PLACES.index(at)]).name)
    else:
        gioco = club.giochi[int(at) - 1]
        assert gioco is not None
        piece = gioco.tema if kind == "tema" else max(gioco.face, view.known[seat].laid[int(at) - 1])
        name = _("the Gioco in slot {slot}", slot=at) if piece == EMPTY else _.say(board.cards.of(piece).name)
    return name if seat == board.to_move else _("{name} in the opponent’s club", name=name)


def _gioco(view: OratorioView, slot: str) -> Words:
    return view.board.cards.of(view.known[view.board.to_move].laid[int(slot) - 1]).name
