"""Mining Barndomen's puzzles. A solution counts on no card that is drawn, and on 1 for a hidden card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.playing import play_move
from ludoteca.core.rng import Rng, seeded
from ludoteca.games.barndomen.engine.board import PLAY, SEATS, SHOW, Board, ChildInPlay
from ludoteca.games.barndomen.engine.cards import ABSTAIN, DONE, NO_CARD, OPEN
from ludoteca.games.barndomen.engine.state import BarndomenState, new_state
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.lab.puzzle_mining import PuzzleMiner

MOST_TO_COME: Final = 2
PILES_TRIED: Final = 12
# Most puzzles that turn up begin with playing nothing, and a player would soon try that every time.
PASSES_FOR_ONE_KEPT: Final = 14
MOST_IN_HAND: Final = 6


class BarndomenPuzzleMiner(PuzzleMiner):
    cards: Barndomen

    def positions(self, seed: int) -> list[Json]:
        """The pile is cut down to one or two of its threats, as if the team had missed the others."""
        found, rng = list[Json](), seeded(seed, "piles")
        # Under `refill` the hands are fuller, and leave more to choose from.
        state = new_state(
            self.cards.cards, refill=bool(rng.below(2)), rotate=False, rng=seeded(seed), events=False
        )
        team = self.cards.rule_of_thumb("normal", seed)
        while state.to_move is not None and not state.is_hopeless():
            missing = state.board.missing_in_all()
            if state.is_choosing_cards(SEATS - 1) and missing <= MOST_TO_COME + 1 and _is_plain(state):
                sizes = range(max(1, missing - 1), MOST_TO_COME + 1)
                piles = [pile for size in sizes for pile in permutations(state.threat_pile, size)]
                rng.shuffle(piles)
                found += [_position_of(state, pile) for pile in piles[:PILES_TRIED]]
            play_move(state, team)
        return found

    def solve(self, state: BarndomenState) -> list[str] | None:
        me, *others = state.players
        kept = [card for each in others for card in (*each.hand, *([] if each.open_played else [each.open]))]
        theirs = [card for card in kept if card != NO_CARD]
        solution = _solve(state.board, _sure_totals(state), [me.open, *me.hand], theirs)
        only_waits = (
            solution and solution[0] == "done" and not any(move.startswith("place") for move in solution)
        )
        if not solution or (only_waits and state.rng.copy().below(PASSES_FOR_ONE_KEPT)):
            return None
        return None if self._is_won_by_playing_all(state) else solution

    def _is_won_by_playing_all(self, state: BarndomenState) -> bool:
        """The other way to be greedy: playing as the teammates do."""
        while state.to_move is not None:
            votes = state.to_move == 0 and state.board.phase not in (SHOW, PLAY)
            move = state.notation(self.greedy_move(state)) if votes else self.rules.reply(state)
            for step in move.split(", "):
                state.play(state.parse(step))
        return state.ending == "safe"

    def greedy_move(self, state: BarndomenState) -> int:
        """Eliminates each threat that it can be sure of, largest cards first. Votes for the first choice."""
        board, me = state.board, state.players[0]
        if board.phase != PLAY:
            return next(move for move in state.legal_moves() if move != ABSTAIN)
        needs, totals, resources = (
            board.cards.threats[board.threat].needs,
            _sure_totals(state),
            board.cards.resources,
        )
        held = {board.cards.first_hide + card: resources[card] for card in me.hand}
        held |= {OPEN: resources[me.open]} if OPEN in state.legal_moves() else {}
        at_most = list(totals)
        for card in [*me.hand, *([me.open] if OPEN in held else [])]:
            resources[card].add_to(at_most)
        if state.threat_pile and any(most < asked for most, asked in zip(at_most, needs, strict=True)):
            return DONE
        useful = [move for move, card in held.items() if totals[card.category] < needs[card.category]]
        return max(useful, key=lambda move: held[move].value, default=DONE)

    def careless_move(self, state: BarndomenState, rng: Rng) -> int:
        """In the last round there is nothing to keep cards for."""
        slips = state.board.phase != SHOW and state.threat_pile and rng.below(2)
        return rng.pick(state.legal_moves()) if slips else self.greedy_move(state)


def _is_plain(state: BarndomenState) -> bool:
    """The player has a choice, and cannot mistake a card in a teammate's hand for a hidden one."""
    *others, me = state.players

    def categories(cards: Iterable[int]) -> set[int]:
        return {state.board.cards.resources[card].category for card in cards}

    is_clear = not any(categories(each.hand) & categories(each.hidden) for each in others)
    return is_clear and 0 < len(me.hand) < MOST_IN_HAND


