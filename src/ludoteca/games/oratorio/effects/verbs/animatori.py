"""The verbs that act on Animatori."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Outlook, punch
from ludoteca.games.oratorio.effects.verbs.bases import AnimatoreVerb
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import EVERYONE, Step
from ludoteca.games.oratorio.engine.pending import Task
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

    def act_on(self, duel: Duel, seat: int, animatore: Animatore, amount: int) -> None:
        duel.change_bs(animatore, -amount)

    def finish(self, duel: Duel) -> None:
        knock_out_the_worn(duel)

    def worth_to_its_club(self, look: Outlook, animatore: Animatore, amount: int) -> float:
        return -look.harm(animatore, amount)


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

    def act_on(self, duel: Duel, seat: int, animatore: Animatore, amount: int) -> None:
        duel.change_bs(animatore, amount)

    def worth_to_its_club(self, look: Outlook, animatore: Animatore, amount: int) -> float:
        card = look.card(animatore.piece)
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

    def options(self, duel: Duel, task: Task, step: Step) -> list[int]:
        has_room = duel.board.clubs[task.seat].free_animatore_slot() != EMPTY
        return super().options(duel, task, step) if has_room else []

    def act_on(self, duel: Duel, seat: int, animatore: Animatore, amount: int) -> None:
        if animatore.seat() == seat or duel.board.clubs[seat].free_animatore_slot() == EMPTY:
            return
        duel.leave(animatore)
        stolen = duel.enter(seat, animatore.piece, animatore.bs)
        stolen.rests_through = animatore.rests_through
        stolen.blocked_through = animatore.blocked_through
        duel.log.animatore("stole_animatore", stolen)

    def worth_to_its_club(self, look: Outlook, animatore: Animatore, amount: int) -> float:
        if look.mine.free_animatore_slot() == EMPTY:
            return 0.0
        return look.card(animatore.piece).ko_loss() - 2.0 * look.presence(animatore) - 0.2 * animatore.bs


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

    def act_on(self, duel: Duel, seat: int, animatore: Animatore, amount: int) -> None:
        board = duel.board
        animatore.blocked_through = board.turn + (2 if animatore.seat() == board.active else 1)
        duel.log.animatore("blocked", animatore)

    def worth_to_its_club(self, look: Outlook, animatore: Animatore, amount: int) -> float:
        already = animatore.blocked_through > look.board.turn
        return 0.0 if already else -0.45 * punch(look.card(animatore.piece))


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

    def act_on(self, duel: Duel, seat: int, animatore: Animatore, amount: int) -> None:
        holding = duel.holdings[animatore.seat()]
        if holding.has_room():
            duel.leave(animatore)
            holding.add_openly(animatore.piece)
            duel.log.animatore("returned", animatore)

    def worth_to_its_club(self, look: Outlook, animatore: Animatore, amount: int) -> float:
        card = look.card(animatore.piece)
        return (card.bs - animatore.bs) * (0.3 + card.ko_loss() / 100) - 0.4 * look.presence(animatore)
