"""A whole card set."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.cards import GIOCO, Card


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
        self.type_bits = [card.type_bits() for card in cards]
        # Cards with free text, which can be printed but not played.
        self.paper_only: list[Card] = []
        # By type, the Materiale that gives that type its name and picture.
        self.namesakes: dict[str, Card] = {}
        self.sheet_text = sheet_text
        self._rebuild = rebuild

    def of(self, piece: i64) -> Card:
        return self.cards[piece >> 1]

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return self._rebuild, (self.sheet_text,)
