"""A whole card set."""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.cards import GIOCO, Card
from ludoteca.games.oratorio.engine.effect import ON_EVENT, TO_PLAY
from ludoteca.games.oratorio.engine.groups import MINE
from ludoteca.games.oratorio.engine.moves import play_card


class CardSet:
    """Never changed once made. It pickles as the text of its sheet, from which `rebuild` makes it again."""

    def __init__(self, cards: list[Card], sheet_text: str, rebuild: Callable[[str], "CardSet"]) -> None:
        self.cards: Final = cards
        self.by_id = {card.id: card for card in cards}
        # Read for each card in hand at each decision, so packed tight.
        self.kinds: Final = bytes([card.kind for card in cards])
        self.by_kind = [[card.index for card in cards if card.kind == kind] for kind in range(6)]
        self.quiet_giochi = [
            index for index in self.by_kind[GIOCO] if not cards[index].answers_every_attack()
        ]
        self.first_extra_move: Final = play_card(len(cards))
        self.type_bits = [card.type_bits() for card in cards]
        self.is_extended: Final = any(card.is_extended for card in cards)
        # These let the engine skip what no card of the set does: the events that are waited for, and the
        # subjects that are changed at all, for the opponent, and for a while.
        self.watched: i64 = 0
        self.subjects: i64 = 0
        self.far_subjects: i64 = 0
        self.lasting_subjects: i64 = 0
        self.has_terms_of_play = False
        for card in cards:
            self._count_in(card)
        # Cards with free text, which can be printed but not played.
        self.paper_only: list[Card] = []
        # By type, the Materiale that gives that type its name and picture.
        self.namesakes: dict[str, Card] = {}
        # The words that its effects may use.
        self.lexicon: Any = None
        self.sheet_text = sheet_text
        self._rebuild = rebuild

    def _count_in(self, card: Card) -> None:
        self.subjects |= card.subjects
        self.has_terms_of_play |= (
            card.requirement is not None or card.hosts is not None or card.fires(TO_PLAY)
        )
        for modifier in card.modifiers:
            if modifier.group.side != MINE:
                self.far_subjects |= 1 << modifier.subject
        for ability in card.abilities:
            if ability.trigger == ON_EVENT:
                self.watched |= 1 << ability.event
            for step in ability.program:
                if step.modifier is not None:
                    self.subjects |= 1 << step.modifier.subject
                    self.lasting_subjects |= 1 << step.modifier.subject

    def of(self, piece: i64) -> Card:
        return self.cards[piece >> 1]

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return self._rebuild, (self.sheet_text,)
