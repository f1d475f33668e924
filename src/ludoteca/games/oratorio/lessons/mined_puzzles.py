"""Oratorio's mined puzzles: one turn to win in, against a rival with no hidden card."""

import json

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.oratorio.card_sheet import card_set_from_text
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.lessons.positions import game_at
from ludoteca.learning.exercise import TURN_IS_OVER, WIN_NOW
from ludoteca.learning.mined_puzzles import MinedPuzzle, PuzzleRules


class OratorioPuzzleRules(PuzzleRules):
    task = WIN_NOW
    about = Text("Each puzzle is the last turn of a game of {game}. Can you find the way?", game="Oratorio")
    failure = TURN_IS_OVER

    def cards_from(self, sheet: Json) -> CardSet:
        return card_set_from_text(json.dumps(sheet, ensure_ascii=False))

    def game_of(self, cards: CardSet, position: Json) -> Oratorio:
        return game_at(cards, position)

    def reply(self, state: OratorioState) -> str:
        """The solution holds against any."""
        return state.notation(state.legal_moves()[0])

    def goal(self, cards: CardSet, puzzle: MinedPuzzle) -> Text:
        return Text("Owl has {n} Bambini left. You need no luck.", n=puzzle.position["clubs"][1]["bambini"])

    def clue(self, cards: CardSet, puzzle: MinedPuzzle) -> Text:
        verb, *words = puzzle.key_move.partition(",")[0].split()
        if verb == "attack":
            return Text("Who attacks whom, in which order, and who pays with what?")
        if verb == "next":
            return Text("Not every card that you can play will help.")
        if verb == "stock":
            return Text("Which Materiali will your attacks need?")
        if verb == "choose":
            return Text("When a card lets you choose, think of your attacks first.")
        if card := cards.by_id.get(words[0]):
            return Text("Look closely at this card: {card}.", card=card.name)
        return Text("Look closely at the cards that you have in play.")
