"""Each of two players gets four cards. In each of three rounds both play one, and the higher scores."""

import copy
from dataclasses import dataclass, replace

from ludoteca.core import checks
from ludoteca.core.errors import IllegalMove
from ludoteca.core.events import Event
from ludoteca.core.options import Option
from ludoteca.core.rng import seeded
from ludoteca.sheets.reader import find_sheet, read_sheet
from ludoteca.sheets.rows import Sheet
from tests.highcard.cards import DATA, VOCABULARY, examine, face

RULES_VERSION = 1
HOUSE_RULES = ()
HAND, ROUNDS = 4, 3


@dataclass(frozen=True)
class Open:
    """What everyone knows. A card is its place in `cards`, and so is the move that plays it."""

    cards: tuple
    played: tuple = ()
    ending: str | None = None
    resigned: int | None = None

    @property
    def to_move(self):
        return None if self.ending else len(self.played) % 2

    @property
    def points(self):
        values = [self.cards[card][2] for card in self.played]
        rounds = list(zip(values[::2], values[1::2], strict=False))
        return [sum(pair[seat] > pair[1 - seat] for pair in rounds) for seat in (0, 1)]


@dataclass(frozen=True)
class View:
    open: Open
    seat: int | None
    hand: tuple

    @property
    def to_move(self):
        return self.open.to_move

    def legal_moves(self):
        return list(self.hand) if self.seat == self.to_move else []

    def notation(self, move):
        return f"play {self.open.cards[move][0]}"

    def to_dict(self, language="en", *, shared=False):
        cards = self.open.cards
        return {
            "seat": self.seat,
            "phase": "over" if self.open.ending else "play",
            "hand": [face(cards[card]) for card in self.hand],
            "played": [face(cards[card]) for card in self.open.played],
            "points": self.open.points,
        }


class State:
    first_player = 0

    def __init__(self, known, hands, rng, events=False):
        self.open, self.hands = known, hands
        self._deal = rng.words()
        self._events = [] if events else None

    to_move = property(lambda self: self.open.to_move)
    ending = property(lambda self: self.open.ending)
    turn = property(lambda self: min(ROUNDS, len(self.open.played) // 2 + 1))

    def legal_moves(self):
        return self.view(self.to_move).legal_moves()

    def play(self, move):
        seat, card = self.to_move, checks.move_number(move)
        if card not in self.legal_moves():
            raise checks.game_over() if self.ending else IllegalMove("That card is not in your hand.")
        self.hands[seat].remove(card)
        self.open = replace(self.open, played=(*self.open.played, card))
        self._note("played", seat, card=self.open.cards[card][1])
        if len(self.open.played) == 2 * ROUNDS:
            self._end("played_out")

    def copy(self):
        twin = object.__new__(State)
        vars(twin).update(vars(self), hands=copy.deepcopy(self.hands), _events=copy.copy(self._events))
        return twin

    __copy__ = copy

    def resign(self, seat):
        self._end("resigned", checks.check_seat(seat, 2))

    def may_agree_to_end(self):
        return not self.ending

    def agree_to_end(self):
        self._end("agreed")

    def call_time(self):
        self._end("time")

    def scores(self):
        if not self.ending:
            return [0, 0]
        if self.open.resigned is not None:
            return [int(seat != self.open.resigned) for seat in (0, 1)]
        first, second = self.open.points
        return (
            [0.5, 0.5]
            if first == second or self.ending == "agreed"
            else [int(first > second), int(second > first)]
        )

    def notation(self, move):
        return self.view(None).notation(move)

    def parse(self, text):
        for move in range(len(self.open.cards)):
            if self.notation(move) == text:
                return move
        raise checks.not_a_move()

    def view(self, seat):
        seat = None if seat is None else checks.check_seat(seat, 2)
        return View(self.open, seat, () if seat is None else tuple(self.hands[seat]))

    def glance(self):
        return self.view(self.to_move)

    def take_events(self):
        events, self._events = self._events or [], None if self._events is None else []
        return events

    def checksum(self):
        return checks.checksum([self.hands, self.open.played, self.ending, self._deal])

    def _end(self, ending, resigned=None):
        if self.ending:
            raise checks.game_over()
        self.open = replace(self.open, ending=ending, resigned=resigned)
        self._note("ended", None, ending=ending)

    def _note(self, kind, seat, **facts):
        if self._events is not None:
            self._events.append(Event(kind, seat, facts))


class HighestFirst:
    def choose(self, view):
        if not view.legal_moves():
            raise checks.nothing_to_choose()
        return max(view.legal_moves(), key=lambda card: view.open.cards[card][2])

    def agrees_to_end(self, view):
        return view.open.points[view.seat] <= view.open.points[1 - view.seat]


class HighCard:
    name, seats, rules_version = "highcard", 2, RULES_VERSION

    def __init__(self, sheet):
        self.sheet, self.rules = sheet, {}
        self.cards = examine(sheet, sheet.findings.copy())
        self.move_count = len(self.cards)

    def new(self, seed=None, *, events=False):
        return self._dealt(View(Open(self.cards), None, ()), seed, events)

    def sample(self, view, seed=None):
        return self._dealt(view, seed, False)

    def _dealt(self, view, seed, events):
        rng, played = seeded(seed), view.open.played
        unseen = [card for card in range(self.move_count) if card not in (*played, *view.hand)]
        rng.shuffle(unseen)
        hands = [
            list(view.hand) if seat == view.seat else sorted(unseen[seat::2][: HAND - len(played[seat::2])])
            for seat in (0, 1)
        ]
        return State(view.open, hands, rng, events)

    def rule_of_thumb(self, level, seed):
        return HighestFirst()

    def weigh(self, view, playouts, seed, seconds, also):
        options = [Option((move,), self._score_after(view, move, seed)) for move in view.legal_moves()]
        return sorted(options, key=lambda option: -option.chance)

    def _score_after(self, view, move, seed):
        state = self.sample(view, seed)
        state.play(move)
        return self.chances(state)[view.seat]

    def chances(self, state):
        state = state.copy()
        while not state.ending:
            state.play(HighestFirst().choose(state.view(state.to_move)))
        return state.scores()

    def courteous_move(self, view):
        return None

    def may_take_back(self, before, events, after):
        return False

    def without_secrets(self):
        return self

    def setup(self):
        return {"rules": {}, "cards": self.sheet.to_dict()}


def load(cards=None, decks=None, rules=None):
    return HighCard(read_sheet(find_sheet(cards or "standard", DATA), VOCABULARY))


def restore(setup):
    return HighCard(Sheet.from_dict(setup["cards"]))
