"""A game from the deal to the end, in the order of the rulebook. Every move that arrives here is legal."""

from mypy_extensions import i64

from ludoteca.core.hands import insert_sorted, take_out
from ludoteca.games.barndomen.engine.board import (
    HAND,
    NOBODY,
    OVER,
    PLACE,
    PLAY,
    SEATS,
    SHOW,
    SWAP,
    ChildInPlay,
    PastMove,
    PastRound,
)
from ludoteca.games.barndomen.engine.cards import (
    ABSTAIN,
    CATEGORIES,
    DONE,
    FIRST_SHOW,
    KEEP,
    NO_CARD,
    OPEN,
    without,
)
from ludoteca.games.barndomen.engine.position import Player, Position


def deal(position: Position) -> None:
    """B5: both piles are shuffled, and each player gets three resources."""
    position.rng.shuffle(position.threat_pile)
    position.rng.shuffle(position.resource_pile)
    if position.log is not None:
        position.log.children_dealt(position.board)
    for seat, player in enumerate(position.players):
        player.hand = sorted([position.resource_pile.pop() for _ in range(HAND)])
        if position.log is not None:
            position.log.hand_dealt(seat, player.hand)
    _begin_round(position)


def make_move(position: Position, move: i64) -> None:
    board = position.board
    player = position.players[board.mover]
    if board.phase == SHOW:
        _show(position, player, move - FIRST_SHOW)
    elif board.phase != PLAY:
        _vote(position, move)
    elif move == DONE:
        _finish_move(position, player)
    elif move == OPEN:
        player.open_played = True
    else:
        card = move - board.cards.first_hide
        take_out(player.hand, card)
        insert_sorted(player.hidden, card)


def end_game(position: Position, ending: str, by: int = NOBODY) -> None:
    board = position.board
    if board.phase == PLAY:
        take_back(position.players[board.mover])
    board.phase = OVER
    board.mover = NOBODY
    board.ending = ending
    if position.log is not None:
        position.log.ended(ending, scores(position), None if by == NOBODY else by)


def scores(position: Position) -> list[float]:
    return [1.0 if position.board.ending == "safe" else 0.0] * SEATS


def _begin_round(position: Position) -> None:
    board = position.board
    if board.rotate and board.round > 0:
        board.first = board.seat_at(1)
    board.round += 1
    board.phase = SHOW
    if position.log is not None:
        position.log.round_began(board.round)
    _ask_to_show(position, 0)


def _ask_to_show(position: Position, from_place: i64) -> None:
    """B7: each player shows a card. BR4: a player without cards shows nothing."""
    for place in range(from_place, SEATS):
        seat = position.board.seat_at(place)
        if position.players[seat].hand:
            position.board.mover = seat
            return
        if position.log is not None:
            position.log.showed(seat, NO_CARD)
    _turn_up_threat(position)


def _show(position: Position, player: Player, card: i64) -> None:
    board = position.board
    take_out(player.hand, card)
    player.open = card
    take_out(player.known, card)
    if position.log is not None:
        position.log.showed(board.mover, card)
    _ask_to_show(position, board.place_of(board.mover) + 1)


def _turn_up_threat(position: Position) -> None:
    """B8: only now is the top threat turned up."""
    board = position.board
    if len(board.returned) == len(position.threat_pile):
        board.returned = board.returned[1:]
    board.threat = position.threat_pile.pop()
    board.phase = PLAY
    board.mover = board.first
    if position.log is not None:
        position.log.threat_turned_up(board.threat)


def _finish_move(position: Position, player: Player) -> None:
    """B9, BR5: the others learn the whole move at once."""
    board = position.board
    if position.log is not None:
        position.log.committed(board.mover, player.open if player.open_played else NO_CARD, player.hidden)
    next_place = board.place_of(board.mover) + 1
    if next_place < SEATS:
        board.mover = board.seat_at(next_place)
    else:
        _face_threat(position)


def take_back(player: Player) -> None:
    """BR5: a move that the end of the game cuts short was never made."""
    player.hand = sorted(player.hand + player.hidden)
    player.hidden = []
    player.open_played = False


def _face_threat(position: Position) -> None:
    """B10: the hidden cards are turned up. BR1: each category must be reached on its own."""
    board = position.board
    _remember_round(position)
    totals = _turn_up_cards(position)
    needs = board.cards.threats[board.threat].needs
    eliminated = all(totals[category] >= needs[category] for category in range(CATEGORIES))
    if position.log is not None:
        position.log.threat_faced(board, totals, eliminated)
    if eliminated:
        _settle_eliminated(position)
    else:
        board.threat_discard += (board.threat,)  # B12
        _end_round(position)


def _remember_round(position: Position) -> None:
    moves = [
        PastMove(player.open, player.open_played, tuple(player.hidden), tuple(player.known), len(player.hand))
        for player in position.players
    ]
    position.board.past += (PastRound(position.board, len(position.threat_pile), moves),)


