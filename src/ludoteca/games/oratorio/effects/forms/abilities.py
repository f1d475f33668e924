"""The kinds of ability: when its steps happen, or what else it says of its card."""

from dataclasses import replace
from typing import Final, NamedTuple

from ludoteca.core.text import Text
from ludoteca.games.oratorio.effects.syntax import Form
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.groups import BOTH, MINE, THEIRS


class Trigger(NamedTuple):
    trigger: int
    event: int = fx.ENTERS
    side: int = MINE


_TRIGGERS: Final = [
    Form("on_entry", "on entry", Text("when it enters play"), meaning=Trigger(fx.ON_ENTRY)),
    Form("on_attack", "on attack", Text("when it attacks"), meaning=Trigger(fx.ON_ATTACK)),
    Form("on_attacked", "on attacked", Text("when it is attacked"), meaning=Trigger(fx.ON_ATTACKED)),
    Form("on_ko", "on ko", Text("when it is knocked out"), meaning=Trigger(fx.ON_KO)),
    Form("on_leaving", "on leaving", Text("when it leaves play"), meaning=Trigger(fx.ON_EVENT, fx.LEAVES)),
    Form("on_turn_start", "on turn start", Text("as your turn starts"), meaning=Trigger(fx.ON_TURN_START)),
    Form(
        "on_turn_end",
        "on turn end",
        Text("at the end of your turn"),
        meaning=Trigger(fx.ON_EVENT, fx.TURN_ENDS),
    ),
    Form(
        "on_their_turn_start",
        "on opponent's turn start",
        Text("as the opponent’s turn starts"),
        meaning=Trigger(fx.ON_EVENT, fx.TURN_STARTS, THEIRS),
    ),
    Form(
        "on_their_turn_end",
        "on opponent's turn end",
        Text("at the end of the opponent’s turn"),
        meaning=Trigger(fx.ON_EVENT, fx.TURN_ENDS, THEIRS),
    ),
    Form(
        "on_every_turn_start",
        "on every turn start",
        Text("as every turn starts"),
        meaning=Trigger(fx.ON_EVENT, fx.TURN_STARTS, BOTH),
    ),
    Form(
        "on_every_turn_end",
        "on every turn end",
        Text("at the end of every turn"),
        meaning=Trigger(fx.ON_EVENT, fx.TURN_ENDS, BOTH),
    ),
    Form(
        "when_enters",
        "when who=WATCHED enters",
        Text("when {who} enters play"),
        meaning=Trigger(fx.ON_EVENT, fx.ENTERS),
    ),
    Form(
        "when_leaves",
        "when who=WATCHED leaves",
        Text("when {who} leaves play"),
        meaning=Trigger(fx.ON_EVENT, fx.LEAVES),
    ),
    Form(
        "when_ko",
        "when who=WATCHED is ko",
        Text("when {who} is knocked out"),
        meaning=Trigger(fx.ON_EVENT, fx.KNOCKED_OUT),
    ),
    Form(
        "when_attacks",
        "when who=WATCHED attacks",
        Text("when {who} attacks"),
        meaning=Trigger(fx.ON_EVENT, fx.ATTACKS),
    ),
    Form(
        "when_attacked",
        "when who=WATCHED is attacked",
        Text("when {who} is attacked"),
        meaning=Trigger(fx.ON_EVENT, fx.IS_ATTACKED),
    ),
    Form(
        "when_damaged",
        "when who=WATCHED is damaged",
        Text("when {who} loses BS"),
        meaning=Trigger(fx.ON_EVENT, fx.IS_DAMAGED),
    ),
    Form(
        "when_healed",
        "when who=WATCHED is healed",
        Text("when {who} regains BS"),
        meaning=Trigger(fx.ON_EVENT, fx.IS_HEALED),
    ),
    Form(
        "when_knocks_out",
        "when who=WATCHED knocks out",
        Text("when {who} knocks out its target"),
        meaning=Trigger(fx.ON_EVENT, fx.KNOCKS_OUT),
    ),
    Form(
        "when_thing_enters",
        "when thing=ONE_THING enters",
        Text("when {thing} comes into play"),
        meaning=Trigger(fx.ON_EVENT, fx.ENTERS),
    ),
    Form(
        "when_thing_leaves",
        "when thing=ONE_THING leaves",
        Text("when {thing} is taken out of play"),
        meaning=Trigger(fx.ON_EVENT, fx.LEAVES),
    ),
    Form(
        "when_fires",
        "when thing=ONE_THING fires",
        Text("when {thing} fires"),
        meaning=Trigger(fx.ON_EVENT, fx.FIRES),
    ),
    Form(
        "when_you_play",
        "when you play [a] WHAT",
        Text("when you play {what}"),
        meaning=Trigger(fx.ON_EVENT, fx.IS_PLAYED),
    ),
    Form(
        "when_they_play",
        "when opponent plays [a] WHAT",
        Text("when the opponent plays {what}"),
        meaning=Trigger(fx.ON_EVENT, fx.IS_PLAYED, THEIRS),
    ),
    Form(
        "when_you_gain",
        "when you gain Bambini",
        Text("when you gain Bambini"),
        meaning=Trigger(fx.ON_EVENT, fx.GAINS),
    ),
    Form(
        "when_they_gain",
        "when opponent gains Bambini",
        Text("when the opponent gains Bambini"),
        meaning=Trigger(fx.ON_EVENT, fx.GAINS, THEIRS),
    ),
    Form(
        "when_you_lose",
        "when you lose Bambini",
        Text("when you lose Bambini"),
        meaning=Trigger(fx.ON_EVENT, fx.LOSES),
    ),
    Form(
        "when_they_lose",
        "when opponent loses Bambini",
        Text("when the opponent loses Bambini"),
        meaning=Trigger(fx.ON_EVENT, fx.LOSES, THEIRS),
    ),
    Form(
        "when_you_draw",
        "when you draw",
        Text("when an effect makes you draw"),
        meaning=Trigger(fx.ON_EVENT, fx.DRAWS),
    ),
    Form(
        "when_they_draw",
        "when opponent draws",
        Text("when an effect makes the opponent draw"),
        meaning=Trigger(fx.ON_EVENT, fx.DRAWS, THEIRS),
    ),
    Form(
        "when_you_roll",
        "when you roll a die",
        Text("when you roll a die"),
        meaning=Trigger(fx.ON_EVENT, fx.ROLLS),
    ),
    Form(
        "when_they_roll",
        "when opponent rolls a die",
        Text("when the opponent rolls a die"),
        meaning=Trigger(fx.ON_EVENT, fx.ROLLS, THEIRS),
    ),
]
# What the first triggers say on a card that is no Animatore.
FOR_THE_CLUB: Final = {
    "on_attack": Text("when you attack"),
    "on_attacked": Text("when the opponent attacks"),
    "on_ko": Text("when one of your Animatori is knocked out"),
}

