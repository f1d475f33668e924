"""What a card can change for as long as it stays, or for a while: a boon on Animatori, or a club's rule."""

from dataclasses import replace
from typing import Final, NamedTuple

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.effects.syntax import Form
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.groups import BOTH, MINE, THEIRS
from ludoteca.games.oratorio.engine.verb import NO_TEXT


class Change(NamedTuple):
    subject: int
    # To the bots, for one turn: for each 1 that it adds, or else for the whole. One point is one Bambino.
    worth: float
    sign: int = 1
    times: int = 1
    verb: str = ""
    side: int = MINE


BOON: Final = [
    Form(
        "more_damage",
        "attack + n=1..200",
        Plural("{who} does {n} more damage", "{who} do {n} more damage"),
        meaning=Change(fx.ATTACK, 0.5),
    ),
    Form(
        "less_damage",
        "attack - n=1..200",
        Plural("{who} does {n} less damage", "{who} do {n} less damage"),
        meaning=Change(fx.ATTACK, 0.5, sign=-1),
    ),
    Form(
        "times_damage",
        "attack x times=2..3",
        Plural("{who} does {times} as much damage", "{who} do {times} as much damage"),
        meaning=Change(fx.ATTACK, 12.0),
    ),
    Form(
        "shield",
        "shield + n=1..200",
        Plural("{who} takes {n} less damage from attacks", "{who} take {n} less damage from attacks"),
        meaning=Change(fx.SHIELD, 0.5),
    ),
    Form(
        "weakness",
        "shield - n=1..200",
        Plural("{who} takes {n} more damage from attacks", "{who} take {n} more damage from attacks"),
        meaning=Change(fx.SHIELD, 0.5, sign=-1),
    ),
    Form(
        "half_damage",
        "half damage",
        Plural("{who} takes half damage from attacks", "{who} take half damage from attacks"),
        meaning=Change(fx.HALF_DAMAGE, 8.0),
    ),
    Form(
        "immune",
        "immune",
        Plural("{who} cannot be damaged", "{who} cannot be damaged"),
        meaning=Change(fx.IMMUNE, 16.0),
    ),
    Form(
        "more_bs",
        "BS + n=1..200",
        Plural("{who} has {n} more BS", "{who} have {n} more BS"),
        meaning=Change(fx.MORE_BS, 0.25),
    ),
    Form(
        "less_bs",
        "BS - n=1..200",
        Plural("{who} has {n} less BS", "{who} have {n} less BS"),
        meaning=Change(fx.MORE_BS, 0.25, sign=-1),
    ),
    Form(
        "loses_bs",
        "loses n=1..200 each turn",
        Plural(
            "{who} loses {n} BS as each of its turns starts",
            "{who} lose {n} BS as each of their turns starts",
        ),
        meaning=Change(fx.BS_EACH_TURN, 0.7, sign=-1),
    ),
    Form(
        "regains_bs",
        "regains n=1..200 each turn",
        Plural(
            "{who} regains {n} BS as each of its turns starts",
            "{who} regain {n} BS as each of their turns starts",
        ),
        meaning=Change(fx.BS_EACH_TURN, 0.35),
    ),
    Form(
        "cheaper",
        "cost - n=1..3 <for TYPES>",
        Plural(
            "{who} attacks for {price} less, but never for under 1",
            "{who} attack for {price} less, but never for under 1",
        ),
        meaning=Change(fx.COST, -4.0, sign=-1),
    ),
    Form(
        "dearer",
        "cost + n=1..3",
        Plural("{who} needs {price} more to attack", "{who} need {price} more to attack"),
        meaning=Change(fx.COST, -4.0),
    ),
    Form(
        "free",
        "free attack",
        Plural("{who} attacks for free", "{who} attack for free"),
        meaning=Change(fx.COST, 7.0, times=0),
    ),
    Form(
        "guard",
        "guard",
        Plural("{rival} must attack {who}", "{rival} must attack {who}"),
        meaning=Change(fx.GUARD, 4.0),
    ),
    Form(
        "hidden",
        "hidden",
        Plural("{who} cannot be attacked", "{who} cannot be attacked"),
        meaning=Change(fx.HIDDEN, 10.0),
    ),
    Form(
        "untouchable",
        "untouchable",
        Plural("{who} is safe from the other club’s effects", "{who} are safe from the other club’s effects"),
        meaning=Change(fx.UNTOUCHABLE, 4.0),
    ),
    Form(
        "unblockable",
        "unblockable",
        Plural("{who} cannot be blocked", "{who} cannot be blocked"),
        meaning=Change(fx.UNBLOCKABLE, 1.5),
    ),
    Form(
        "last_stand",
        "last stand",
        Plural("{who} keeps 10 BS instead of its first K.O.", "{who} keep 10 BS instead of their first K.O."),
        meaning=Change(fx.LAST_STAND, 12.0),
    ),
    Form(
        "second_attack",
        "second attack",
        Plural("{who} may attack twice a turn", "{who} may attack twice a turn"),
        meaning=Change(fx.SECOND_ATTACK, 10.0),
    ),
    Form(
        "cannot_attack",
        "cannot attack",
        Plural("{who} cannot attack", "{who} cannot attack"),
        meaning=Change(fx.CANNOT_ATTACK, -11.0),
    ),
    Form(
        "sneak",
        "sneak",
        Plural(
            "{who} may attack the Bambini even when the gate is shut",
            "{who} may attack the Bambini even when the gate is shut",
        ),
        meaning=Change(fx.SNEAK, 6.0),
    ),
    Form(
        "pierce",
        "pierce",
        Plural(
            "{who} ignores all that would lessen its damage",
            "{who} ignore all that would lessen their damage",
        ),
        meaning=Change(fx.PIERCE, 3.0),
    ),
    Form(
        "unstoppable",
        "unstoppable",
        Plural(
            "{who} attacks with no Gioco or Reazione in answer",
            "{who} attack with no Gioco or Reazione in answer",
        ),
        meaning=Change(fx.UNSTOPPABLE, 4.0),
    ),
    Form(
        "silenced",
        "silenced",
        Plural("{who} has no Passiva", "{who} have no Passiva"),
        meaning=Change(fx.SILENCED, -4.0),
    ),
    Form(
        "cheaper_ko",
        "ko - n=1..200",
        Plural("{who} costs {n} fewer Bambini at a K.O.", "{who} cost {n} fewer Bambini at a K.O."),
        meaning=Change(fx.KO_LOSS, -0.3, sign=-1),
    ),
    Form(
        "dearer_ko",
        "ko + n=1..200",
        Plural("{who} costs {n} more Bambini at a K.O.", "{who} cost {n} more Bambini at a K.O."),
        meaning=Change(fx.KO_LOSS, -0.3),
    ),
    Form(
        "times_ko",
        "ko x times=2..3",
        Plural(
            "{who} costs {times} as many Bambini at a K.O.", "{who} cost {times} as many Bambini at a K.O."
        ),
        meaning=Change(fx.KO_LOSS, -6.0),
    ),
    Form(
        "free_ko",
        "free ko",
        Plural("{who} costs no Bambini at a K.O.", "{who} cost no Bambini at a K.O."),
        meaning=Change(fx.KO_LOSS, 5.0, times=0),
    ),
    Form(
        "any_types",
        "any Materiali",
        Plural("{who} may pay with Materiali of any type", "{who} may pay with Materiali of any type"),
        meaning=Change(fx.ANY_TYPES, 3.0),
    ),
]
# With no "for", these are on all of the club's Animatori. The others are on an Animatore's own card.
ON_ALL_FRIENDS: Final = (fx.ATTACK, fx.SHIELD, fx.COST, fx.MORE_BS)

