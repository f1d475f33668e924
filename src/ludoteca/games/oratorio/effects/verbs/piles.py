"""The verbs that look at cards, show them, or move them between any two zones."""

from typing import Final

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.bots.effect_worth import A_CARD
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.bots.move_worth import keeping_worth
from ludoteca.games.oratorio.engine import groups, materiali, moves, moving, seen_cards
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY, IMPREVISTO, TEMA, owner_of
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.matching import named_piece, named_ref
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import (
    FETCHES,
    ITEMS,
    LOOKS,
    NO_AMOUNT,
    NO_TAGS,
    PAYABLE,
    RETURNS,
    REVEALS,
    AskingVerb,
    Force,
    Verb,
)

# A step's number for "all".
EVERY_ONE: Final = 100
# What having a card in each zone is worth, where a card drawn is 1.
PLACE_WORTH: Final = [1.5, 1.0, 0.05, 0.0, 0.1, 0.3, 0.0]


class LookAtTop(Verb):
    name = "look_at_top"
    pattern = "look at top N [card]"
    unit = ITEMS
    text = Plural("look at the top card of your deck", "look at the top {n} cards of your deck")
    tags = LOOKS
    force = Force()
    deck_worth = 0.5
    side: int = groups.MINE

    def begin(self, position: Position, task: Task, step: Step) -> None:
        seat = task.seat ^ self.side
        club, deck = position.board.clubs[seat], position.players[seat].deck
        count = min(task.amount, len(deck))
        task.looked_seat, task.looked_at, task.done = seat, count, count
        task.looked_openly = self.names_it
        if self.names_it or seat == task.seat:
            club.top_known = max(club.top_known, count)
        if self.names_it or seat != task.seat:
            club.top_known_to_rival = max(club.top_known_to_rival, count)
        if self.names_it:
            task.it, task.it_piece = EMPTY, deck[-1] if deck else EMPTY
        shown = deck[::-1][:count]
        position.log.looked(task.seat, "deck", seat, shown, () if self.names_it else (task.seat,))

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        task.looked_seat, task.looked_at = task.seat ^ self.side, amount
        return 1.0 * amount


class LookAtTheirTop(LookAtTop):
    name = "look_at_their_top"
    pattern = "look at opponent's top N [card]"
    text = Plural(
        "look at the top card of the opponent’s deck", "look at the top {n} cards of the opponent’s deck"
    )
    side = groups.THEIRS


class RevealTop(LookAtTop):
    name = "reveal_top"
    pattern = "reveal top N [card]"
    text = Plural("reveal the top card of your deck", "reveal the top {n} cards of your deck")
    names_it = True


class RevealTheirTop(RevealTop):
    name = "reveal_their_top"
    pattern = "reveal opponent's top N [card]"
    text = Plural(
        "reveal the top card of the opponent’s deck", "reveal the top {n} cards of the opponent’s deck"
    )
    side = groups.THEIRS


class LookAtHand(Verb):
    name = "look_at_hand"
    pattern = "look at opponent's hand"
    unit = NO_AMOUNT
    text = Text("look at the opponent’s hand")
    tags = LOOKS
    force = Force()
    deck_worth = 1.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        rival = position.players[1 - task.seat]
        task.looked_seat, task.looked_at, task.done = 1 - task.seat, EMPTY, len(rival.hand)
        rival.show(rival.hand, seen_cards.HAND, False)
        position.log.looked(task.seat, "hand", 1 - task.seat, rival.hand, (0, 1))

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        task.looked_seat, task.looked_at = 1 - task.seat, EMPTY
        return 2.0 * min(4, evaluator.their_hand_size())


class RevealInHand(Verb):
    name = "reveal_in_hand"
    pattern = "reveal all WHAT in hand"
    unit = NO_AMOUNT
    text = Text("reveal {each} in your hand")
    tags = PAYABLE
    force = Force()
    deck_worth = -0.3
    is_price = True
    side: int = groups.MINE

    def begin(self, position: Position, task: Task, step: Step) -> None:
        seat = task.seat ^ self.side
        shown = _matching(position.players[seat].hand, step, position.board)
        task.done = len(shown)
        position.players[seat].show(shown, seen_cards.HAND, True)
        position.log.looked(task.seat, "hand", seat, shown, ())

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        return len(_matching(position.players[task.seat].hand, step, position.board)) > 0

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        if self.side == groups.THEIRS:
            task.done = evaluator.their_hand_size() // (3 if step.group.is_narrowed() else 1)
            return 2.0
        task.done = len(_matching(evaluator.own.hand, step, evaluator.board))
        return -0.5


class OpponentReveals(RevealInHand):
    name = "opponent_reveals"
    pattern = "opponent reveals all WHAT in hand"
    text = Text("the opponent reveals {each} in their hand")
    tags = NO_TAGS
    deck_worth = 0.7
    is_price = False
    side = groups.THEIRS


