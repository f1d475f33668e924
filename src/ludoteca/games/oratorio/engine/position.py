"""A game's whole position, and the small changes that every rule is made of."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.core.checks import checksum
from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.board import ACTION, CLOSED, OVER, Board
from ludoteca.games.oratorio.engine.cards import EMPTY, owner_of
from ludoteca.games.oratorio.engine.club import Animatore, Club, ref_to
from ludoteca.games.oratorio.engine.lasting import SILENTLY
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.modifiers import is_silenced
from ludoteca.games.oratorio.engine.player import HAND_LIMIT, Player


@mypyc_attr(acyclic=True)
class Position:
    def __init__(self, board: Board, players: list[Player], rng: Rng, log: Log) -> None:
        self.board: Final = board
        self.players: Final = players
        self.rng = rng
        self.log = log

    def copy(self) -> "Position":
        players = [self.players[0].copy(), self.players[1].copy()]
        return Position(self.board.copy(), players, self.rng.copy(), self.log.copy())

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.board, self.players, self.rng, self.log)

    def checksum(self) -> str:
        """Saved games hold it, so the recipe may change only with the rules version."""
        board = self.board
        turn = [
            board.turn,
            board.phase,
            board.active,
            board.to_move,
            board.asking,
            board.ending,
            board.winner,
        ]
        secrets = [[player.hand, player.deck, player.laid] for player in self.players]
        facts: list[object] = [turn, [_club_facts(club) for club in board.clubs], secrets, self.rng.words()]
        facts += [[one.task.piece, one.target, one.plus, one.through] for one in board.statuses]
        return checksum(facts)

    def hand_size(self, seat: i64) -> i64:
        return len(self.players[seat].hand)

    def sizes(self) -> i64:
        one, other = self.players[0], self.players[1]
        return len(one.hand) | len(other.hand) << 8 | len(one.deck) << 16 | len(other.deck) << 24

    def roll(self, seat: i64) -> int:
        die = self.rng.die()
        self.log.number("rolled", seat, die)
        return die

    def draw(self, seat: i64, wanted: int) -> int:
        """A full hand or an empty deck just stops the drawing (O21, OR6)."""
        player = self.players[seat]
        count = min(wanted, min(len(player.deck), HAND_LIMIT - len(player.hand)))
        self.log.drew(seat, player.deck, count)
        club = self.board.clubs[seat]
        for _ in range(count):
            if club.top_known_to_rival > 0:
                player.add_stolen(self.take_from_deck(seat, 0))
            else:
                player.add(self.take_from_deck(seat, 0))
        return count

    def take_from_deck(self, seat: i64, depth: i64) -> i64:
        """`depth` is 0 for the top card."""
        club, deck = self.board.clubs[seat], self.players[seat].deck
        if depth < club.top_known:
            club.top_known -= 1
        if depth < club.top_known_to_rival:
            club.top_known_to_rival -= 1
        return deck.pop() if depth == 0 else deck.pop(len(deck) - 1 - depth)

    def shuffle(self, seat: i64) -> None:
        club = self.board.clubs[seat]
        club.top_known = club.top_known_to_rival = 0
        self.rng.shuffle(self.players[seat].deck)

    def take_from_hand(self, seat: i64, card: i64) -> i64:
        player = self.players[seat]
        piece = player.copy_to_use(card, seat)
        player.remove_openly(piece)
        return piece

    def discard(self, piece: i64) -> None:
        """A stolen card goes to its first owner's Scarti (OR15)."""
        self.board.clubs[owner_of(piece)].scarti.append(piece)

    def enter(self, seat: i64, piece: i64, bs: int) -> Animatore:
        animatore = self.occupy(seat, piece, bs)
        self.board.announce(fx.ENTERS, seat, piece, animatore.ref)
        return animatore

    def leave(self, animatore: Animatore) -> None:
        board = self.board
        if (board.cards.watched >> fx.LEAVES) & 1:
            how = SILENTLY if is_silenced(animatore, board) else 0
            board.announce(fx.LEAVES, animatore.seat(), animatore.piece, animatore.ref, how)
        self.vacate(animatore)

    def occupy(self, seat: i64, piece: i64, bs: int) -> Animatore:
        club = self.board.clubs[seat]
        slot = club.free_animatore_slot()
        animatore = Animatore(piece, ref_to(self.board.next_arrival(), seat, slot), bs, 0, 0)
        club.animatori[slot] = animatore
        club.sum_up(self.board.cards)
        return animatore

    def vacate(self, animatore: Animatore) -> None:
        club = self.board.clubs[animatore.seat()]
        club.animatori[animatore.slot()] = None
        club.sum_up(self.board.cards)
        if self.board.statuses:
            self.board.statuses = [one for one in self.board.statuses if one.target != animatore.ref]

    def build(self, seat: i64, piece: i64) -> None:
        club = self.board.clubs[seat]
        club.luoghi[self.board.cards.of(piece).type] = piece
        club.sum_up(self.board.cards)
        self.board.announce(fx.ENTERS, seat, piece)

    def change_bs(self, animatore: Animatore, change: int) -> int:
        """Never above its full BS, and damage beyond a K.O. is lost (OR7). Gives how much it changed."""
        actual = max(0, min(self.board.full_bs(animatore), animatore.bs + change)) - animatore.bs
        if actual == 0:
            return 0
        board, size = self.board, abs(actual)
        animatore.bs += actual
        board.last_change_turn = board.turn
        self.log.animatore("healed" if actual > 0 else "damaged", animatore, size)
        if board.cards.watched != 0:
            event = fx.IS_HEALED if actual > 0 else fx.IS_DAMAGED
            board.announce(event, animatore.seat(), animatore.piece, animatore.ref, size)
        return size

    def change_bambini(self, seat: i64, change: int) -> int:
        """They may rise without limit, and stop at 0 (OR7). Gives how many came or went."""
        club = self.board.clubs[seat]
        actual = max(change, -club.bambini)
        if actual != 0:
            club.bambini += actual
            self.board.last_change_turn = self.board.turn
            self.log.bambini(seat, actual, club.bambini)
            self.board.announce(fx.GAINS if actual > 0 else fx.LOSES, seat, EMPTY, EMPTY, abs(actual))
        return abs(actual)

    def close_empty_clubs(self) -> None:
        """O1; if both are empty at once it is a draw (OR18)."""
        if self.board.clubs[0].bambini == 0 or self.board.clubs[1].bambini == 0:
            self.end_on_bambini(CLOSED)

    def end_on_bambini(self, ending: i64) -> None:
        lead = self.board.clubs[0].bambini - self.board.clubs[1].bambini
        self.end(ending, 0 if lead > 0 else 1 if lead < 0 else EMPTY)

    def end(self, ending: i64, winner: i64) -> None:
        board = self.board
        board.phase = OVER
        board.ending = ending
        board.winner = winner
        board.drop_what_is_pending()
        board.attack = None
        board.ask(EMPTY, ACTION)
        self.log.ended(board)


def _club_facts(club: Club) -> list[object]:
    animatori = [None if one is None else [one.piece, one.bs] for one in club.animatori]
    temi = [None if gioco is None else gioco.tema for gioco in club.giochi]
    return [club.bambini, animatori, temi, club.luoghi, club.magazzino, club.ready, club.scarti]