CANNOT: Final = [
    Form("opponent", "opponent cannot", Text("the opponent cannot"), meaning=THEIRS),
    Form("you", "you cannot", Text("you cannot"), meaning=MINE),
    Form("nobody", "nobody can", Text("nobody can"), meaning=BOTH),
]


def _of_verbs() -> list[Form]:
    forms = []
    for name, verb in VERBS.items():
        if verb.plus_text is not NO_TEXT:
            plus = Change(fx.ONE_VERB, 3.0 / verb.unit.scale, verb=name)
            forms.append(
                Form(f"{name}_plus", f"{name} + n=1..{verb.unit.most_added}", verb.plus_text, meaning=plus)
            )
            forms.append(
                Form(
                    f"{name}_times", f"{name} x times=2..3", verb.times_text, meaning=plus._replace(worth=6.0)
                )
            )
    return forms


RULE: Final = [
    Form(
        "cannot_play",
        "CANNOT play WHAT",
        Text("{cannot} play {plural}"),
        meaning=Change(fx.CANNOT_PLAY, -15.0),
    ),
    Form(
        "cannot_fire",
        "CANNOT fire Giochi",
        Text("{cannot} fire Giochi"),
        meaning=Change(fx.CANNOT_FIRE, -15.0),
    ),
    Form("cannot_heal", "CANNOT heal", Text("{cannot} restore BS"), meaning=Change(fx.CANNOT_HEAL, -4.0)),
    Form(
        "cannot_gain",
        "CANNOT gain Bambini",
        Text("{cannot} gain Bambini"),
        meaning=Change(fx.CANNOT_GAIN, -4.0),
    ),
    Form("cannot_draw", "CANNOT draw", Text("{cannot} draw cards"), meaning=Change(fx.CANNOT_DRAW, -16.0)),
    Form(
        "gate_shield",
        "gate shield + n=1..990",
        Text("attacks on your gate do {n} less damage"),
        meaning=Change(fx.GATE_SHIELD, 0.2),
    ),
    Form(
        "more_stock",
        "stock + n=1..3",
        Plural("you may stock one more Materiale a turn", "you may stock {n} more Materiali a turn"),
        meaning=Change(fx.MORE_STOCK, 3.0),
    ),
    Form(
        "more_imprevisti",
        "Imprevisti + n=1..3",
        Plural(
            "you may play one more Imprevisto in your turn", "you may play {n} more Imprevisti in your turn"
        ),
        meaning=Change(fx.MORE_IMPREVISTI, 4.0),
    ),
    Form(
        "quick_giochi",
        "Giochi at once",
        Text("you may activate {giochi} without waiting a turn"),
        meaning=Change(fx.QUICK_GIOCHI, 5.0),
    ),
    Form(
        "less_stock",
        "opponent stock - n=1..2",
        Plural(
            "the opponent may stock one Materiale less a turn",
            "the opponent may stock {n} Materiali less a turn",
        ),
        meaning=Change(fx.MORE_STOCK, 3.0, sign=-1, side=THEIRS),
    ),
    Form(
        "protect",
        "protect what=KINDS",
        Text("{protected} is safe from the opponent’s effects"),
        meaning=Change(fx.PROTECTED, 2.0),
    ),
    *_of_verbs(),
    Form(
        "everything_plus",
        "everything + n=1..6",
        Plural(
            "{effects} are stronger by {tens} BS or Bambini, or by one card or Materiale",
            "{effects} are stronger by {tens} BS or Bambini, or by {n} cards or Materiali",
        ),
        meaning=Change(fx.EVERYTHING, 7.0),
    ),
    Form(
        "everything_times",
        "everything x times=2..3",
        Text("{effects} do {times} as much for you"),
        meaning=Change(fx.EVERYTHING, 14.0),
    ),
]

