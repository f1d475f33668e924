"""Barndomen's guided first game: four rounds by the script, and then free play for the last child."""

import functools
from typing import Final

from ludoteca.core.text import Text, Words
from ludoteca.games.barndomen.game import Barndomen, load
from ludoteca.games.barndomen.lessons import legends
from ludoteca.games.barndomen.lessons.short_game import cut_down
from ludoteca.learning.exercise import FIRST_GAME, Cue, Exercise, Legend, unasked

# With this seed the first four turn up in this order.
THREATS: Final = (
    *("splittrad-familj", "skogsbrand", "jordbavning", "sparrad-vag"),
    *("torka", "missvaxt", "malariamyggor", "vulkanutbrott", "jordskred"),
)
SEED: Final = 8690153
# Of the types klimat, katastrof and konflikt.
NEEDS: Final = {"lina": (1, 0, 0), "kofi": (2, 1, 0), "samira": (0, 0, 1)}


@functools.cache
def first_game() -> Exercise:
    return Exercise(
        FIRST_GAME,
        Text("Your first game of Barndomen"),
        Text(
            "You, Owl and Hedgehog are a team. Eliminate threats until all three children are "
            "safe, without talking!"
        ),
        _game,
        SEED,
        (*_two_children_safe(), *_a_second_chance()),
        free_play=Text(
            "Now make Kofi safe by yourself! Read your team’s cards, and ask for a hint if you like."
        ),
        farewell=Text("Now you know Barndomen! A real game has 21 threats, so spend your cards with care."),
    )


@functools.cache
def _game() -> Barndomen:
    return cut_down(load("gentle"), dict.fromkeys(THREATS, 1), NEEDS)


def name(card_id: str) -> Words:
    cards = _game().cards
    faces = [card.face for card in cards.threats] + [card.face for card in cards.resources]
    return next(face.name for face in faces if face.id == card_id)


def _show(card_id: str, idea: Text, about: str = "", legend: Legend | None = None) -> Cue:
    return Cue(f"show {card_id}", Text("Tap {card}, and show it.", card=name(card_id)), idea, about, legend)


def _two_children_safe() -> list[Cue]:
    """Open and hidden cards, the five lines, a bonus and a choice of child."""
    return [
        _show(
            "aterforening",
            Text("First everyone shows one card. It is the only way to tell your team what you have."),
            legend=legends.RESOURCE,
        ),
        *unasked("show krisovning", "show nagon-som-lyssnar"),
        Cue(
            "open, done",
            Text("Tap your open card, {card}, and play it.", card=name("aterforening")),
            Text(
                "Here is a threat! It takes 5 Safety to eliminate it. "
                "Your card gives 3, and Hedgehog shows 2."
            ),
            about=".meters",
            legend=legends.THREAT,
        ),
        *unasked("done", "open, done"),
        _show(
            "taltskola",
            Text(
                "Hedgehog finished it, as line 3 says, and Samira is safe! "
                "Now follow line 1: show your strongest new card."
            ),
            about=".child-mat.safe",
            legend=legends.CONVENTIONS,
        ),
        *unasked("show trygg-lekplats", "show rent-vatten"),
        Cue(
            "hide nagon-som-lyssnar, done",
            Text("Tap {card} in your hand, and play it hidden.", card=name("nagon-som-lyssnar")),
            Text(
                "Your team sees only a hidden card’s colour. "
                "So follow line 2: your 2 and Owl’s open 2 fill Safety."
            ),
            about=".meters",
        ),
        *unasked("open, done", "open, done"),
        Cue(
            "place lina",
            Text("Tap Lina, and choose her."),
            Text(
                "Hedgehog was last and added the rest, as line 4 says. "
                "Both Lina and Kofi need this threat, so you choose."
            ),
            about=".meters",
            legend=legends.CHILD_SYMBOLS,
        ),
        *unasked("abstain", "abstain"),
    ]


def _a_second_chance() -> list[Cue]:
    """A hint to pass, a move of two cards, and the exchange of B13."""
    return [
        _show(
            "boklada",
            Text(
                "Lina is safe too, and both bonuses count from now on! You draw only one new card each round."
            ),
            about=".child-mat.safe",
            legend=legends.TABLE_SYMBOLS,
        ),
        *unasked("show notkram", "show radiolektion"),
        Cue(
            "done",
            Text("Play no cards this time."),
            Text("This takes 3 Safety, and nobody shows any. When you are not sure, ask for a hint."),
            about=".meters",
            by_hint=True,
        ),
        *unasked("done", "done"),
        _show(
            "vaccin",
            Text(
                "That threat got away. You can miss 3 more. At 0, "
                "line 5 applies: the bots then give what they can."
            ),
            about="[data-pile=spare]",
        ),
        *unasked("show varma-klader", "show larare"),
        Cue(
            "open, hide varma-klader, done",
            Text("Tap {card} and {other}, and play both.", card=name("vaccin"), other=name("varma-klader")),
            Text(
                "No child needs this threat, but eliminating it gives a second chance! "
                "You can play several cards at once."
            ),
            about=".faced",
        ),
        *unasked("open, done", "done"),
        Cue(
            "swap jordbavning",
            Text("Tap {card}, and choose it.", card=name("jordbavning")),
            Text(
                "Now you may swap it for the threat that got away. That one goes to the bottom of the pile."
            ),
        ),
        *unasked("abstain", "abstain"),
    ]
