"""Effects that move a card to another zone, and who gets to see it go."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import groups, materiali, placing, things
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, owner_of
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.effect import LEAVES
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.seen_cards import HAND

# Who knows a card that moves.
ONLY_THE_MOVER: Final = 0
BOTH_PLAYERS: Final = 1
EVERYONE: Final = 2


def can_put(position: Position, seat: i64, piece: i64, place: i64) -> bool:
    if place == groups.IN_PLAY:
        return placing.has_room_for(position.board.cards.of(piece), position.board, seat)
    return place != groups.IN_HAND or position.players[seat].has_room()


def put(position: Position, seat: i64, piece: i64, place: i64, known: i64) -> i64:
    """Into `seat`'s hand or club, or its first owner's deck or Scarti (OR15). Gives an Animatore's ref."""
    if place == groups.IN_PLAY:
        return _put_into_play(position, seat, piece, known)
    owner, player = owner_of(piece), position.players[seat]
    if place == groups.IN_SCARTI:
        known = EVERYONE
        position.discard(piece)
    elif place != groups.IN_HAND:
        _put_in_deck(position, owner, piece, place, known)
    elif known == EVERYONE:
        player.add_openly(piece)
    elif known == BOTH_PLAYERS:
        player.add_stolen(piece)
    else:
        player.add(piece)
    witnesses: tuple[int, ...] = () if known == EVERYONE else (0, 1) if known == BOTH_PLAYERS else (seat,)
    position.log.moved(seat, piece, terms.ZONES[place], witnesses)
    return EMPTY


def move_from_hand(position: Position, seat: i64, piece: i64, place: i64) -> i64:
    """A stolen card always leaves openly, since its first owner keeps track of it."""
    player = position.players[seat]
    is_laid = place == groups.IN_PLAY and position.board.cards.of(piece).kind == GIOCO
    if owner_of(piece) == seat and (is_laid or place not in (groups.IN_PLAY, groups.IN_SCARTI)):
        player.remove_unseen(piece, HAND)
        return put(position, seat, piece, place, ONLY_THE_MOVER)
    player.remove_openly(piece)
    return put(position, seat, piece, place, EVERYONE)


def _put_into_play(position: Position, seat: i64, piece: i64, known: i64) -> i64:
    kind = position.board.cards.of(piece).kind
    if kind == ANIMATORE:
        return placing.deploy(position, seat, piece)
    if kind == LUOGO:
        placing.build(position, seat, piece)
    elif kind == GIOCO:
        slot = position.board.clubs[seat].free_gioco_slot()
        placing.lay(position, seat, piece, slot)
        if known != ONLY_THE_MOVER:
            placing.reveal_gioco(position, seat, slot)
    else:
        placing.stock(position, seat, piece)
    return EMPTY


def _put_in_deck(position: Position, owner: i64, piece: i64, place: i64, known: i64) -> None:
    deck, club = position.players[owner].deck, position.board.clubs[owner]
    deck.insert(0 if place == groups.DECK_BOTTOM else len(deck), piece)
    if place == groups.IN_DECK:
        position.shuffle(owner)
    elif place == groups.DECK_TOP:
        club.top_known += 1
        club.top_known_to_rival = 0 if known == ONLY_THE_MOVER else club.top_known_to_rival + 1


def take_thing(position: Position, seat: i64, spot: i64, ready_first: bool, unseen: bool = False) -> i64:
    """Takes the card at a spot out of play, and gives it. A Gioco's Tema goes to the Scarti."""
    board = position.board
    club = board.clubs[seat]
    if spot >= things.FIRST_MATERIALE:
        piece = _take_materiale(position, seat, spot - things.FIRST_MATERIALE, ready_first)
    elif spot < things.FIRST_GIOCO:
        piece = club.luoghi[spot]
        club.luoghi[spot] = EMPTY
        club.sum_up(board.cards)
    elif spot >= things.FIRST_TEMA:
        slot = spot - things.FIRST_TEMA
        gioco = club.giochi[slot]
        assert gioco is not None
        piece = gioco.tema
        club.giochi[slot] = Gioco(
            gioco.arrival, gioco.waits_through, EMPTY, gioco.let_an_attack_pass, gioco.face
        )
    else:
        piece = _take_gioco(position, seat, spot - things.FIRST_GIOCO, unseen)
    board.announce(LEAVES, seat, EMPTY if unseen else piece)
    return piece


def steal_materiale(position: Position, thief: i64, kind: i64) -> None:
    """A ready one where there is one, and it arrives turned (OR15)."""
    piece, club = (
        take_thing(position, 1 - thief, things.FIRST_MATERIALE + kind, True),
        position.board.clubs[thief],
    )
    club.turned += materiali.one(kind)
    club.magazzino.append(piece)
    position.log.card("stole_materiale", thief, piece)


def _take_materiale(position: Position, seat: i64, kind: i64, ready_first: bool) -> i64:
    club, one = position.board.clubs[seat], materiali.one(kind)
    if materiali.count(club.ready, kind) > 0 and (ready_first or materiali.count(club.turned, kind) == 0):
        club.turn_materiali(one)
    club.turned -= one
    board = position.board
    stack = things.materiali_of(club, kind, board)
    # A step may name one card of the type.
    named = board.step_under_way(board.tasks[-1]).group.ids
    piece = ([one for one in stack if board.cards.of(one).id in named] or stack)[-1]
    club.magazzino.remove(piece)
    return piece


def _take_gioco(position: Position, seat: i64, slot: i64, unseen: bool) -> i64:
    giochi, player = position.board.clubs[seat].giochi, position.players[seat]
    gioco, piece = giochi[slot], player.laid[slot]
    assert gioco is not None
    if gioco.tema != EMPTY:
        tema = take_thing(position, seat, things.FIRST_TEMA + slot, False)
        put(position, seat, tema, groups.IN_SCARTI, EVERYONE)
    giochi[slot] = None
    if unseen:
        player.remove_unseen(piece, slot)
    else:
        player.turn_up(slot)
    return piece
