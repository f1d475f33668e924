"""A small card set of the tests' own, and positions set up from a few words.

A resource's id is its category's initial and its value: `h2` is Hälsa 2.
"""

from ludoteca.games.barndomen.engine.board import ChildInPlay
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.sheets.rows import Sheet


def card(id, kind, **cells):
    return {"id": id, "kind": kind, "name_en": id.capitalize(), **cells}


CHILDREN = [
    card("anna", "child", klimat=1, katastrof=1, bonus_category="halsa", bonus_amount=1),
    card("bo", "child", klimat=1, konflikt=1, bonus_category="trygghet", bonus_amount=2),
    card("cia", "child", konflikt=1, bonus_category="halsa", bonus_amount=1),
]
THREATS = [
    card("torka", "threat", copies=3, type="klimat", halsa=2),
    card("flod", "threat", type="klimat", halsa=1, trygghet=1, kunskap=1),
    card("skalv", "threat", copies=2, type="katastrof", trygghet=3),
    card("feber", "threat", copies=2, type="katastrof", halsa=1),
    card("flykt", "threat", copies=3, type="konflikt", kunskap=2),
]
RESOURCES = [
    card(f"{category[0]}{value}", "resource", copies=3, category=category, value=value)
    for category in ("halsa", "trygghet", "kunskap")
    for value in (1, 2, 3)
]
ONLY_CIA_LEFT = {"anna": "torka skalv", "bo": "torka flykt"}


def small_game(rows=(*CHILDREN, *THREATS, *RESOURCES), **rules):
    return Barndomen(Sheet.from_dict({"name": "small", "rows": rows}), rules)


def ids(cards):
    return [card["id"] for card in cards]


class Position:
    def __init__(self, game, state):
        self.game = game
        self.state = state

    def play(self, moves):
        """Moves in notation, separated by commas."""
        for move in moves.split(","):
            self.state.play(self.state.parse(move))
        return self

    def show_any(self):
        """The first half of a round: everyone shows their first card."""
        while self.seen["phase"] == "show":
            self.state.play(self.state.legal_moves()[0])
        return self

    def pass_round(self):
        return self.show_any().play("done, done, done")

    def seen_by(self, seat):
        return self.state.view(seat).to_dict()

    @property
    def seen(self):
        return self.seen_by(None)

    @property
    def legal(self):
        return {self.state.notation(move) for move in self.state.legal_moves()}

    def hand(self, seat):
        return sorted(ids(self.seen_by(seat)["hand"]))

    def child(self, id):
        return next(child for child in self.seen["children"] if child["id"] == id)

    def events(self, seat=None):
        return [event.seen_by(seat) for event in self.state.take_events()]


def position(
    hands="h1 h2 h3 | t1 t2 t3 | k1 k2 k3",
    threats="",
    *,
    shown=None,
    last_threats=False,
    discarded="",
    under=None,
    pile=None,
    spent=None,
    game=None,
    **rules,
):
    """The start of round 1, or its second half if the cards `shown` are given.

    `threats` are the top of their pile, and with `last_threats` all of it. `pile` is the whole resource
    pile, top first; the cards left over are then in the discard, unless `spent` says what is there.
    """
    game = game or small_game(**rules)
    state = game.new(seed=1, events=True)
    box, board = game.cards, state.board
    take_resources = _taker(box.resources, resources_left := list(box.resource_deck))
    take_threats = _taker(box.threats, threats_left := list(box.threat_deck))

    for player, hand in zip(state.players, hands.split("|"), strict=True):
        player.hand = sorted(take_resources(hand))
    board.mover = next(seat for seat, player in enumerate(state.players) if player.hand)
    state.resource_pile = resources_left if pile is None else take_resources(pile)[::-1]
    if pile is not None:
        board.resource_discard = resources_left if spent is None else take_resources(spent)

    beaten = [(under or {}).get(box.children[child.card].face.id, "") for child in board.children]
    pairs = zip(board.children, beaten, strict=True)
    board.set_children(tuple(ChildInPlay(box, child.card, tuple(take_threats(ids))) for child, ids in pairs))
    board.threat_discard = tuple(take_threats(discarded))
    top = take_threats(threats)[::-1]
    state.threat_pile = top if last_threats else threats_left + top
    board.set_aside = tuple(threats_left) if last_threats else ()

    made = Position(game, state)
    for id in (shown or "").split():
        made.play(f"show {id}")
    made.events()
    return made


def unneeded_feber(threats="feber", **more):
    game = position(threats=threats, shown="h1 t1 k1", under={"anna": "skalv"}, **more)
    return game.play("open, done, done, done")


def vote_on_torka():
    return position(threats="torka", shown="h2 t1 k1").play("open, done, done, done")


def _taker(cards, left):
    numbers = {card.face.id: number for number, card in enumerate(cards)}
    return lambda words: [left.pop(left.index(numbers[id])) for id in words.split()]
