"""A club's chance as a turn begins, judged from both fields, hands and decks."""

from typing import Final

from ludoteca.core.network import Network
from ludoteca.games.oratorio.bots.card_features import Power
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import OVER
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, MATERIALE
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.legal import MATERIALI_A_TURN
from ludoteca.games.oratorio.engine.verb import Force

FRAIL: Final = 20


class Judge:
    def __init__(self, cards: CardSet, network: Network) -> None:
        self._network = network
        self._powers = [Power(card) for card in cards.cards]

    def chance(self, duel: Duel, seat: int) -> float:
        if duel.board.phase == OVER:
            return duel.board.scores()[seat]
        chance = self._network.chance(facts(duel, self._powers))
        return chance if seat == duel.board.active else 1.0 - chance


def facts(duel: Duel, powers: list[Power]) -> list[float]:
    """The active club's, then the other's. None names a card or rests on the order of a deck."""
    board = duel.board
    found: list[float] = []
    for seat in (board.active, 1 - board.active):
        bambini = board.clubs[seat].bambini
        found += [_soft(bambini / 100), 50 / (50 + bambini)]
        _add_field(found, duel, seat, powers)
        _add_hand(found, duel, seat, powers)
        _add_giochi(found, duel, seat, powers)
        _add_deck(found, duel, seat, powers)
    mine, theirs = board.clubs[board.active].bambini, board.clubs[1 - board.active].bambini
    lead = (mine - theirs) / (mine + theirs)
    # Near Stallo, the club that leads is about to win.
    quiet = board.turns_without_change() / board.rules.stallo
    return [*found, 2.0 * lead, quiet * quiet * (1.0 if lead > 0 else -1.0 if lead < 0 else 0.0)]


def _soft(amount: float) -> float:
    """Nearly the amount itself while it is small, and never past 6."""
    return amount / (1.0 + abs(amount) / 6.0)


def _add_force(found: list[float], force: Force) -> None:
    found += [_soft(force.cards / 2), _soft(force.harm / 4), _soft(force.help / 4)]


def _add_field(found: list[float], duel: Duel, seat: int, powers: list[Power]) -> None:
    board = duel.board
    club = board.clubs[seat]
    lasting = Force()
    count = bs = punch = at_stake = frail = 0
    for animatore in club.animatori:
        if animatore is not None:
            power, loss = powers[animatore.piece >> 1], board.cards.of(animatore.piece).ko_loss()
            lasting.add(power.lasting)
            count += 1
            bs += animatore.bs
            punch += power.punch
            at_stake += loss
            frail += loss if animatore.bs <= FRAIL else 0
    for luogo in club.luoghi:
        if luogo != EMPTY:
            lasting.add(powers[luogo >> 1].lasting)
    found += [count / 2, 1.0 if count == 0 else 0.0, _soft(bs / 100), _soft(punch / 50)]
    found += [at_stake / 40, frail / 20, _soft(len(club.magazzino) / 3)]
    _add_force(found, lasting)
    _add_next_attacks(found, duel, seat, powers)


def _add_next_attacks(found: list[float], duel: Duel, seat: int, powers: list[Power]) -> None:
    """The damage that the club can pay for in its next turn, with the Animatori and Materiali at hand."""
    board = duel.board
    club, rivals = board.clubs[seat], board.clubs[1 - seat]
    turn = board.turn if seat == board.active else board.turn + 1
    stock, coming, free = club.ready + club.turned, 0, len(club.animatori)
    attackers: list[int] = []
    for animatore in club.animatori:
        if animatore is not None:
            free -= 1
            if animatore.blocked_through < turn:
                attackers.append(animatore.piece)
    for piece in duel.holdings[seat].hand:
        card = board.cards.of(piece)
        if card.kind == MATERIALE and coming < MATERIALI_A_TURN:
            stock += materiali.one(card.type)
            coming += 1
        elif card.kind == ANIMATORE and free > 0:
            attackers.append(piece)
            free -= 1
    punch = price = 0
    for piece in attackers:
        if materiali.can_pay(stock, board.cards.of(piece).cost):
            punch += powers[piece >> 1].punch
            price += powers[piece >> 1].price
    damage = punch * min(1.0, materiali.total(stock) / max(1, price))
    wall = 0
    for rival in rivals.animatori:
        wall += 0 if rival is None else rival.bs
    found += [
        _soft(damage / 50),
        min(1.5, max(0.0, damage - wall) / rivals.bambini),
        damage / (damage + wall + 20),
    ]


def _add_hand(found: list[float], duel: Duel, seat: int, powers: list[Power]) -> None:
    cards, hand = duel.board.cards, duel.holdings[seat].hand
    once = Force()
    animatori = bs = punch = stock = reazioni = giochi = 0
    for piece in hand:
        card = cards.of(piece)
        once.add(powers[card.index].once)
        if card.kind == ANIMATORE:
            animatori += 1
            bs += card.bs
            punch += powers[card.index].punch
        elif card.kind == MATERIALE:
            stock += 1
        elif card.kind == GIOCO:
            giochi += 1
        elif card.is_reazione():
            reazioni += 1
    found += [
        len(hand) / 4,
        animatori / 2,
        _soft(bs / 100),
        _soft(punch / 50),
        stock / 2,
        reazioni / 1,
        giochi / 2,
    ]
    _add_force(found, once)


def _add_giochi(found: list[float], duel: Duel, seat: int, powers: list[Power]) -> None:
    club, laid = duel.board.clubs[seat], duel.holdings[seat].laid
    once = Force()
    count = temi = 0
    for slot in range(GIOCO_SLOTS):
        gioco = club.giochi[slot]
        if gioco is not None:
            count += 1
            once.add(powers[laid[slot] >> 1].once)
            if gioco.tema != EMPTY:
                temi += 1
                once.add(powers[gioco.tema >> 1].once)
    found += [count / 2, temi / 1]
    _add_force(found, once)


def _add_deck(found: list[float], duel: Duel, seat: int, powers: list[Power]) -> None:
    deck = duel.holdings[seat].deck
    cards = 0.0
    punch = 0
    for piece in deck:
        power = powers[piece >> 1]
        cards += power.once.cards
        punch += power.punch
    size = len(deck) + 2
    found += [10 / (8 + size), _soft(2.0 * cards / size), _soft(punch / size / 10)]
