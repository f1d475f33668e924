"""Barndomen's mined puzzles: the last rounds of a game, with the threats to come known."""

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.board import PLAY, SHOW
from ludoteca.games.barndomen.engine.cards import NO_CARD
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.game import Barndomen, restore
from ludoteca.learning.exercise import Failure
from ludoteca.learning.mined_puzzles import MinedPuzzle, PuzzleRules


class BarndomenPuzzleRules(PuzzleRules):
    task = Text("Make every child safe!")
    about = Text(
        "Each puzzle is the last rounds of a game. You know which threats come next, and Owl and Hedgehog "
        "will play every card that a threat asks for."
    )
    failure = Failure("hopeless", Text("Too few threats are left to make every child safe."))

    def cards_from(self, sheet: Json) -> Barndomen:
        return restore({"cards": sheet, "rules": {}})

    def game_of(self, cards: Barndomen, position: Json) -> Barndomen:
        return cards.beginning_in(position)

    def reply(self, state: BarndomenState) -> str:
        """They play all that the threat asks for, and leave every vote to the player."""
        board, player = state.board, state.players[state.board.mover]
        if board.phase == SHOW:
            return state.notation(state.legal_moves()[0])
        if board.phase != PLAY:
            return "abstain"
        needs, resources = board.cards.threats[board.threat].needs, board.cards.resources
        opens = ["open"] if player.open != NO_CARD and needs[resources[player.open].category] else []
        hides = [f"hide {resources[card].face.id}" for card in player.hand if needs[resources[card].category]]
        return ", ".join([*opens, *hides, "done"])

    def goal(self, cards: Barndomen, puzzle: MinedPuzzle) -> Text:
        return Text("Your team plays every card that fits.")

    def clue(self, cards: Barndomen, puzzle: MinedPuzzle) -> Text:
        if puzzle.key_move.startswith("place "):
            return Text("Which child’s bonus would help against the threats to come?")
        if puzzle.key_move == "done":
            return Text("Sometimes it is best to play nothing, and keep your cards.")
        return Text("Count what the last threat needs, and keep those cards. Pay with the others.")
