"""Random Oratorio cards in as much of the effect language as the release reads."""

import contextlib

from ludoteca import BadCards
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, small_set, tema

STEPS = [
    *(
        "damage WHO POINTS",
        "heal WHO POINTS",
        "block WHO",
        "return WHO",
        "steal WHO",
        "boost POINTS",
        "reduce POINTS",
    ),
    *("gain POINTS Bambini", "lose POINTS Bambini", "opponent loses POINTS Bambini", "cancel"),
    *("draw N", "opponent draws N", "discard N", "opponent discards N", "search N WHAT", "recover N WHAT"),
    *(
        "steal N cards",
        "steal N Materiali",
        "ready N Materiali",
        "turn N Materiali",
        "cost - N",
        "opponent cost + N",
    ),
]
GAPS = {
    "WHO": [
        *("self", "attacker", "target", "everyone", "a Boss enemy"),
        *("a friend", "an enemy", "all friends", "all enemies"),
    ],
    "POINTS": ["10", "30", "die x 10"],
    "N": ["1", "2", "die"],
    "WHAT": ["card", "Animatore", "Materiale", "Gioco", "Tornei", "Sportivo"],
}
TRIGGERS = [
    "on entry",
    "on attack",
    "on attacked",
    "on attacked",
    "on ko",
    "on turn start",
    "while in play",
    "",
    "",
]
CONDITIONS = [
    "behind",
    "you have Tornei",
    "die 3+",
    "gate open",
    "hand at most 4",
    "attacker is Manovalanza",
    "target is Boss",
]
MODIFIERS = [
    "everything +1",
    "everything x 2",
    "attack +10",
    "shield +10 for Tornei",
    "cost -1",
    "cost -1 for Ristoro or Sportivo",
]


def step(rng):
    words = " ".join(rng.choice(GAPS.get(word, [word])) for word in rng.choice(STEPS).split())
    return f"if {rng.choice(CONDITIONS)} then {words} else draw 1" if rng.random() < 0.2 else words


def card(rng):
    trigger = rng.choice(TRIGGERS)
    items = [
        rng.choice(MODIFIERS) if trigger == "while in play" else step(rng) for _ in range(rng.randint(1, 3))
    ]
    header = ", ".join(filter(None, [trigger, f"if {rng.choice(CONDITIONS)}" * (rng.random() < 0.2)]))
    effect = f"{header}: " * bool(header) + "; ".join(items)
    hit = step(rng)
    # The release lets nothing in an attack's effect change its damage, and no attack cancel itself.
    if "boost" in hit or "cancel" in hit or ("cancel" in effect and trigger != "on attacked"):
        return card(rng)
    fighter = animatore(effect, hit=hit, cost=rng.choice(["1 Qualsiasi", "1 Sportivo + 1 Ristoro", "0"]))
    others = [luogo(effect, rng.choice(["interno", "esterno"])), imprevisto(effect)]
    others += [gioco(effect)] if trigger in ("", "on attacked") else []
    others += [tema(effect)] if trigger == "" or effect.startswith("while in play: everything") else []
    return rng.choice([fighter, fighter, *others])


def released_set(rng):
    cards = {}
    while len(cards) < 30:
        with contextlib.suppress(BadCards):
            small_set(it=(one := card(rng)))
            cards[f"wild-{len(cards)}"] = one
    return small_set(**cards)
