"""Cards as the engine knows them.

A *card* is its place in the set. A *piece* is one copy in a game: the card, with its first owner in the
lowest bit, so that a stolen card finds its way to the right Scarti (OR15).
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ludoteca.core.text import Words
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.effect import ON_ATTACKED, ON_USE, Ability, Condition, Effect, Modifier
from ludoteca.games.oratorio.engine.groups import ANY_CARD, Group

if TYPE_CHECKING:
    from ludoteca.games.oratorio.effects.syntax import Node

EMPTY: Final = -1

ANIMATORE: Final = 0
MATERIALE: Final = 1
GIOCO: Final = 2
LUOGO: Final = 3
TEMA: Final = 4
IMPREVISTO: Final = 5

MANOVALANZA: Final = 0
RESPONSABILE: Final = 1
BOSS: Final = 2

# Effects pick cards by trait: one bit for each kind, Carica, Ruolo, type of Materiale and place, one for
# Reazioni, and one for each type in the cost of an attack.
FIRST_CARICA_BIT: Final = 6
FIRST_RUOLO_BIT: Final = 9
FIRST_TYPE_BIT: Final = 15
FIRST_PLACE_BIT: Final = 19
REAZIONE_BIT: Final = 21
FIRST_COST_BIT: Final = 22

DECK_SIZE: Final = 50
MOST_COPIES: Final = 3
MOST_RESPONSABILI: Final = 6
MOST_BOSSES: Final = 2
MOST_OF_CARICA: Final = {RESPONSABILE: MOST_RESPONSABILI, BOSS: MOST_BOSSES}


class Card:
    def __init__(self, index: i64, card_id: str, kind: i64, name: Words, picture: str) -> None:
        self.index = index
        self.id = card_id
        self.kind = kind
        self.name = name
        self.picture = picture
        self.flavour = Words({})
        self.free_text = Words({})
        # Its set's `namesakes`, for its rules text.
        self.namesakes: dict[str, Card] = {}
        self.traits: i64 = 1 << kind
        self.abilities: list[Ability] = []
        self.modifiers: list[Modifier] = []
        self.requirement: Condition | None = None
        self.hosts: Group | None = None
        # Its `effect` and `attack_effect` as they are written, and the names of the cards that they name.
        self.syntax: list[Node] = []
        self.attack_syntax: list[Node] = []
        self.named: dict[str, Words] = {}
        # Whether it needs more than the basic moves and facts (`BASIC_FORMS`).
        self.is_extended = False
        self.looks_at_its_attack = False
        self.triggers: i64 = 0
        # A bit for each subject of its modifiers.
        self.subjects: i64 = 0
        # A Materiale's type, or a Luogo's place: 0 Interno, 1 Esterno.
        self.type: i64 = EMPTY
        self.bs = 0
        self.carica: i64 = EMPTY
        self.ruolo: i64 = EMPTY
        self.attack_name = Words({})
        self.cost: i64 = 0
        self.damage = 0
        self.damage_per_pip = False

    def give(self, effect: Effect) -> None:
        self.abilities += effect.abilities
        self.modifiers += effect.modifiers
        self.requirement = self.requirement or effect.requirement
        self.hosts = self.hosts or effect.hosts
        self.is_extended |= effect.is_extended
        self.looks_at_its_attack |= effect.looks_at_its_attack
        for ability in effect.abilities:
            self.triggers |= 1 << ability.trigger
        for modifier in effect.modifiers:
            self.subjects |= 1 << modifier.subject

    def has_trait(self, trait: i64) -> bool:
        return trait == ANY_CARD or self.traits & trait != 0

    def is_in(self, group: Group) -> bool:
        """Going by what is printed on it."""
        traits = self.traits
        if (group.traits != ANY_CARD and traits & group.traits == 0) or traits & group.barred_traits != 0:
            return False
        if group.cost_traits != ANY_CARD and traits & group.cost_traits == 0:
            return False
        return not group.ids or self.id in group.ids

    def ability_for(self, trigger: i64) -> i64:
        """The index of the first with this trigger, or EMPTY."""
        for index, ability in enumerate(self.abilities):
            if ability.trigger == trigger:
                return index
        return EMPTY

    def fires_by_itself(self) -> bool:
        """Of a Gioco or an Imprevisto: it waits for something."""
        return self.triggers != 0 and self.abilities[0].trigger != ON_USE

    def fires(self, trigger: i64) -> bool:
        return (self.triggers >> trigger) & 1 != 0

    def answers_attacks(self) -> bool:
        """True of a Reazione and of a self-firing Gioco."""
        return self.fires(ON_ATTACKED)

    def is_reazione(self) -> bool:
        return self.kind == IMPREVISTO and self.answers_attacks()

    def answers_every_attack(self) -> bool:
        return self.answers_attacks() and self.abilities[0].condition is None

    def ko_loss(self) -> int:
        """The Bambini who leave at this Animatore's K.O. (O2)."""
        return 40 if self.carica == BOSS else 20 if self.carica == RESPONSABILE else 10

    def type_bits(self) -> int:
        """The types that this card is, or that its attack needs."""
        if self.kind == MATERIALE:
            return 1 << self.type
        return sum(1 << kind for kind in materiali.types_in(self.cost))


def piece_of(card: i64, owner: i64) -> i64:
    return (card << 1) | owner


def owner_of(piece: i64) -> i64:
    return piece & 1
