"""A club's chance as a turn begins, judged from both fields, hands and decks."""

from typing import Final

from ludoteca.core.network import Network
from ludoteca.games.oratorio.bots.card_features import CardFeatures
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import OVER
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, MATERIALE
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.legal import MATERIALI_A_TURN
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import Force

FRAIL: Final = 20


class Judge:
    def __init__(self, cards: CardSet, network: Network) -> None:
        self._network = network
        self._features = [CardFeatures(card) for card in cards.cards]

    def chance(self, position: Position, seat: int) -> float:
        if position.board.phase == OVER:
            return position.board.scores()[seat]
        chance = self._network.chance(facts(position, self._features))
        return chance if seat == position.board.active else 1.0 - chance


def facts(position: Position, features: list[CardFeatures]) -> list[float]:
    """The network's inputs, the active club's first. None depends on a card's name or a deck's order."""
    board = position.board
    found: list[float] = []
    for seat in (board.active, 1 - board.active):
        bambini = board.clubs[seat].bambini
        found += [_soft(bambini / 100), 50 / (50 + bambini)]
        _add_field(found, position, seat, features)
        _add_hand(found, position, seat, features)
        _add_giochi(found, position, seat, features)
        _add_deck(found, position, seat, features)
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


def _add_field(found: list[float], position: Position, seat: int, features: list[CardFeatures]) -> None:
    board = position.board
    club = board.clubs[seat]
    lasting = Force()
    count = bs = punch = at_stake = frail = 0
    for animatore in club.animatori:
        if animatore is not None:
            card_features, loss = features[animatore.piece >> 1], board.cards.of(animatore.piece).ko_loss()
            lasting.add(card_features.lasting)
            count += 1
            bs += animatore.bs
            punch += card_features.punch
            at_stake += loss
            frail += loss if animatore.bs <= FRAIL else 0
    for luogo in club.luoghi:
        if luogo != EMPTY:
            lasting.add(features[luogo >> 1].lasting)
    found += [count / 2, 1.0 if count == 0 else 0.0, _soft(bs / 100), _soft(punch / 50)]
    found += [at_stake / 40, frail / 20, _soft(len(club.magazzino) / 3)]
    _add_force(found, lasting)
    _add_next_attacks(found, position, seat, features)


def _add_next_attacks(
    found: list[float], position: Position, seat: int, features: list[CardFeatures]
) -> None:
    """The damage that the club can pay for in its next turn, with the Animatori and Materiali at hand."""
    board = position.board
    club, rivals = board.clubs[seat], board.clubs[1 - seat]
    turn = board.turn if seat == board.active else board.turn + 1
    stock, coming, free = club.ready + club.turned, 0, len(club.animatori)
    attackers: list[int] = []
    for animatore in club.animatori:
        if animatore is not None:
            free -= 1
            if animatore.blocked_through < turn:
                attackers.append(animatore.piece)
    for piece in position.players[seat].hand:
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
            punch += features[piece >> 1].punch
            price += features[piece >> 1].price
    damage = punch * min(1.0, materiali.total(stock) / max(1, price))
    wall = 0
    for rival in rivals.animatori:
        wall += 0 if rival is None else rival.bs
    found += [
        _soft(damage / 50),
        min(1.5, max(0.0, damage - wall) / rivals.bambini),
        damage / (damage + wall + 20),
    ]


def _add_hand(found: list[float], position: Position, seat: int, features: list[CardFeatures]) -> None:
    cards, hand = position.board.cards, position.players[seat].hand
    once = Force()
    animatori = bs = punch = stock = reazioni = giochi = 0
    for piece in hand:
        card = cards.of(piece)
        once.add(features[card.index].once)
        if card.kind == ANIMATORE:
            animatori += 1
            bs += card.bs
            punch += features[card.index].punch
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


def _add_giochi(found: list[float], position: Position, seat: int, features: list[CardFeatures]) -> None:
    club, laid = position.board.clubs[seat], position.players[seat].laid
    once = Force()
    count = temi = 0
    for slot in range(GIOCO_SLOTS):
        gioco = club.giochi[slot]
        if gioco is not None:
            count += 1
            once.add(features[laid[slot] >> 1].once)
            if gioco.tema != EMPTY:
                temi += 1
                once.add(features[gioco.tema >> 1].once)
    found += [count / 2, temi / 1]
    _add_force(found, once)


def _add_deck(found: list[float], position: Position, seat: int, features: list[CardFeatures]) -> None:
    deck = position.players[seat].deck
    cards = 0.0
    punch = 0
    for piece in deck:
        card_features = features[piece >> 1]
        cards += card_features.once.cards
        punch += card_features.punch
    size = len(deck) + 2
    found += [10 / (8 + size), _soft(2.0 * cards / size), _soft(punch / size / 10)]
