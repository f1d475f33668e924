"""An upper bound on the Bambini that a club can be sure to take this turn. It prunes `sure_win`."""

from typing import Final, final

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, moves
from ludoteca.games.oratorio.engine.board import ACTION, ANIMATORI
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    EMPTY,
    GIOCO,
    IMPREVISTO,
    LUOGO,
    MATERIALE,
    TEMA,
    Card,
)
from ludoteca.games.oratorio.engine.club import ANIMATORE_SLOTS, GIOCO_SLOTS, Animatore
from ludoteca.games.oratorio.engine.effect import Condition, Step
from ludoteca.games.oratorio.engine.legal import MATERIALI_A_TURN
from ludoteca.games.oratorio.engine.pending import STRIKE
from ludoteca.games.oratorio.engine.player import HAND_LIMIT
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.turn import LAST_TURN
from ludoteca.games.oratorio.engine.verb import (
    BOOSTS,
    CANCELS,
    DAMAGES,
    DISARMS,
    DRAWS,
    FETCHES,
    HARMLESS,
    MAY_WIN,
    RECRUITS,
    RESTORES,
    RETURNS,
    UNNUMBERED,
)

NOT_IN_AN_AFTERNOON: Final = (fx.ON_ATTACKED, fx.ON_TURN_START)
# No bound holds for all that an extended card can do. One that `_is_measured` rejects is taken to add this to
# every attack. The bot may overlook a win that needs more, but with no bound its every move would be slow.
EXTENDED_AID: Final = 30


@final
class CardDamage:
    """What one card can add to a winning turn. A die counts as 1, the only roll that is certain."""

    def __init__(self, card: Card, has_entered: bool) -> None:
        steps, is_measured = _steps(card, has_entered), _is_measured(card)
        boosts = [step for step in steps if step.verb.has(BOOSTS)]
        boost = sum([_least(step) for step in boosts if not _grows_with_materiali(step, card)])
        self.hit_a_materiale = sum([one.amount.number for one in boosts if _grows_with_materiali(one, card)])
        raised = sum([max(0, one.plus.usual()) for one in card.modifiers if one.subject == fx.ATTACK])
        self.hit = card.damage + boost if card.kind == ANIMATORE else 0
        # To each attack of its club.
        self.aid = raised if card.kind == ANIMATORE else raised + boost
        self.aid += 0 if is_measured else EXTENDED_AID
        # To Animatori, by effects.
        self.wear = sum([_wear(step) for step in steps if step.verb.has(DAMAGES)])
        self.strengthens = any(one.changes(DAMAGES) or one.subject == fx.EVERYTHING for one in card.modifiers)
        # How many rivals it may take off the field in a way that `wear` does not measure.
        self.removals = sum([_removals(step, card) for step in steps])
        self.recruits = any(step.verb.has(RECRUITS) for step in steps)
        # A card that changes the rules may bar a Reazione.
        self.disarms = not is_measured or any(step.verb.has(DISARMS) for step in steps)
        self.draws = any(step.verb.has(DRAWS) for step in steps)
        self.fetches = any(step.verb.has(FETCHES) and _may_bring_help(step) for step in steps)
        conditions = [step.condition for step in steps] + [one.condition for one in card.modifiers]
        conditions += [one.condition for one in card.abilities if one.trigger not in NOT_IN_AN_AFTERNOON]
        self.minds_the_hand = not is_measured or any(_counts_a_hand(one) for one in conditions)

    def most_hit(self, materiali: int) -> int:
        return self.hit + self.hit_a_materiale * materiali


