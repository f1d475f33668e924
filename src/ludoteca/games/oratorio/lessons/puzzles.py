"""Oratorio positions to win in one turn, the easiest first. The tests hold a proof of each."""

import functools
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.oratorio.lessons.positions import staged
from ludoteca.learning.exercise import Exercise

TURN: Final = 15


def _puzzle(
    name: str,
    picture: str,
    title: Text,
    goal: Text,
    clue: Text,
    mine: Json,
    theirs: Json,
    *,
    phase: str = "pomeriggio",
    seed: int = 0,
) -> Exercise:
    game = functools.partial(staged, mine, theirs, turn=TURN, phase=phase)
    return Exercise(name, title, goal, game, seed, clue=clue, picture=picture)


PUZZLES: Final = (
    _puzzle(
        "open-gate",
        "🚪",
        Text("The open gate"),
        Text("Nobody guards Owl’s gate, and 40 Bambini are left."),
        Text("Each Animatore can attack once, if you can pay. Stock the Materiale first."),
        {"bambini": 30, "field": "sara luca sportivo", "hand": "sportivo"},
        {"bambini": 40},
        phase="bambini",
    ),
    _puzzle(
        "make-way",
        "🚧",
        Text("Make way!"),
        Text("Chiara is in the way. Who should send her home?"),
        Text("Damage beyond a K.O. is lost. Save your big attack for the gate."),
        {"bambini": 30, "field": "tommaso giorgio sportivo ristoro ristoro"},
        {"bambini": 50, "field": "chiara:20 ristoro"},
    ),
    _puzzle(
        "the-boss",
        "👑",
        Text("Even a Boss gets tired"),
        Text("Three Animatori guard the gate. You do not have to get past them all."),
        Text("A K.O. costs 10, 20 or 40 Bambini. Look at each card’s rank."),
        {"bambini": 20, "field": "ilaria luca sportivo sportivo sportivo"},
        {"bambini": 40, "field": "chiara:10 don-paolo:50 nadia:20 ristoro"},
    ),
    _puzzle(
        "packing",
        "🎒",
        Text("Pack the right things"),
        Text("You may stock only two Materiali. Which two?"),
        Text("Read what each attack costs. Small attacks add up."),
        {
            "bambini": 40,
            "field": "elena sara viola cuoco-beppe sportivo",
            "hand": "ristoro ristoro creativo musicale",
        },
        {"bambini": 60},
        phase="bambini",
    ),
    _puzzle(
        "no-luck",
        "🎲",
        Text("Leave nothing to luck"),
        Text("The DJ could do it with a good roll. Can you win whatever the die shows?"),
        Text("Count each attack as if the die showed 1."),
        {"bambini": 10, "field": "dj-frenci samuele noemi jacopo musicale musicale"},
        {"bambini": 40},
        # The first roll is a 1.
        seed=2,
    ),
    _puzzle(
        "one-surprise",
        "🎁",
        Text("Only one Imprevisto"),
        Text("You hold three Imprevisti, but may play only one."),
        Text("Which card leaves just one guard, weak enough for Giorgio?"),
        {
            "bambini": 30,
            "field": "tommaso giorgio sportivo ristoro ristoro",
            "hand": "zanzare caldo-torrido caffe-doppio",
        },
        {"bambini": 70, "field": "chiara:20 pietro:40 nadia:20 ristoro"},
    ),
    _puzzle(
        "last-place",
        "🪑",
        Text("The last free place"),
        Text("There is room for one more Animatore. Who makes the best team?"),
        Text("Someone who never attacks can still help all the others."),
        {
            "bambini": 100,
            "field": "giorgio sara luca sportivo sportivo sportivo",
            "hand": "campionessa-gaia mister-hamid amina",
        },
        {"bambini": 90},
        phase="animatori",
    ),
    _puzzle(
        "baton",
        "🏃",
        Text("Pass the baton"),
        Text("You have three Materiali, and your best attacks cost four."),
        Text("Amina readies a Materiale after her attack. Who goes first?"),
        {"bambini": 20, "field": "tommaso giorgio amina sportivo ristoro ristoro"},
        {"bambini": 80},
    ),
    _puzzle(
        "curtain-up",
        "🎭",
        Text("Curtain up!"),
        Text("Three artists, and far too few Materiali. Or are they?"),
        Text("A Luogo can make attacks cheaper. Then mind which Materiale only Gigi needs."),
        {
            "bambini": 30,
            "field": "maestra-lidia davide inventore-gigi creativo sportivo ristoro musicale",
            "hand": "cucina teatro",
        },
        {"bambini": 120},
    ),
    _puzzle(
        "wet-paint",
        "🎨",
        Text("Wet paint"),
        Text("These two guards have a Passiva each. Read them before you attack."),
        Text("Only one of yours can stand Riccardo’s paint, and 20 is too little for Ilaria. Pay with care."),
        {
            "bambini": 50,
            "field": "tommaso:20 giorgio:20 omar:20 elena sportivo creativo ristoro ristoro ristoro musicale",
        },
        {"bambini": 80, "field": "riccardo:20 ilaria:20 creativo"},
    ),
    _puzzle(
        "not-yet",
        "🧮",
        Text("Add, then double"),
        Text("A Boss with 120 BS! Your two Giochi are ready, and they can get even better."),
        Text("A new Tema makes a Gioco wait a turn. A Luogo helps at once, and is doubled too."),
        {
            "bambini": 40,
            "field": "sara sportivo torneo-di-calcetto+spazio gavettoni",
            "hand": "supereroi aula-dei-laboratori",
            "top": "sportivo ristoro creativo musicale",
        },
        {"bambini": 70, "field": "suor-teresa:120 chiara:40 ristoro"},
    ),
    _puzzle(
        "rain-check",
        "☔",
        Text("Before the rain"),
        Text("Owl holds one card, and looks very pleased about it."),
        Text("That card may cancel an attack. You can steal it, but only while you are 30 behind."),
        {"bambini": 30, "field": "cuoco-beppe ristoro ristoro ristoro torneo-di-calcetto rubabandiera"},
        {"bambini": 60, "field": "chiara:30 ristoro", "hand": "pioggia-estiva"},
    ),
    _puzzle(
        "new-friend",
        "🤝",
        Text("A new friend"),
        Text("Tommaso is nearly worn out. It would be so easy to send him home…"),
        Text("Look at your Materiali. Whose attack could they pay for?"),
        {"bambini": 40, "field": "sara giorgio sportivo sportivo ristoro ristoro cambio-di-squadra"},
        {"bambini": 70, "field": "tommaso:10 nadia:20 ristoro"},
    ),
    _puzzle(
        "step-back",
        "🦀",
        Text("One step back"),
        Text("Your club is full, and you are only 10 behind. Sometimes you must lose to win."),
        Text(
            "The Olympics wear out your own Animatori too. What would a free place and 20 fewer "
            "Bambini let you do?"
        ),
        {
            "bambini": 60,
            "field": "tommaso arbitro-nino:20 viola noemi ristoro ristoro ristoro creativo "
            "cambio-di-squadra olimpiadi-del-cortile",
        },
        {"bambini": 70, "field": "pietro ristoro"},
    ),
)