_HEAD: Final = "<, LIMIT> <, if CONDITION>"
ABILITY: Final = [
    Form("on_use", "<if CONDITION :> STEPS", Text("when it is used"), meaning=Trigger(fx.ON_USE)),
    Form("while_in_play", "while in play <, if CONDITION> : MODIFIERS", Text("while it is in play")),
    *(replace(one, pattern=f"{one.pattern} {_HEAD} : STEPS") for one in _TRIGGERS[:7]),
    Form(
        "activated",
        f"activated {_HEAD} <, pay COSTS> : STEPS",
        Text("when you choose to use it"),
        meaning=Trigger(fx.ACTIVATED),
    ),
    *(replace(one, pattern=f"{one.pattern} {_HEAD} : STEPS") for one in _TRIGGERS[7:]),
    Form("to_play", "to play : COSTS", Text("to play this card, {costs}"), meaning=Trigger(fx.TO_PLAY)),
    Form("to_attack", "to attack : COSTS", Text("to attack with it, {costs}"), meaning=Trigger(fx.TO_ATTACK)),
    Form("play_only_if", "play only if CONDITION", Text("play this card only {condition}")),
    Form("only_on", "only on ids=NAMES", Text("only on {ids}")),
]
LIMIT: Final = [
    Form("once_a_turn", "once a turn", Text("once a turn"), meaning=fx.ONCE_A_TURN),
    Form("once_a_game", "once a game", Text("once a game"), meaning=fx.ONCE_A_GAME),
]