class Move(AskingVerb):
    """Its `number` is how many, and below zero if fewer will do."""

    name = "move"
    pattern = "move SOME WHAT from PILE to PLACE"
    unit = NO_AMOUNT
    text = Text("put {cards} {pile} {place}")
    tags = REVEALS | PAYABLE
    force = Force(cards=1.0)
    deck_worth = 8.0
    question = Text("{card}: choose a card.")

    def misuse(self, step: Step) -> Text | None:
        group, place = step.group, step.destination
        if place == group.zone and group.side == groups.MINE:
            return Text("Those cards are there already.")
        if place == groups.IN_PLAY and group.kinds & ~(1 << TEMA | 1 << IMPREVISTO) == 0:
            return Text("This does not work on that kind of card.")
        return None

    def offers_cards(self, step: Step) -> bool:
        return step.group.zone != groups.IN_HAND

    def begin(self, position: Position, task: Task, step: Step) -> None:
        if step.number != EVERY_ONE:
            task.picks = abs(step.number)
            return
        for piece in _matching(_pile(position, task, step), step, position.board)[::-1]:
            if moving.can_put(position, task.seat, piece, step.destination):
                _move(position, task, step, piece)

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        """With a hidden pile it asks even if nothing fits, or the opponent would learn that."""
        pile = _pile(position, task, step)
        found = sorted({moves.choose_card(piece >> 1) for piece in self._movable(position, task, step)})
        if found:
            return [*found, moves.CHOOSE_NONE] if step.number < 0 else found
        return [moves.CHOOSE_NONE] if pile and step.group.zone != groups.IN_SCARTI else []

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        task.picks = 0 if move == moves.CHOOSE_NONE else task.picks - 1
        if move != moves.CHOOSE_NONE:
            copies = [piece for piece in _pile(position, task, step) if piece >> 1 == moves.card_of(move)]
            # A stolen copy goes first, as it does when one is played.
            stolen = [piece for piece in copies if owner_of(piece) != task.seat ^ step.group.side]
            _move(position, task, step, (stolen or copies)[0])
        elif step.group.zone == groups.IN_DECK and task.done == 0:
            position.log.plain("found_nothing", task.seat)
            position.shuffle(task.seat)

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        wanted = 1 if step.number == EVERY_ONE else abs(step.number)
        return len(self._movable(position, task, step)) >= wanted

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        zone, side = step.group.zone, step.group.side
        if zone == groups.LOOKED_AT:
            seen = evaluator.their_hand_size() if task.looked_at == EMPTY else task.looked_at
            there = (seen + 1) // 2 if step.group.is_narrowed() else seen
        else:
            own = evaluator.own.hand if zone == groups.IN_HAND else evaluator.own.deck
            pile = evaluator.board.clubs[task.seat ^ side].scarti if zone == groups.IN_SCARTI else own
            there = len(_matching(pile, step, evaluator.board))
        task.done = min(there, abs(step.number))
        return A_CARD * min(task.done, 5) * gain_of_moving(step)

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        if move == moves.CHOOSE_NONE:
            return 0.0
        return gain_of_moving(step) * keeping_worth(
            evaluator, evaluator.board.cards.cards[moves.card_of(move)]
        )

    def _movable(self, position: Position, task: Task, step: Step) -> list[int]:
        fitting = _matching(_pile(position, task, step), step, position.board)
        return [piece for piece in fitting if moving.can_put(position, task.seat, piece, step.destination)]


class Reorder(AskingVerb):
    name = "reorder"
    pattern = "reorder them"
    unit = NO_AMOUNT
    text = Text("put them back in any order")
    tags = FETCHES | REVEALS
    force = Force()
    deck_worth = 1.0
    question = Text("{card}: choose the card that comes next from the top.")

    def misuse(self, step: Step) -> Text | None:
        return None if step.group.zone == groups.LOOKED_AT else Text("Look at the top of a deck first.")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.picks = 0 if task.looked_at == EMPTY else max(0, len(_pile(position, task, step)) - 1)
        club = position.board.clubs[task.looked_seat]
        if task.picks > 0 and task.looked_seat == task.seat:
            club.top_known_to_rival = 0
        elif task.picks > 0:
            club.top_known = 0

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        return sorted(
            {moves.choose_card(piece >> 1) for piece in _pile(position, task, step)[::-1][task.done :]}
        )

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        deck = position.players[task.looked_seat].deck
        to = at = len(deck) - 1 - task.done
        while deck[at] >> 1 != moves.card_of(move):
            at -= 1
        deck[to], deck[at] = deck[at], deck[to]
        task.picks -= 1
        task.done += 1

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 2.0 * max(0, task.looked_at - 1)

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        keeping = keeping_worth(evaluator, evaluator.board.cards.cards[moves.card_of(move)])
        return keeping if task.looked_seat == task.seat else -keeping


class Shuffle(Verb):
    name = "shuffle"
    pattern = "shuffle deck"
    unit = NO_AMOUNT
    text = Text("shuffle your deck")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        position.shuffle(task.seat)
        position.log.plain("shuffled", task.seat)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 0.0


