"""The cells that only a campaign has: lists of cards, house rules, and a picture that is no file."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from ludoteca.campaigns.campaign import CampaignRules, Counts
from ludoteca.core.errors import BadCards, BadSetting
from ludoteca.core.events import Json
from ludoteca.core.house_rules import HouseRule, settle, unusual
from ludoteca.core.text import Text, joined, suggestion
from ludoteca.sheets.cells import Cells, not_a, quoted, too_long
from ludoteca.sheets.limits import MAX_PICTURE_CELL_LENGTH
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Row
from ludoteca.sheets.vocabulary import Vocabulary, key

MOST_COPIES: Final = 50
MOST_PROBLEMS: Final = 5
LONGEST_LIST: Final = 4_000
# A name may hold commas, as "Un, due, tre, stella!" does.
MOST_PARTS_OF_A_NAME: Final = 6
# A count also begins a new entry, as in "3 Sara 2 Luca".
_BETWEEN: Final = re.compile(r"[,;\n]| (?=[0-9]+ ?[x×]? )", re.IGNORECASE)
_COUNTED: Final = re.compile(r"([0-9]{1,9}) ?[x×]?\s+(.+)|(.+?)\s+[x×] ?([0-9]{1,9})", re.IGNORECASE)

# It raises `BadCards`. The app has no means to check a picture.
PictureCheck = Callable[[str], object]


class CardNames:
    """A card goes by its id, or by its name in any language."""

    def __init__(self, faces: Mapping[str, Json]) -> None:
        self.faces = faces
        self._ids: dict[str, set[str]] = defaultdict(set)
        for card, face in faces.items():
            for name in filter(None, face["names"].values()):
                self._ids[key(name) or name].add(card)
        self._ids |= {key(card): {card} for card in faces}

    def ids(self, name: str) -> set[str]:
        return {name} if name in self.faces else self._ids.get(key(name) or name, set())

    def written(self, counts: Counts, language: str) -> str:
        """As a cell."""

        def name_of(card: str) -> str:
            name = self.faces[card]["names"].get(language) or self.faces[card]["name"]
            return name if self.ids(name) == {card} and not _BETWEEN.search(name) else card

        return ", ".join(f"{count} {name_of(card)}" for card, count in counts.items())


class DayCells(Cells):
    def __init__(self, row: Row, vocabulary: Vocabulary, findings: Findings, names: CardNames) -> None:
        super().__init__(row, vocabulary, findings)
        self._names = names

    def cards(self, column: str) -> Counts:
        """Such as "3 Sara, Giorgio"."""
        if len(text := self.text(column)) > LONGEST_LIST:
            self.complain(column, too_long(text, LONGEST_LIST))
            return {}
        parts, counts = [part.strip() for part in _BETWEEN.split(text) if part.strip()], Counter[str]()
        # Each slip costs a search for the nearest name.
        most_problems = len(self._findings.problems) + MOST_PROBLEMS
        while parts and len(self._findings.problems) < most_problems:
            # The shortest first, or "Anna, Maria" could be one card.
            lengths = range(1, min(len(parts), MOST_PARTS_OF_A_NAME) + 1)
            length = next((n for n in lengths if self._entry(", ".join(parts[:n]))[0]), 1)
            ids, name, count = self._entry(", ".join(parts[:length]))
            del parts[:length]
            if not ids:
                known = (each for face in self._names.faces.values() for each in face["names"].values())
                unknown = Text('No card is called "{name}".', name=quoted(name))
                self.complain(column, unknown, suggestion(name, filter(None, known)))
            elif len(ids) > 1:
                cause = Text('Several cards are called "{name}".', name=quoted(name))
                self.complain(column, cause, suggestion("", sorted(ids)))
            elif not 1 <= count <= MOST_COPIES:
                how = Text("Write a whole number from {least} to {most}.", least=1, most=MOST_COPIES)
                self.complain(column, Text("{value} is out of range.", value=count), how)
            else:
                counts[min(ids)] += count
        return dict(counts)

    def checked_picture(self, check: PictureCheck) -> str:
        if len(picture := self.picture()) > MAX_PICTURE_CELL_LENGTH:
            self.complain("picture", too_long(picture, MAX_PICTURE_CELL_LENGTH))
            return ""
        try:
            check(picture)
        except BadCards:
            how = Text('Write one emoji or "portrait" and its features, or leave it empty.')
            self.complain("picture", not_a(self.text("picture"), Text("a picture")), how)
        return picture

    def deck(self, rules: CampaignRules, cards: Any) -> Counts:
        """A ready deck's name, or a list of cards."""
        text = self.required("deck", Text("Write a ready deck’s name, or a list of cards with their counts."))
        deck = rules.ready_deck(cards, text) or self.cards("deck")
        if "deck" not in self.failed and (found := rules.deck_problems(cards, deck)):
            self.complain("deck", joined(*found))
        return deck

    def house_rules(self, known: Sequence[HouseRule]) -> dict[str, int]:
        """Such as "name=150, other". A rule with no value is on."""
        entries = re.findall(r"([^\s,;=:]+)(?:\s*([=:])\s*([^\s,;]*))?", self.text("rules").casefold())
        given = {name: value if sign else "on" for name, sign, value in entries}
        try:
            return unusual(known, settle(known, given))
        except BadSetting as error:
            self.complain("rules", error.reason)
            return {}

    def _entry(self, text: str) -> tuple[set[str], str, int]:
        """The cards that it may mean, its name and its count. A name may begin with a number."""
        if (found := _COUNTED.fullmatch(text)) is None or self._names.ids(text):
            return self._names.ids(text), text, 1
        name = found[2] or found[3]
        return self._names.ids(name), name, int(found[1] or found[4])
