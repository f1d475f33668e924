"""Oratorio positions to win in one turn, the easiest first. The tests hold a proof of each."""

import functools
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.oratorio.lessons.positions import card, staged
from ludoteca.learning.exercise import Exercise

TURN: Final = 15
# The Bambini that go home with a Manovalanza, and with a Boss.
KO: Final = card("chiara").ko_loss()
BOSS_KO: Final = card("don-paolo").ko_loss()


def _damage(attackers: str) -> int:
    """As printed on their cards, added up."""
    return sum(card(card_id).damage for card_id in attackers.split())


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
        Text("Nobody guards Owl’s gate, and {n} Bambini are left.", n=_damage("sara luca")),
        Text("Each Animatore can attack once, if you can pay. Stock the Materiale first."),
        {"bambini": 30, "field": "sara luca sportivo", "hand": "sportivo"},
        {"bambini": _damage("sara luca")},
        phase="bambini",
    ),
    _puzzle(
        "make-way",
        "🚧",
        Text("Make way!"),
        Text("Chiara is in the way. Who should send her home?"),
        Text("Damage beyond a K.O. is lost. Save your big attack for the gate."),
        {"bambini": 30, "field": "tommaso giorgio sportivo ristoro"},
        {"bambini": KO + _damage("tommaso"), "field": "chiara:20 ristoro"},
    ),
    _puzzle(
        "the-boss",
        "👑",
        Text("Even a Boss gets tired"),
        Text("Three Animatori guard the gate. You do not have to get past them all."),
        Text("A K.O. costs 10, 20 or 40 Bambini. Look at each card’s rank."),
        {"bambini": 20, "field": "ilaria luca sportivo sportivo"},
        {"bambini": BOSS_KO, "field": f"chiara:10 don-paolo:{_damage('ilaria luca')} nadia:20 ristoro"},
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
        {"bambini": _damage("elena sara viola")},
        phase="bambini",
    ),
    _puzzle(
        "no-luck",
        "🎲",
        Text("Leave nothing to luck"),
        Text("The DJ could do it with a good roll. Can you win whatever the die shows?"),
        Text("Count each attack as if the die showed 1."),
        {"bambini": 10, "field": "dj-frenci samuele viola jacopo musicale musicale"},
        {"bambini": _damage("viola jacopo")},
        # The first roll is a 2, which is too little for the DJ.
        seed=17,
    ),
    _puzzle(
        "one-surprise",
        "🎁",
        Text("Only one Imprevisto"),
        Text("You hold three Imprevisti, but may play only one."),
        Text("Which card leaves just one guard, weak enough for Giorgio?"),
        {
            "bambini": 30,
            "field": "tommaso giorgio sportivo ristoro",
            "hand": "zanzare caldo-torrido caffe-doppio",
        },
        {"bambini": 3 * KO + _damage("tommaso"), "field": "chiara:30 pietro:50 nadia:30 ristoro"},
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
            "hand": "campionessa-gaia mister-hamid matteo",
        },
        # Mister Hamid adds 10 to each attack.
        {"bambini": _damage("giorgio sara luca") + 30},
        phase="animatori",
    ),
    _puzzle(
        "baton",
        "🏃",
        Text("Pass the baton"),
        Text("You have three Materiali, and your best attacks cost four."),
        Text("Amina readies a Materiale after her attack. Who goes first?"),
        {"bambini": 20, "field": "maestra-lidia giorgio amina sportivo creativo creativo"},
        {"bambini": _damage("maestra-lidia amina")},
    ),
    _puzzle(
        "curtain-up",
        "🎭",
        Text("Curtain up!"),
        Text("Three artists, and far too few Materiali. Or are they?"),
        Text("A Luogo can make attacks cheaper. Then mind which Materiale only Ettore needs."),
        {
            "bambini": 30,
            "field": "maestra-lidia riccardo regista-ettore creativo sportivo ristoro musicale",
            "hand": "cucina teatro",
        },
        {"bambini": _damage("maestra-lidia riccardo regista-ettore")},
    ),
    _puzzle(
        "wet-paint",
        "🎨",
        Text("Wet paint"),
        Text("These two guards have a Passiva each. Read them before you attack."),
        Text("Only one of yours can stand Riccardo’s paint, and 20 is too little for Ilaria. Pay with care."),
        {
            "bambini": 50,
            "field": "tommaso:20 giorgio:20 karim:20 elena sportivo creativo ristoro musicale",
        },
        {"bambini": 2 * KO + _damage("tommaso giorgio"), "field": "riccardo:20 ilaria:10 creativo"},
    ),
    _puzzle(
        "not-yet",
        "🧮",
        Text("Add, then double"),
        Text("A Boss with 150 BS! Your two Giochi are ready, and they can get even better."),
        Text("A new Tema makes a Gioco wait a turn. A Luogo helps at once, and is doubled too."),
        {
            "bambini": 40,
            "field": "sara sportivo torneo-di-calcetto+spazio gavettoni",
            "hand": "supereroi aula-dei-laboratori",
            "top": "sportivo ristoro creativo musicale",
        },
        {"bambini": BOSS_KO + KO + _damage("sara"), "field": "don-paolo:150 chiara:50 ristoro"},
    ),
    _puzzle(
        "rain-check",
        "☔",
        Text("Before the rain"),
        Text("Owl holds one card, and looks very pleased about it."),
        Text("That card may cancel an attack. You can steal it, but only while you are 30 behind."),
        {
            "bambini": KO + _damage("nonna-pina") - 30,
            "field": "nonna-pina ristoro ristoro torneo-di-calcetto rubabandiera",
        },
        {"bambini": KO + _damage("nonna-pina"), "field": "chiara:40 ristoro", "hand": "pioggia-estiva"},
    ),
    _puzzle(
        "new-friend",
        "🤝",
        Text("A new friend"),
        Text("Tommaso is nearly worn out. It would be so easy to send him home…"),
        Text("Look at your Materiali. Whose attack could they pay for?"),
        {
            "bambini": KO + _damage("sara tommaso") - 30,
            "field": "sara giorgio sportivo sportivo ristoro cambio-di-squadra",
        },
        {"bambini": KO + _damage("sara tommaso"), "field": "tommaso:10 elena:20 ristoro"},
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
            "bambini": _damage("maestra-lidia pietro") - 10,
            "field": "maestra-lidia arbitro-nino:20 viola jacopo ristoro ristoro creativo creativo "
            "cambio-di-squadra olimpiadi-del-cortile",
        },
        {"bambini": _damage("maestra-lidia pietro"), "field": "pietro ristoro"},
    ),
)
