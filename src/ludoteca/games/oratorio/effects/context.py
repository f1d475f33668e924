"""What the words at one place in a card's effect can refer to."""

from dataclasses import dataclass

from ludoteca.core.text import Text
from ludoteca.games.oratorio.effects.reader import BadEffect, Lexicon
from ludoteca.games.oratorio.engine.groups import BOTH, IT
from ludoteca.games.oratorio.engine.verb import ANY_TIME


@dataclass
class Context:
    lexicon: Lexicon
    kind: int
    # The card is an Animatore that is still in play.
    has_self: bool = False
    # The card is a Tema whose Gioco has just fired.
    has_a_gioco: bool = False
    # The trigger is a Gioco or an Imprevisto of the opponent's that can still be stopped.
    is_about_to_work: bool = False
    is_in_an_attack_effect: bool = False
    # The trigger is a die that can still be changed.
    has_a_die: bool = False
    # The side that attacks, if an attack is under way, and for the verbs whether its damage is still to come.
    attacker_side: int | None = None
    during: int = ANY_TIME
    # What came before: a card that is "it", cards that are "them", and an amount that is "that many".
    it_aim: int = IT
    it_side: int = BOTH
    it_is_an_animatore: bool = False
    it_is_a_card: bool = False
    it_was_picked: bool = False
    looked_at: str = ""
    looked_side: int = BOTH
    has_done: bool = False
    # How many steps it is inside, and whether one of them puts it off.
    depth: int = 0
    is_later: bool = False

    def require_attack(self) -> int:
        if self.attacker_side is None:
            raise BadEffect(
                Text('There is an attacker and a target only under "on attack" or "on attacked".')
            )
        return self.attacker_side


def require(holds: object, cause: Text, suggestion: Text | str = "") -> None:
    if not holds:
        raise BadEffect(cause, suggestion)
