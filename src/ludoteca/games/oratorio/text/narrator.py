"""The narrator's three jobs, each handed to its module."""

from collections.abc import Sequence

from ludoteca.core.events import Json
from ludoteca.games.oratorio.engine.view import OratorioView
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text import prompts
from ludoteca.games.oratorio.text.events import Story
from ludoteca.locale import Translator


class Narrator:
    def __init__(self, game: Oratorio, names: Sequence[str], translate: Translator) -> None:
        self._translate = translate
        self._story = Story(game.cards, names, translate)

    def tell(self, event: Json) -> str:
        return self._story.line(event)

    def question(self, view: OratorioView) -> str:
        return prompts.question(view, self._translate)

    def move_label(self, view: OratorioView, move: int) -> str:
        return prompts.move_label(view, move, self._translate)