EACH: Final = "<for each each=COUNTED> <up to most=1..990>"
MODIFIER: Final = [*(replace(boon, pattern=f"{boon.pattern} <for SCOPE> {EACH}") for boon in BOON), *RULE]

DURATION: Final = [
    Form("this_turn", "this turn", Text("until the end of the turn"), meaning=fx.THIS_TURN),
    Form("until_your_turn", "until your next turn", Text("until your next turn"), meaning=fx.UNTIL_MY_TURN),
    Form("in_your_next_turn", "in your next turn", Text("in your next turn"), meaning=fx.IN_MY_NEXT_TURN),
    Form(
        "in_their_next_turn",
        "in opponent's next turn",
        Text("in the opponent’s next turn"),
        meaning=fx.IN_THEIR_NEXT_TURN,
    ),
    Form("turns", "for n=1..9 turns", Plural("for one turn", "for {n} turns"), meaning=fx.SOME_TURNS),
    Form("one_attack", "for one attack", Text("at the next attack"), meaning=fx.ONE_ATTACK),
    Form("for_good", "for good", Text("from now on"), meaning=fx.FOR_GOOD),
]
MOMENT: Final = [
    Form("turn_end", "at turn end", Text("at the end of the turn"), meaning=fx.THIS_TURN),
    Form("after_the_damage", "after the damage", Text("after the damage"), meaning=fx.ONE_ATTACK),
    Form("next_turn", "next turn", Text("as your next turn starts"), meaning=fx.IN_MY_NEXT_TURN),
    Form(
        "each_turn",
        "each turn for n=2..9 turns",
        Text("as each of your next {n} turns starts"),
        meaning=fx.SOME_TURNS,
    ),
]
