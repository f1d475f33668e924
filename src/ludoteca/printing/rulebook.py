"""What a rulebook is made of."""

from dataclasses import dataclass

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.locale import Translator


@dataclass(frozen=True)
class Passage:
    text: Text | str
    # The rules and rulings that it tells, by their ids in the manual, with spaces between.
    tells: str = ""
    title: Text | str = ""
    picture: str = ""

    def said(self, translate: Translator) -> Json:
        words = {"text": translate.say(self.text), "title": translate.say(self.title)}
        return words | ({"picture": self.picture} if self.picture else {})


@dataclass(frozen=True)
class Section:
    id: str
    title: Text | str
    passages: tuple[Passage, ...]
    numbered: bool = False
    # Decided by us, and not by the game's rules.
    ours: bool = False

    def said(self, translate: Translator) -> Json:
        return {
            "id": self.id,
            "title": translate.say(self.title),
            "passages": [passage.said(translate) for passage in self.passages],
            "numbered": self.numbered,
            "ours": self.ours,
        }


@dataclass(frozen=True)
class Rulebook:
    title: str
    tagline: Text
    players: int
    sections: tuple[Section, ...]
    # The two sides of the reference card.
    reference: tuple[Section, Section]
    # For the classroom.
    questions: tuple[Section, ...] = ()
