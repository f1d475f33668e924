"""Barndomen's guided first game: five threats, of which one comes back."""

import functools
from typing import Final

from ludoteca.core.text import Text, Words
from ludoteca.games.barndomen.game import Barndomen, load
from ludoteca.games.barndomen.lessons.short_game import cut_down
from ludoteca.learning.exercise import FIRST_GAME, Cue, Exercise, unasked

# They turn up in this order with this seed.
THREATS: Final = ("splittrad-familj", "torka", "jordbavning", "sparrad-vag", "skogsbrand")
SEED: Final = 1837
# Of the types klimat, katastrof and konflikt.
NEEDS: Final = {"lina": (1, 0, 0), "kofi": (1, 1, 0), "samira": (0, 0, 1)}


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
        (*_two_children_safe(), *_a_second_chance(), *_the_last_child()),
        farewell=Text("Now you know Barndomen! A real game has 21 threats, so spend your cards with care."),
    )


@functools.cache
def _game() -> Barndomen:
    return cut_down(load("gentle"), dict.fromkeys(THREATS, 1), NEEDS)


def name(card_id: str) -> Words:
    cards = _game().cards
    faces = [card.face for card in cards.threats] + [card.face for card in cards.resources]
    return next(face.name for face in faces if face.id == card_id)


def _two_children_safe() -> list[Cue]:
    """Open and hidden cards, a bonus and a vote."""
    return [
        Cue(
            "show tryggt-hem",
            Text("Tap {card}, and show it.", card=name("tryggt-hem")),
            Text("First everyone shows one card. It is the only way to tell your team what you have."),
        ),
        *unasked("show rent-vatten", "show nagon-som-lyssnar"),
        Cue(
            "open, done",
            Text("Tap your open card, {card}, and play it.", card=name("tryggt-hem")),
            Text(
                "Here is a threat! It takes 5 Safety to eliminate it. "
                "Your card gives 3, and Hedgehog shows 2."
            ),
            about=".meters",
        ),
        *unasked("done", "open, done"),
        Cue(
            "show tval",
            Text("Tap {card}, and show it.", card=name("tval")),
            Text(
                "That was the threat on Samira’s card, so she is safe! From now on she gives you 1 "
                "Knowledge against every threat."
            ),
            about=".child-mat.safe",
        ),
        *unasked("show rent-vatten", "show skolvaska"),
        Cue(
            "hide notkram, done",
            Text("Tap {card} in your hand, and play it hidden.", card=name("notkram")),
            Text(
                "You can play cards from your hand too. They stay hidden: your team sees the category, "
                "but not how much."
            ),
            about=".meters",
        ),
        *unasked("open, hide solcellslampa, done", "open, done"),
        Cue(
            "place lina",
            Text("Tap Lina, and vote for her."),
            Text(
                "You had enough in all three categories! Both Lina and Kofi need a Climate threat eliminated,"
                " so the team votes."
            ),
            about=".meters",
        ),
        *unasked("abstain", "abstain"),
    ]


def _a_second_chance() -> list[Cue]:
    """Passing, and the exchange of B13."""
    return [
        Cue(
            "show skolvaska",
            Text("Tap {card}, and show it.", card=name("skolvaska")),
            Text("Lina is safe too! You draw only one new card each round, however many you played."),
            about=".child-mat.safe",
        ),
        *unasked("show boklada", "show taltskola"),
        Cue(
            "done",
            Text("Play no cards this time."),
            Text(
                "This takes 3 Safety, and nobody shows any. Played cards are gone even if you fail, "
                "so save yours."
            ),
            about=".meters",
        ),
        *unasked("done", "done"),
        Cue(
            "show mobil-klinik",
            Text("Tap {card}, and show it.", card=name("mobil-klinik")),
            Text(
                "That threat got away, and Kofi needed it. If the threats run out before everyone is "
                "safe, you lose."
            ),
            about="[data-pile=threats]",
        ),
        *unasked("show trygg-lekplats", "show notkram"),
        Cue(
            "open, done",
            Text("Tap your open card, {card}, and play it.", card=name("mobil-klinik")),
            Text(
                "No child needs this threat. But eliminating it gives you a second chance! Lina adds 1 "
                "Health to your 3."
            ),
            about=".faced",
        ),
        *unasked("open, done", "done"),
        Cue(
            "swap jordbavning",
            Text("Tap {card}, and vote for it.", card=name("jordbavning")),
            Text(
                "Now you may swap it for the threat that got away. That one goes to the bottom of the pile."
            ),
        ),
        *unasked("abstain", "abstain"),
    ]


def _the_last_child() -> list[Cue]:
    """Spending just enough, and a move of two cards."""
    return [
        Cue("show tval", Text("Tap {card}, and show it.", card=name("tval"))),
        *unasked("show solcellslampa", "show aterforening"),
        Cue(
            "open, done",
            Text("Tap your open card, {card}, and play it.", card=name("tval")),
            Text(
                "Look at your team’s open cards: together they are just enough. Anything more would "
                "be wasted."
            ),
            about=".place:not(.mine) .holder",
        ),
        *unasked("open, done", "open, done"),
        Cue(
            "show varma-klader",
            Text("Tap {card}, and show it.", card=name("varma-klader")),
            Text("One threat to go, and you know which! Last time you were short of Safety."),
            about="[data-pile=threats]",
        ),
        *unasked("show rent-vatten", "show notkram"),
        Cue(
            "open, hide skolvaska, done",
            Text(
                "Tap {card} and {other}, and play both.", card=name("varma-klader"), other=name("skolvaska")
            ),
            Text("You can play several cards at once, open and hidden. Do your part, and trust your team!"),
            about=".meters",
        ),
        *unasked("open, hide nagon-som-lyssnar, done", "done"),
    ]