def _turn_up_cards(position: Position) -> list[int]:
    """The bonuses and the played cards together, by category."""
    board = position.board
    board.turned_up = True
    totals = list(board.bonus)
    for place in range(i64(SEATS)):
        seat = board.seat_at(place)
        player = position.players[seat]
        if player.open_played:
            board.cards.resources[player.open].add_to(totals)
        for card in player.hidden:
            board.cards.resources[card].add_to(totals)
            take_out(player.known, card)
        if position.log is not None and player.hidden:
            position.log.revealed(seat, player.hidden)
    return totals


def _settle_eliminated(position: Position) -> None:
    """B11, B13. BR8: a vote is held only when there is more than one option."""
    board = position.board
    in_need = board.children_who_need(board.threat)
    if len(in_need) == 1:
        _place(position, in_need[0].card)
    elif in_need or board.threat_discard:
        board.phase = PLACE if in_need else SWAP
        board.mover = board.first
    else:
        _set_aside(position, NO_CARD)


def _vote(position: Position, move: i64) -> None:
    board = position.board
    board.votes += (move,)
    if position.log is not None:
        position.log.voted(board.mover, move)
    if len(board.votes) < SEATS:
        board.mover = board.seat_at(len(board.votes))
        return
    choice = _winning_vote(board.votes)
    if board.phase == PLACE:
        _place(position, choice - board.cards.first_place)
    else:
        _set_aside(position, NO_CARD if choice == KEEP else choice - board.cards.first_swap)


def _winning_vote(votes: tuple[int, ...]) -> int:
    """BR8: most votes win, and the earliest vote breaks a tie."""
    cast = [vote for vote in votes if vote != ABSTAIN]
    winner = cast[0]
    for vote in cast:
        if cast.count(vote) > cast.count(winner):
            winner = vote
    return winner


def _place(position: Position, chosen: int) -> None:
    """B11: the threat goes under a child. B15: with the last one, the child is safe."""
    board = position.board
    children = list(board.children)
    for at, child in enumerate(board.children):
        if child.card == chosen:
            children[at] = ChildInPlay(board.cards, chosen, (*child.under, board.threat))
            if position.log is not None:
                position.log.placed(board.threat, chosen, children[at].is_safe())
    board.set_children(tuple(children))
    _end_round(position)


def _set_aside(position: Position, picked_up: int) -> None:
    """BR7: the threat leaves the game. B13: one from the discard may go to the bottom of the pile."""
    board = position.board
    board.set_aside += (board.threat,)
    if picked_up != NO_CARD:
        board.threat_discard = without(board.threat_discard, picked_up)
        board.returned += (picked_up,)
        position.threat_pile.insert(0, picked_up)
    if position.log is not None:
        position.log.set_aside(board.threat, picked_up)
    _end_round(position)


def _end_round(position: Position) -> None:
    """B14, B16. BR9: a win is checked first."""
    board = position.board
    _clear_table(position)
    if board.missing_in_all() == 0:
        end_game(position, "safe")
    elif not position.threat_pile:
        end_game(position, "threats_out")
    else:
        if position.log is not None and position.is_hopeless():
            position.log.hopeless()
        for place in range(i64(SEATS)):
            seat = board.seat_at(place)
            _draw(position, seat, HAND - len(position.players[seat].hand) if board.refill else 1)
        _begin_round(position)


def _clear_table(position: Position) -> None:
    """B14: unplayed open cards go back to hand. BR3: played cards are spent, whatever came of them."""
    board = position.board
    discard = board.resource_discard
    for place in range(i64(SEATS)):
        player = position.players[board.seat_at(place)]
        if player.open_played:
            discard.append(player.open)
        elif player.open != NO_CARD:
            insert_sorted(player.hand, player.open)
            insert_sorted(player.known, player.open)
        if player.hidden:
            discard += player.hidden
            player.hidden.clear()
        player.open = NO_CARD
        player.open_played = False
    board.threat = NO_CARD
    board.turned_up = False
    board.votes = ()
    board.phase = SHOW


def _draw(position: Position, seat: i64, count: i64) -> None:
    """BR4: the discard is reshuffled only when a draw finds the pile empty; with both empty, no card."""
    board = position.board
    player = position.players[seat]
    for _ in range(count):
        if not position.resource_pile:
            if not board.resource_discard:
                return
            _reshuffle(position)
        card = position.resource_pile.pop()
        insert_sorted(player.hand, card)
        if board.reshuffled:
            insert_sorted(player.drawn, card)
        if position.log is not None:
            position.log.drew(seat, card)


def _reshuffle(position: Position) -> None:
    board = position.board
    position.resource_pile = sorted(board.resource_discard)
    board.reshuffled = tuple(position.resource_pile)
    board.resource_discard = []
    position.rng.shuffle(position.resource_pile)
    for player in position.players:
        player.drawn = []
    if position.log is not None:
        position.log.reshuffled()
