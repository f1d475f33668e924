"""Oratorio's guided first game. Its second turn is that of O24."""

import functools
from typing import Final

from ludoteca.core.text import Text, Words
from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.lessons.positions import staged
from ludoteca.learning.exercise import FIRST_GAME, Cue, Exercise, unasked

BAMBINI: Final = 80
# The die is odd with it, so the rival starts.
SEED: Final = 0
MINE: Final = {
    "bambini": BAMBINI,
    "hand": "giorgio sportivo ristoro bar-dell-oratorio torneo-di-calcetto spazio",
    "top": "pioggia-estiva sportivo zanzare sara staffetta parco-giochi ilaria tiro-alla-fune",
}
THEIRS: Final = {"bambini": BAMBINI, "hand": "mei nonna-pina creativo ristoro quizzone cucina"}


@functools.cache
def first_game() -> Exercise:
    return Exercise(
        FIRST_GAME,
        Text("Your first game of Oratorio"),
        Text("You and Owl each run a summer club full of children, the Bambini. Empty Owl’s club to win!"),
        lambda: staged(MINE, THEIRS, turn=0, phase="sorteggio", rules={"bambini": BAMBINI}),
        SEED,
        (*_first_turn(), *_second_turn(), *_last_turn()),
        farewell=Text(
            "Now you know Oratorio! In a real game each club starts with 250 Bambini, and you "
            "choose every move."
        ),
    )


def name(card_id: str) -> Words:
    return built_in_set().by_id[card_id].name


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
                "Nobody was at your gate, so 20 Bambini left! Bring in an Animatore, a youth leader, "
                "to guard it."
            ),
            about=".mine .gate",
        ),
        Cue(
            "next",
            Text("Go on to the Materiali."),
            Text("A turn has three parts: first Animatori, then Materiali, then the afternoon."),
            about=".phases [aria-current]",
        ),
        Cue(
            "stock sportivo",
            Text("Tap {card} in your hand, and play the card.", card=name("sportivo")),
            Text("Materiali pay for attacks. Giorgio’s attack costs one {card}.", card=name("sportivo")),
            about=".mine .animatori .holder",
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
            Text("Afternoon! A Luogo is a place that keeps helping you. This one heals a little each turn."),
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
                "takes away 20."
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
        ),
    ]


def _second_turn() -> list[Cue]:
    """A Reazione, a Passiva, a K.O., the open gate and a Tema."""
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
            Text(
                "You draw a card each turn. Some Animatori have an ability, a Passiva: Sara brings you"
                " one more card."
            ),
        ),
        *unasked("next"),
        Cue(
            "stock sportivo",
            Text("Tap {card} in your hand, and play the card.", card=name("sportivo")),
            Text("Two attacks need two Materiali."),
            about=".mine .animatori .holder",
        ),
        *unasked("next"),
        Cue(
            "attack 1 1",
            Text("Tap {card}, and then {target}.", card=name("giorgio"), target=name("mei")),
            Text("Mei has only 20 BS left. At 0 she goes home, and 10 Bambini go with her. That is a K.O."),
            about=".theirs .animatori .bs",
        ),
        *unasked("pass"),
        Cue(
            "attack 2 gate",
            Text("Tap Sara, and then the open gate."),
            Text("Now nobody guards Owl’s gate! An attack goes straight to the Bambini."),
            about=".theirs .bambini",
        ),
        *unasked("pass"),
        Cue(
            "theme spazio 1",
            Text("Tap {card}, and then your Gioco.", card=name("spazio")),
            Text(
                "A Tema makes a Gioco stronger, but the Gioco must wait one more turn. This one doubles it!"
            ),
            about=".mine .giochi .holder",
        ),
        Cue("next", Text("End your turn.")),
    ]


def _last_turn() -> list[Cue]:
    """A Gioco, an Imprevisto, the Cariche and a choice of payment."""
    return [
        *unasked(
            "deploy nonna-pina",
            "next",
            "stock ristoro",
            "next",
            "attack 1 1",
            "pass",
            "next",
            "choose friend 2",
        ),
        Cue(
            "deploy ilaria",
            Text("Tap {card}, and play the card.", card=name("ilaria")),
            Text("Giorgio was worn out and went home. Never mind: you have room for four Animatori."),
        ),
        *unasked("next", "next"),
        Cue(
            "activate 1",
            Text("Tap your Gioco, and activate it."),
            Text("{card} has a lot of BS. Time for your Gioco! It costs nothing.", card=name("nonna-pina")),
            about=".theirs .animatori .bs",
        ),
        *unasked("choose enemy 1"),
        Cue(
            "event zanzare",
            Text("Tap {card}, and play the card.", card=name("zanzare")),
            Text(
                "An Imprevisto works at once, and you may play one a turn. {card} is a Team leader, "
                "so her K.O. costs 20 Bambini.",
                card=name("nonna-pina"),
            ),
            about=".theirs .animatori .holder",
        ),
        *unasked("choose enemy 1"),
        Cue(
            "attack 1 gate, pay ristoro",
            Text("Tap Ilaria, the open gate, and then {card}.", card=name("ristoro")),
            Text(
                "30 Bambini to go! Ilaria’s attack costs one {card} and one Materiale of any kind. "
                "You pick which.",
                card=name("sportivo"),
            ),
            about=".theirs .bambini",
        ),
        *unasked("pass"),
    ]
