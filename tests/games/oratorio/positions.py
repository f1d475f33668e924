"""Sets up only what a test is about. Seat 0 is "mine", and by default it is in its Pomeriggio."""

import itertools
from types import SimpleNamespace

import pytest

from ludoteca import IllegalMove
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, piece_of
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.games.oratorio.game import Oratorio
from tests.games.oratorio.cards import small_set

FILLER = "musicale " * 20
SCRIPTED = []


def position(mine="", theirs="", *, phase="pomeriggio", turn=3, bambini=(250, 250), rolls=(), **more):
    """A field is words: "helper:20" has 20 BS left, "~sportivo" is turned, "quiz+space" has a Tema.

    `hand`, `deck` (top first), `scarti` and their `their_` twins are words too. Any other keyword
    is a card of the test's own.
    """
    zones = {
        prefix + zone: more.pop(prefix + zone, FILLER if zone == "deck" else "")
        for prefix in ("", "their_")
        for zone in ("hand", "deck", "scarti")
    }
    rules = more.pop("rules", None)
    cards = more.pop("cards", None) or small_set(**more)
    deck = {next(card.id for card in cards.cards if card.kind == ANIMATORE): 1, "musicale": 49}
    game = Oratorio(cards, (deck, deck), rules)
    duel = game.new(0, events=True).position
    board = duel.board
    board.turn, board.last_change_turn, board.phase = turn, turn - 1, terms.PHASES.index(phase)
    for seat, (field, prefix) in enumerate(((mine, ""), (theirs, "their_"))):
        hand, pile, scarti = (
            _pieces(zones[prefix + zone], seat, cards) for zone in ("hand", "deck", "scarti")
        )
        duel.players[seat].hand, duel.players[seat].deck = sorted(hand), pile[::-1]
        board.clubs[seat].scarti, board.clubs[seat].bambini = scarti, bambini[seat]
        for word in field.split():
            _place(duel, seat, word)
    board.drop_what_is_pending()
    board.arrivals_before_turn = board.arrivals
    duel.rng = _rng_rolling(rolls)
    duel.log.take()
    return Table(game, OratorioState(duel), rolls)


def _pieces(words, seat, cards):
    return [piece_of(cards.by_id[word].index, seat) for word in words.split()]


def _place(duel, seat, word):
    cards, club = duel.board.cards, duel.board.clubs[seat]
    name, _, bs = word.lstrip("~").partition(":")
    piece, *tema = _pieces(name.replace("+", " "), seat, cards)
    card = cards.of(piece)
    if card.kind == ANIMATORE:
        duel.enter(seat, piece, int(bs or card.bs))
    elif card.kind == MATERIALE:
        club.magazzino = [*club.magazzino, piece]
        club.ready += materiali.one(card.type)
        if word.startswith("~"):
            club.turn_materiali(materiali.one(card.type))
    elif card.kind == LUOGO:
        duel.build(seat, piece)
    else:
        assert card.kind == GIOCO
        slot = club.free_gioco_slot()
        club.giochi[slot] = Gioco(duel.board.next_arrival(), 0, tema[0] if tema else EMPTY)
        duel.players[seat].laid[slot] = piece


def _rng_rolling(rolls):
    def rolls_them(rng):
        return all(rng.die() == roll for roll in rolls)

    return next(seeded(seed) for seed in itertools.count() if rolls_them(seeded(seed)))


class Table:
    def __init__(self, game, state, rolls=None):
        self.game, self.state, self.rolls = game, state, rolls
        self.events = state.take_events()
        if rolls is not None:
            SCRIPTED.append(self)

    def play(self, *moves):
        for move in moves:
            self.state.play(self.state.parse(move))
            self.events += self.state.take_events()
        return self

    def end_turns(self, count=1):
        for _ in range(count):
            turn = self.state.turn
            while self.state.turn == turn and self.state.to_move is not None:
                self.play("next")
        return self

    def to_afternoon(self):
        while self.view["phase"] != "pomeriggio":
            self.play("next")
        return self

    def refusal(self, move):
        before = self.state.checksum(), self.state.view(0), self.state.view(1)
        with pytest.raises(IllegalMove) as caught:
            self.play(move)
        assert (self.state.checksum(), self.state.view(0), self.state.view(1)) == before
        return str(caught.value)

    def told(self, *kinds):
        """The events of these kinds, as "kind card"."""
        return [
            f"{event.kind} {event.facts.get('card', '')}".strip()
            for event in self.events
            if event.kind in kinds
        ]

    @property
    def rolled(self):
        return [event.facts["amount"] for event in self.events if event.kind == "rolled"]

    @property
    def legal(self):
        return [self.state.notation(move) for move in self.state.legal_moves()]

    @property
    def view(self):
        return self.state.view(0).to_dict()

    @property
    def mine(self):
        return self._side(0)

    @property
    def theirs(self):
        return self._side(1)

    def _side(self, seat):
        view = self.state.view(seat).to_dict()
        club = view["seats"][seat]
        in_play = [slot for slot in club["animatori"] if slot]
        return SimpleNamespace(
            bambini=club["bambini"],
            hand=ids(view["hand"]),
            deck_size=club["deck_size"],
            scarti=ids(club["scarti"]),
            animatori=ids(slot["card"] for slot in in_play),
            bs=[slot["bs"] for slot in in_play],
            blocked=ids(slot["card"] for slot in in_play if slot["blocked"]),
            ready=sorted(ids(one["card"] for one in club["magazzino"] if one["ready"])),
            turned=sorted(ids(one["card"] for one in club["magazzino"] if not one["ready"])),
            luoghi=ids(filter(None, club["luoghi"].values())),
            giochi=ids(slot["card"] for slot in club["giochi"] if slot),
        )


def ids(cards):
    return [card["id"] for card in cards]


def dealt(seed, deck=None, their_deck=None, rules=None):
    """A real deal from the small set."""
    usual = {"helper": 3, "runner": 3, "cook": 3, "leader": 3, "boss": 2, "sportivo": 36}
    game = Oratorio(small_set(), (deck or usual, their_deck or usual), rules)
    return Table(game, game.new(seed, events=True))
