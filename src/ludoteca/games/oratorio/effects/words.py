"""The effect language's phrases. In a step's pattern, WHO is a target, N an amount and WHAT a trait."""

from typing import Final

from ludoteca.games.oratorio.engine import effect as fx

TRIGGERS: Final = {
    "on entry": fx.ON_ENTRY,
    "on attack": fx.ON_ATTACK,
    "on attacked": fx.ON_ATTACKED,
    "on ko": fx.ON_KO,
    "on turn start": fx.ON_TURN_START,
    "while in play": fx.WHILE_IN_PLAY,
}

# Each step's name in views, and how it is written.
STEPS: Final = {
    fx.DAMAGE: ("damage", "damage WHO N"),
    fx.HEAL: ("heal", "heal WHO N"),
    fx.BOOST: ("boost", "boost N"),
    fx.REDUCE: ("reduce", "reduce N"),
    fx.GAIN: ("gain", "gain N bambini"),
    fx.LOSE: ("lose", "lose N bambini"),
    fx.OPPONENT_LOSES: ("opponent_loses", "opponent loses N bambini"),
    fx.DRAW: ("draw", "draw N"),
    fx.OPPONENT_DRAWS: ("opponent_draws", "opponent draws N"),
    fx.DISCARD: ("discard", "discard N"),
    fx.OPPONENT_DISCARDS: ("opponent_discards", "opponent discards N"),
    fx.SEARCH: ("search", "search N WHAT"),
    fx.RECOVER: ("recover", "recover N WHAT"),
    fx.STEAL_CARD: ("steal_card", "steal N card"),
    fx.STEAL_MATERIALE: ("steal_materiale", "steal N materiale"),
    fx.STEAL_ANIMATORE: ("steal_animatore", "steal WHO"),
    fx.READY: ("ready", "ready N materiale"),
    fx.TURN: ("turn", "turn N materiale"),
    fx.CHEAPEN: ("cheapen", "cost - N"),
    fx.SURCHARGE: ("surcharge", "opponent cost + N"),
    fx.BLOCK: ("block", "block WHO"),
    fx.RETURN: ("return", "return WHO"),
    fx.CANCEL: ("cancel", "cancel"),
}
ACTION_NAMES: Final = {action: name for action, (name, _) in STEPS.items()}

MODIFIER_SUBJECTS: Final = {
    "damage": fx.DAMAGE,
    "heal": fx.HEAL,
    "reduce": fx.REDUCE,
    "gain": fx.GAIN,
    "draw": fx.DRAW,
    "everything": fx.EVERYTHING,
    "attack": fx.ATTACK,
    "shield": fx.SHIELD,
    "cost": fx.COST,
}

# Plurals and other forms that read better, and the word that the grammar knows them by.
SPELLINGS: Final = {
    "an": "a",
    "×": "x",
    "−": "-",
    "–": "-",
    "*": "x",
    "dado": "die",
    "tärning": "die",
    "cards": "card",
    "materiali": "materiale",
}
