"""Which card set a shared or imported deck was made with."""

import re
from dataclasses import dataclass

from ludoteca.card_sets.errors import UnplayableSet
from ludoteca.card_sets.user_cards import BUILT_IN, UserCards
from ludoteca.core.errors import BadDeck
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.decks.codes import code_in, link_query, read_share_code, set_mark, set_mark_in
from ludoteca.games.oratorio.decks.opened import cards_of


@dataclass(frozen=True)
class Origin:
    """What a link, a code or an exported list says of its deck, besides the cards."""

    title: str = ""
    # In the browser where the deck was made.
    set_id: str = ""
    set_name: str = ""
    code: str | None = None

    @classmethod
    def of(cls, text: str) -> "Origin":
        if (code := code_in(text)) is not None:
            query = link_query(text)
            return cls(query.get("name", ""), query.get("cards", ""), query.get("set", ""), code)
        title = re.match(r"\s*# (?!cards:)(.*)", text)
        own = re.search(r"(?m)^# cards: (.{1,200}) \((\w+)\)\s*$", text)
        return cls(title[1] if title else "", own[2] if own else "", own[1] if own else "")

    @property
    def mark(self) -> int | None:
        return set_mark_in(self.code) if self.code else None

    @property
    def names_a_set(self) -> bool:
        return bool(self.set_id) or self.mark is not None

    def its_set(self, user_cards: UserCards) -> str | None:
        """Its id here: the very set, one with the same cards, a version of it, or one of that name."""
        own = user_cards.sets.names("oratorio")
        if self.set_id in (*own, BUILT_IN):
            return self.set_id
        # Its designer, its readers and a room's players each know a shared set by another id.
        related = [set_id for set_id in user_cards.sets.related(self.set_id) if set_id in own]
        named = related or [set_id for set_id, name in own.items() if name == self.set_name]
        if self.code and (self.set_name or self.mark is not None):
            # A set that differs from the built-in one only in its pictures has no mark.
            mark = set_mark(built_in_set()) if self.mark is None else self.mark
            same = (set_id for set_id in (*named, *own) if _mark_of(set_id, user_cards) == mark)
            return next(same, named[0] if named else None)
        if related:
            return related[0]
        if self.code:
            # Such a link has only the id that the set has in another browser.
            named = [set_id for set_id in self.sets_with_its_cards(user_cards) if set_id != BUILT_IN]
        return named[0] if len(named) == 1 else None

    def sets_with_its_cards(self, user_cards: UserCards) -> list[str]:
        fitting = []
        for set_id in (None, *user_cards.sets.names("oratorio")):
            try:
                read_share_code(self.code or "", cards_of(user_cards, set_id))
            except (BadDeck, UnplayableSet):
                continue
            fitting.append(set_id or BUILT_IN)
        return fitting

    def set_is_missing(self, source: object) -> Text | str:
        lacking = Text("{source} was made with a card set that this browser lacks.", source=source)
        return joined(lacking, self.set_name and Text('It is called "{name}".', name=self.set_name[:200]))


def _mark_of(set_id: str, user_cards: UserCards) -> int | None:
    try:
        return set_mark(cards_of(user_cards, set_id))
    except UnplayableSet:
        return None