class DamageBound:
    """With `shortcuts` off it prunes nothing, so that tests can check the pruning."""

    def __init__(self, cards: CardSet, shortcuts: bool = True) -> None:
        self._shortcuts = shortcuts
        self._by_card = [CardDamage(card, False) for card in cards.cards]
        self._once_entered = [CardDamage(card, True) for card in cards.cards]
        self._cancels = [_always_cancels(card) for card in cards.cards]
        basic = [card for card in cards.cards if not card.is_extended]
        self._unbounded = not shortcuts or any(_breaks_the_bound(card) for card in basic)

    def falls_short(self, position: Position) -> bool:
        board = position.board
        if self._unbounded or _may_end_on_bambini(position):
            return False
        wear = newcomer = removals = 0
        # More may still be stocked or stolen.
        stock = len(board.clubs[board.active].magazzino) + MATERIALI_A_TURN
        aid = EXTENDED_AID * len(board.statuses)
        strengthened = recruits = False
        disarms = len(board.statuses) > 0
        for card_damage in self._at_hand(position):
            aid += card_damage.aid
            wear += card_damage.wear
            newcomer = max(newcomer, card_damage.most_hit(stock))
            strengthened |= card_damage.strengthens
            removals += card_damage.removals
            recruits |= card_damage.recruits
            disarms |= card_damage.disarms
        hits: list[int] = []
        for friend in board.clubs[board.active].animatori:
            if friend is not None and friend.is_fit_to_attack(board.turn):
                hits.append(self._by_card[friend.piece >> 1].most_hit(stock) + aid)
            elif friend is None and board.phase == ANIMATORI and newcomer > 0:
                hits.append(newcomer + aid)
        rivals = board.clubs[1 - board.active].in_play()
        if recruits:
            hits += [self._by_card[rival.piece >> 1].most_hit(stock) + aid for rival in rivals]
        if hits and not disarms and self.rival_can_cancel(position):
            hits.remove(max(hits))
        attack = board.attack
        if attack is not None and attack.stage <= STRIKE:
            hits.append(self._by_card[attack.attacker_piece >> 1].most_hit(stock) + aid + attack.boost)
        if strengthened and wear > 0:
            removals = ANIMATORE_SLOTS
        wear += sum(sorted([rival.bs for rival in rivals], reverse=True)[:removals])
        return _most_taken(board.cards, rivals, hits, wear) < board.clubs[1 - board.active].bambini

    def rival_can_cancel(self, position: Position) -> bool:
        board, rival = position.board, 1 - position.board.active
        if board.clubs[rival].last_imprevisto_turn == board.turn:
            return False
        return any(self._cancels[piece >> 1] for piece in position.players[rival].hand)

    def is_idle(self, position: Position, move: int) -> bool:
        """A Gioco laid or given a Tema does nothing this turn, but make the hand smaller."""
        board = position.board
        if (
            not self._shortcuts
            or board.asking != ACTION
            or not moves.FIRST_CARD_MOVE <= move < board.cards.first_extra_move
        ):
            return False
        if board.cards.cards[moves.card_of(move)].kind not in (GIOCO, TEMA):
            return False
        crowded = position.hand_size(board.active) > HAND_LIMIT - 2
        return not crowded and not any(card_damage.minds_the_hand for card_damage in self._at_hand(position))

    def _at_hand(self, position: Position) -> list[CardDamage]:
        board = position.board
        club, own = board.clubs[board.active], position.players[board.active]
        entered = club.luoghi + [friend.piece for friend in club.in_play()]
        found = [self._once_entered[piece >> 1] for piece in entered if piece != EMPTY]
        pieces: list[int] = []
        for task in board.tasks:
            pieces += [task.piece, task.tema]
        for slot in range(GIOCO_SLOTS):
            gioco = club.giochi[slot]
            if gioco is not None and board.turn > gioco.waits_through:
                pieces += [own.laid[slot], gioco.tema]
        found += [self._by_card[piece >> 1] for piece in pieces if piece != EMPTY]
        found += self._playable(position, own.hand)
        # A draw from a long deck is not sure to bring anything.
        few_left = len(own.deck) <= HAND_LIMIT
        if any(card_damage.fetches or (card_damage.draws and few_left) for card_damage in found):
            found += self._playable(position, own.deck + club.scarti)
        return found

    def _playable(self, position: Position, pieces: list[int]) -> list[CardDamage]:
        board = position.board
        found: list[CardDamage] = []
        for piece in pieces:
            card = board.cards.of(piece)
            early = card.kind == ANIMATORE and board.phase == ANIMATORI
            if early or card.kind == LUOGO or (card.kind == IMPREVISTO and not card.answers_attacks()):
                found.append(self._by_card[card.index])
        return found


def _most_taken(cards: CardSet, rivals: list[Animatore], hits: list[int], wear: int) -> int:
    """The Bambini taken by the best choice of K.O.s, and through the gate once all rivals are out."""
    damage, most = sum(hits) + wear, 0
    for chosen in range(1 << len(rivals)):
        bs = losses = 0
        for at, rival in enumerate(rivals):
            if (chosen >> at) & 1:
                bs += rival.bs
                losses += cards.of(rival.piece).ko_loss()
        if bs <= damage and chosen == (1 << len(rivals)) - 1:
            losses += min(damage - bs, _left_for_the_gate(rivals, hits, wear))
        if bs <= damage:
            most = max(most, losses)
    return most


