"""The verbs that act on Animatori."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Evaluator, punch
from ludoteca.games.oratorio.effects.verbs.bases import AnimatoreVerb
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.effect import EVERYONE, Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import knock_out_the_worn
from ludoteca.games.oratorio.engine.verb import (
    AGGRESSIVE,
    DAMAGES,
    NO_AMOUNT,
    NO_TAGS,
    POINTS,
    RECRUITS,
    RESTORES,
    RETURNS,
    Force,
)


class Damage(AnimatoreVerb):
    name = "damage"
    number = 0
    pattern = "damage WHO N"
    unit = POINTS
    text = Text("{who} loses {n} BS")
    tags = DAMAGES | AGGRESSIVE
    force = Force(harm=1.0)
    deck_worth = 0.13
    question = Text("{card}: choose who loses {n} BS.")
    modifier_text = Text("damage from your effects")

    def helps(self, step: Step, at_enemies: bool) -> bool:
        return at_enemies

    def act_on(self, position: Position, seat: int, animatore: Animatore, amount: int) -> None:
        position.change_bs(animatore, -amount)

    def finish(self, position: Position) -> None:
        knock_out_the_worn(position)

    def worth_to_its_club(self, evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
        return -evaluator.harm(animatore, amount)


class Heal(AnimatoreVerb):
    name = "heal"
    number = 1
    pattern = "heal WHO N"
    unit = POINTS
    text = Text("{who} regains {n} BS")
    tags = RESTORES
    force = Force(help=1.0)
    deck_worth = 0.07
    question = Text("{card}: choose who regains {n} BS.")
    modifier_text = Text("your healing")

    def helps(self, step: Step, at_enemies: bool) -> bool:
        return step.aim != EVERYONE and not at_enemies

    def act_on(self, position: Position, seat: int, animatore: Animatore, amount: int) -> None:
        position.change_bs(animatore, amount)

    def worth_to_its_club(self, evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
        card = evaluator.card(animatore.piece)
        return min(amount, card.bs - animatore.bs) * (0.3 + card.ko_loss() / 100)


class StealAnimatore(AnimatoreVerb):
    name = "steal_animatore"
    number = 15
    pattern = "steal WHO"
    unit = NO_AMOUNT
    text = Text("{who} joins your club")
    tags = RECRUITS
    force = Force(help=3.0)
    deck_worth = 12.0
    question = Text("{card}: choose who joins your club.")

    def misuse(self, at_enemies: bool) -> tuple[Text, Text] | None:
        if at_enemies:
            return None
        cause = Text("Only the opponent's Animatori can be stolen.")
        return cause, Text('Use "{words}".', words="steal an enemy")

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        has_room = position.board.clubs[task.seat].free_animatore_slot() != EMPTY
        return super().options(position, task, step) if has_room else []

    def act_on(self, position: Position, seat: int, animatore: Animatore, amount: int) -> None:
        if animatore.seat() == seat or position.board.clubs[seat].free_animatore_slot() == EMPTY:
            return
        position.leave(animatore)
        stolen = position.enter(seat, animatore.piece, animatore.bs)
        stolen.rests_through = animatore.rests_through
        stolen.blocked_through = animatore.blocked_through
        position.log.animatore("stole_animatore", stolen)

    def worth_to_its_club(self, evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
        if evaluator.mine.free_animatore_slot() == EMPTY:
            return 0.0
        return (
            evaluator.card(animatore.piece).ko_loss()
            - 2.0 * evaluator.presence(animatore)
            - 0.2 * animatore.bs
        )


class Block(AnimatoreVerb):
    """It cannot attack until its owner's next turn has ended (OR14)."""

    name = "block"
    number = 20
    pattern = "block WHO"
    unit = NO_AMOUNT
    text = Text("{who} is blocked")
    tags = NO_TAGS
    force = Force(help=3.0)
    deck_worth = 1.5
    question = Text("{card}: choose who is blocked.")

    def act_on(self, position: Position, seat: int, animatore: Animatore, amount: int) -> None:
        board = position.board
        animatore.blocked_through = board.turn + (2 if animatore.seat() == board.active else 1)
        position.log.animatore("blocked", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
        already = animatore.blocked_through > evaluator.board.turn
        return 0.0 if already else -0.45 * punch(evaluator.card(animatore.piece))


class Return(AnimatoreVerb):
    name = "return"
    number = 21
    pattern = "return WHO"
    unit = NO_AMOUNT
    text = Text("{who} goes back to hand")
    tags = RETURNS
    force = Force()
    deck_worth = 1.0
    question = Text("{card}: choose who goes back to hand.")

    def act_on(self, position: Position, seat: int, animatore: Animatore, amount: int) -> None:
        player = position.players[animatore.seat()]
        if player.has_room():
            position.leave(animatore)
            player.add_openly(animatore.piece)
            position.log.animatore("returned", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
        card = evaluator.card(animatore.piece)
        return (card.bs - animatore.bs) * (0.3 + card.ko_loss() / 100) - 0.4 * evaluator.presence(animatore)
