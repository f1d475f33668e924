"""Oratorio's guided first game: two taught turns, of which the first is that of O24, and then free play."""

import functools
import itertools
from typing import Final

from ludoteca.core.text import Text, Words
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.lessons import legends
from ludoteca.games.oratorio.lessons.positions import card, staged
from ludoteca.learning.exercise import FIRST_GAME, LEARNER, Cue, Exercise, unasked

BAMBINI: Final = 100
MINE: Final = {
    "bambini": BAMBINI,
    "hand": "giorgio sportivo ristoro bar-dell-oratorio torneo-di-calcetto spazio",
    "top": "pioggia-estiva sara sportivo zanzare carretto-dei-gelati luca ilaria",
}
THEIRS: Final = {
    "bambini": BAMBINI,
    "hand": "mei creativo creativo ristoro ristoro musicale",
    "top": "sportivo chiara viola",
}


@functools.cache
def first_game() -> Exercise:
    return Exercise(
        FIRST_GAME,
        Text("Your first game of Oratorio"),
        Text("You and Owl each run a summer club full of children, the Bambini. Empty Owl’s club to win!"),
        _game,
        next(filter(_rolls_odd, itertools.count())),
        (*_first_turn(), *_second_turn()),
        free_play=Text("Now you choose the moves! Empty Owl’s club. If you are stuck, ask for a hint."),
        farewell=Text(
            "Now you know Oratorio! In a real game each club starts with 250 Bambini, and you "
            "choose every move."
        ),
    )


@functools.cache
def _game() -> Oratorio:
    return staged(MINE, THEIRS, turn=0, phase="sorteggio", rules={"bambini": BAMBINI})


def _rolls_odd(seed: int) -> bool:
    """The learner calls even, and the rival must start. The die follows from the shuffles."""
    state = _game().new(seed)
    state.play(state.parse("call pari"))
    return state.to_move != LEARNER


def name(card_id: str) -> Words:
    return card(card_id).name


def _first_turn() -> list[Cue]:
    """The call, the rival's turn, and then O24."""
    return [
        Cue("call pari", Text("Call even."), Text("A die decides who starts. Guess right, and it is you!")),
        *unasked(
            *("deploy mei", "next", "stock creativo", "next", "attack 1 gate", "pass", "next"),
            idea=Text("The die was odd, so Owl starts. Watch how a turn goes."),
        ),
        Cue(
            "deploy giorgio",
            Text("Tap {card}, and play the card.", card=name("giorgio")),
            Text(
                "Nobody was at your gate, so {n} Bambini left! Bring in an Animatore, a youth leader, "
                "to guard it.",
                n=card("mei").damage,
            ),
            about=".mine .gate",
            legend=legends.reading("giorgio"),
        ),
        Cue(
            "next",
            Text("Go on to the Materiali."),
            Text("The top of the screen shows which of the five phases you are in. They only go forward."),
            about=".phases [aria-current]",
            legend=legends.PHASES,
        ),
        Cue(
            "stock sportivo",
            Text("Tap {card} in your hand, and play the card.", card=name("sportivo")),
            Text("Materiali pay for attacks. Giorgio’s attack costs one {card}.", card=name("sportivo")),
            about=".mine .animatori .holder",
            legend=legends.MATERIALE_SYMBOLS,
        ),
        Cue(
            "stock ristoro",
            Text("Tap {card} in your hand, and play the card.", card=name("ristoro")),
            Text("You may stock two Materiali each turn. They stay with you, and can be used every turn."),
            about=".mine .magazzino .holder",
        ),
        *unasked("next"),
        Cue(
            "build bar-dell-oratorio",
            Text("Tap {card}, and play the card.", card=name("bar-dell-oratorio")),
            Text("Afternoon! Build a Luogo first. Its card says how it helps you."),
            legend=legends.KINDS,
        ),
        Cue(
            "lay torneo-di-calcetto",
            Text("Tap {card}, and play the card.", card=name("torneo-di-calcetto")),
            Text(
                "A Gioco is a secret activity. It lies face down, "
                "and you can activate it from your next turn."
            ),
        ),
        Cue(
            "attack 1 1",
            Text("Tap {card}, and then {target}.", card=name("giorgio"), target=name("mei")),
            Text(
                "Time to attack! The number in the circle is BS: how much energy is left. Giorgio "
                "takes away {n}.",
                n=card("giorgio").damage,
            ),
            about=".theirs .animatori .bs",
        ),
        *unasked("pass"),
        Cue(
            "next",
            Text("End your turn."),
            Text(
                "Well done! Your {card} is turned until your next turn. Each Animatore attacks once a turn.",
                card=name("sportivo"),
            ),
            about=".mine .magazzino .holder",
            legend=legends.TABLE_SYMBOLS,
        ),
    ]


def _second_turn() -> list[Cue]:
    """A Reazione, a Passiva, a hint, a K.O. by an Imprevisto, the open gate and a Tema."""
    return [
        *unasked("next", "next", "attack 1 1"),
        Cue(
            "react pioggia-estiva",
            Text("Tap {card}, and play the card.", card=name("pioggia-estiva")),
            Text("Mei attacks Giorgio! A Reazione is a card that answers an attack. This one cancels it."),
            about=".theirs .animatori .holder",
        ),
        *unasked("next", "choose friend 1"),
        Cue(
            "deploy sara",
            Text("Tap {card}, and play the card.", card=name("sara")),
            Text("Not sure what to do? A hint shows a good move, what it gains and what it costs."),
            by_hint=True,
        ),
        *unasked("next"),
        Cue(
            "stock sportivo",
            Text("Tap {card} in your hand, and play the card.", card=name("sportivo")),
            Text("Sara has a Passiva: an ability that works by itself. Two attacks need two Materiali."),
            about=".mine .animatori .holder",
        ),
        *unasked("next"),
        Cue(
            "event zanzare",
            Text("Tap {card}, and play the card.", card=name("zanzare")),
            Text("An Imprevisto works at once, and costs no Materiali. This one wears out a rival."),
        ),
        Cue(
            "choose enemy 1",
            Text("Tap {card}.", card=name("mei")),
            Text(
                "Mei has {bs} BS left. At 0 she goes home, and {n} Bambini go with her. That is a K.O.",
                bs=card("mei").bs - card("giorgio").damage,
                n=card("mei").ko_loss(),
            ),
            about=".theirs .animatori .bs",
        ),
        Cue(
            "attack 2 gate",
            Text("Tap Sara, and then the open gate."),
            Text("Now nobody guards Owl’s gate! An attack goes straight to the Bambini."),
            about=".theirs .bambini",
        ),
        *unasked("pass"),
        Cue(
            "attack 1 gate",
            Text("Tap Giorgio, and then the open gate."),
            Text("One {card} is still ready, so Giorgio can attack too.", card=name("sportivo")),
            about=".mine .magazzino .holder",
        ),
        *unasked("pass"),
        Cue(
            "theme spazio 1",
            Text("Tap {card}, and then your Gioco.", card=name("spazio")),
            Text(
                "A Tema makes a Gioco stronger, but the Gioco must wait one more turn. Then tap it to use it."
            ),
            about=".mine .giochi .holder",
        ),
        Cue("next", Text("End your turn.")),
    ]