def _position_of(state: BarndomenState, pile: Sequence[int]) -> Json:
    board, cards = state.board, state.board.cards

    def threats(some: Iterable[int]) -> str:
        return " ".join(cards.threats[card].face.id for card in some)

    def resources(some: Iterable[int]) -> str:
        return " ".join(cards.resources[card].face.id for card in some if card != NO_CARD)

    seats = [
        {
            "open": resources([one.open]),
            "played": one.open_played,
            "hidden": resources(one.hidden),
            "hand": resources(one.hand),
        }
        for one in (state.players[-1], *state.players[:-1])
    ]
    cut = list((Counter(state.threat_pile) - Counter(pile)).elements())
    return {
        "round": min(board.round + len(cut), 2 * len(cards.threat_deck)),
        "threat": threats([board.threat]),
        "pile": threats(pile),
        "missed": threats([*board.threat_discard, *cut]),
        "children": {cards.children[child.card].face.id: threats(child.under) for child in board.children},
        "seats": [{part: value for part, value in seat.items() if value} for seat in seats],
    }


def _sure_totals(state: BarndomenState) -> list[int]:
    totals, resources = list(state.board.bonus), state.board.cards.resources
    for seat, player in enumerate(state.players):
        if player.open_played:
            resources[player.open].add_to(totals)
        for card in player.hidden:
            totals[resources[card].category] += (
                resources[card].value if not seat or card in player.known else 1
            )
    return totals


def _solve(board: Board, totals: Sequence[int], mine: list[int], theirs: list[int]) -> list[str] | None:
    """From the player's turn to play. The first of `mine` is the open card."""
    cards = board.cards
    for size in range(len(mine) + 1):
        for places in combinations(range(len(mine)), size):
            reached = list(totals)
            for place in places:
                cards.resources[mine[place]].add_to(reached)
            is_enough = all(
                got >= asked for got, asked in zip(reached, cards.threats[board.threat].needs, strict=True)
            )
            steps = [f"hide {cards.resources[mine[place]].face.id}" if place else "open" for place in places]
            kept = [card for place, card in enumerate(mine) if place not in places]
            if places and not is_enough:
                continue
            for vote, after in _outcomes(board) if is_enough else [([], board)]:
                if (rest := _solve_next_round(after, kept, theirs)) is not None:
                    return [", ".join([*steps, "done"]), *vote, *rest]
    return None


def _outcomes(board: Board) -> list[tuple[list[str], Board]]:
    """Of an eliminated threat: the player's vote, if there is one, and the board after it."""
    cards, in_need, found = board.cards, board.children_who_need(board.threat), []
    for child in in_need:
        after, helped = board.copy(), ChildInPlay(cards, child.card, (*child.under, board.threat))
        after.set_children(tuple(helped if each is child else each for each in board.children))
        found.append(([f"place {cards.children[child.card].face.id}"] if in_need[1:] else [], after))
    return found or [(["keep"] if board.threat_discard else [], board)]


def _solve_next_round(before: Board, mine: list[int], theirs: list[int]) -> list[str] | None:
    if not before.missing_in_all():
        return []
    if len(before.returned) < before.missing_in_all() or not mine:
        return None
    board, resources = before.copy(), before.cards.resources
    board.threat, board.returned = board.returned[0], board.returned[1:]
    needs, totals = board.cards.threats[board.threat].needs, list(board.bonus)
    for card in theirs:
        resources[card].add_to(totals)
    rest = _solve(board, totals, mine, [card for card in theirs if not needs[resources[card].category]])
    return None if rest is None else [f"show {resources[mine[0]].face.id}", *rest]