def _left_for_the_gate(rivals: list[Animatore], hits: list[int], wear: int) -> int:
    """Each Animatore that effects cannot wear out uses up a whole attack."""
    spent = len(rivals)
    for bs in sorted([rival.bs for rival in rivals]):
        wear -= bs
        spent -= 1 if wear >= 0 else 0
    return sum(sorted(hits)[spent:])


def _may_end_on_bambini(position: Position) -> bool:
    board = position.board
    return board.turns_without_change() >= board.rules.stallo or board.turn >= LAST_TURN


def _steps(card: Card, has_entered: bool) -> list[Step]:
    """The card's steps that can still happen in its own club's afternoon, or before it."""
    past = (fx.ON_ATTACKED, fx.ON_TURN_START, fx.ON_ENTRY) if has_entered else (fx.ON_ATTACKED,)
    return [step for one in card.abilities if one.trigger not in past for step in one.program]


def _is_measured(card: Card) -> bool:
    """Whether `CardDamage` holds all that it can do towards a win."""
    if not card.is_extended:
        return True
    if card.modifiers or _breaks_the_bound(card):
        return False
    for ability in card.abilities:
        for step in ability.program:
            is_a_fork = bool(step.branches) and not step.verb.waits
            if step.verb.has(HARMLESS | RESTORES) or is_a_fork or _grows_with_materiali(step, card):
                continue
            is_known = step.verb.number != UNNUMBERED or step.verb.has(RETURNS)
            if not is_known or step.amount.count is not None or ability.trigger == fx.ON_EVENT:
                return False
    return True


def _grows_with_materiali(step: Step, card: Card) -> bool:
    count = step.amount.count
    if count is None or card.kind != ANIMATORE or not step.verb.has(BOOSTS):
        return False
    group = count.group
    return group.side == groups.MINE and group.zone == groups.IN_PLAY and group.kinds == 1 << MATERIALE


def _may_bring_help(step: Step) -> bool:
    """A Gioco or a Tema does nothing in the turn that it comes, and Materiali are not counted."""
    idle = 1 << GIOCO | 1 << TEMA | 1 << MATERIALE
    return step.group.kinds == 0 or step.group.kinds & ~idle != 0 or step.verb.number == UNNUMBERED


def _wear(step: Step) -> int:
    at_many = step.group.aim == groups.ALL and step.group.side != groups.MINE
    return _least(step) * (ANIMATORE_SLOTS if at_many else step.group.size)


def _least(step: Step) -> int:
    return step.amount.number if step.amount.count is None else 2 * step.amount.usual()


def _counts_a_hand(condition: Condition | None) -> bool:
    """Or the Giochi and Temi that come out of one."""
    if condition is None:
        return False
    group = None if condition.count is None else condition.count.group
    if group is not None and (group.zone == groups.IN_HAND or group.kinds & (1 << GIOCO | 1 << TEMA) != 0):
        return True
    return any(_counts_a_hand(part) for part in condition.parts)


def _removals(step: Step, card: Card) -> int:
    """What a Luogo does can come at every attack, and a friend that is sent back may enter again."""
    stays = card.kind in (ANIMATORE, LUOGO)
    if not step.verb.has(RETURNS | RECRUITS) or step.group.aim == groups.SELF:
        return ANIMATORE_SLOTS if step.verb.has(DAMAGES) and card.kind == LUOGO else 0
    if stays or step.group.aim == groups.ALL:
        return ANIMATORE_SLOTS
    return 0 if step.group.side == groups.MINE else int(step.group.size)


def _always_cancels(card: Card) -> bool:
    if not card.is_reazione() or card.abilities[0].condition is not None:
        return False
    first = card.abilities[0].steps[0]
    return first.verb.has(CANCELS) and not card.is_extended and card.abilities[0].roll is None


def _breaks_the_bound(card: Card) -> bool:
    """It takes Bambini outright, multiplies an attack or a boost, or can wear out its own side."""
    for modifier in card.modifiers:
        if modifier.subject == fx.ATTACK and modifier.times > 1:
            return True
        if (modifier.changes(BOOSTS) or modifier.subject == fx.EVERYTHING) and card.kind != TEMA:
            return True
    for ability in card.abilities:
        in_answer = ability.trigger in (fx.ON_ATTACKED, fx.ON_KO) and card.kind not in (GIOCO, IMPREVISTO)
        for step in ability.program:
            if step.verb.has(MAY_WIN):
                return True
            if in_answer and step.verb.has(DAMAGES | RETURNS) and step.group.aim != groups.ATTACKER:
                return True
    return False