class MoveOne(Verb):
    """The card is in play, or else in the Scarti, where a Gioco or an Imprevisto is while it works."""

    name = "move_one"
    pattern = "move CARD to PLACE"
    unit = NO_AMOUNT
    text = Text("put {card} {place}")
    tags = PAYABLE | RETURNS
    force = Force(cards=0.5)
    deck_worth = 5.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        board, place = position.board, step.destination
        piece, seat = named_piece(step.group.aim, board, task), task.seat
        animatore = board.find(named_ref(step.group.aim, board, task))
        seat = seat if animatore is None else animatore.seat()
        if piece == EMPTY or not moving.can_put(position, seat, piece, place):
            return
        scarti, luoghi = board.clubs[owner_of(piece)].scarti, board.clubs[seat].luoghi
        if animatore is not None and place != groups.IN_PLAY:
            position.leave(animatore)
        elif piece in luoghi and place != groups.IN_PLAY:
            moving.take_thing(position, seat, luoghi.index(piece), True)
        elif animatore is None and piece in scarti and place != groups.IN_SCARTI:
            scarti.remove(piece)
        else:
            return
        task.done = 1
        moving.put(position, seat, piece, place, moving.EVERYONE)

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        return (
            position.board.find(task.source) is not None
            or task.piece in position.board.clubs[task.seat].luoghi
        )

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        animatore = evaluator.board.find(named_ref(step.group.aim, evaluator.board, task))
        if animatore is not None:
            return evaluator.presence(animatore) * (-0.7 if animatore.seat() == task.seat else 0.7)
        is_built = named_piece(step.group.aim, evaluator.board, task) in evaluator.mine.luoghi
        return A_CARD * (PLACE_WORTH[step.destination] - (1.3 if is_built else 0.0))


def gain_of_moving(step: Step) -> float:
    """For each card, where a card drawn is 1."""
    group, place = step.group, step.destination
    if group.side == groups.MINE:
        return PLACE_WORTH[place] - PLACE_WORTH[group.zone]
    taken = 0.0 if group.zone == groups.IN_SCARTI else 0.7
    return taken + (PLACE_WORTH[place] if place in (groups.IN_HAND, groups.IN_PLAY) else 0.0)


def _matching(pile: list[int], step: Step, board: Board) -> list[int]:
    return [piece for piece in pile if board.cards.of(piece).is_in(step.group)]


def _pile(position: Position, task: Task, step: Step) -> list[int]:
    """Of what was looked at, only those cards that are still known."""
    zone = step.group.zone
    if zone == groups.IN_SCARTI:
        return position.board.clubs[task.seat ^ step.group.side].scarti
    if zone != groups.LOOKED_AT:
        return (
            position.players[task.seat].hand if zone == groups.IN_HAND else position.players[task.seat].deck
        )
    player, club = position.players[task.looked_seat], position.board.clubs[task.looked_seat]
    if task.looked_at == EMPTY:
        return [
            seen_cards.piece_in(one)
            for one in player.seen
            if one == seen_cards.in_hand(seen_cards.piece_in(one))
        ]
    count = min(task.looked_at, club.top_known if task.looked_seat == task.seat else club.top_known_to_rival)
    return player.deck[len(player.deck) - count :]


def _move(position: Position, task: Task, step: Step, piece: int) -> None:
    zone, place = step.group.zone, step.destination
    if zone == groups.IN_HAND:
        ref = moving.move_from_hand(position, task.seat, piece, place)
    else:
        ref = moving.put(position, task.seat, piece, place, _take(position, task, step, piece))
    if step.arrives_turned:
        position.board.clubs[task.seat].turn_materiali(materiali.one(position.board.cards.of(piece).type))
    # The task is open to all, so it may hold only a card that all have seen.
    is_open = ref != EMPTY or groups.IN_SCARTI in (zone, place)
    task.it, task.it_piece = ref, piece if is_open else EMPTY
    task.done += 1


def _take(position: Position, task: Task, step: Step, piece: int) -> int:
    """Gives who knows the card."""
    zone, place = step.group.zone, step.destination
    if zone == groups.IN_SCARTI:
        position.board.clubs[task.seat ^ step.group.side].scarti.remove(piece)
        return moving.EVERYONE
    if zone == groups.IN_DECK:
        deck = position.players[task.seat].deck
        position.take_from_deck(task.seat, len(deck) - 1 - deck.index(piece))
        # Only once, so that a card which has been put on top stays there.
        if task.done == 0:
            position.shuffle(task.seat)
        return moving.ONLY_THE_MOVER
    seat = task.looked_seat
    if task.looked_at == EMPTY:
        position.players[seat].lose_to_thief(piece)
        return moving.BOTH_PLAYERS
    club = position.board.clubs[seat]
    # Whoever else knew these cards does not learn which one went.
    if not task.looked_openly and seat == task.seat:
        club.top_known_to_rival = 0
    elif not task.looked_openly:
        club.top_known = 0
    position.take_from_deck(seat, position.players[seat].deck[::-1].index(piece))
    task.looked_at -= 1
    if task.looked_openly:
        return moving.EVERYONE
    leaves_their_deck = seat != task.seat and place in (groups.IN_HAND, groups.IN_PLAY)
    return moving.BOTH_PLAYERS if leaves_their_deck else moving.ONLY_THE_MOVER
