"""What a move would do, found by making it in games that are dealt afresh from the mover's view."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, State, View

# Enough that one face of a die is all but sure to come up.
DEALS: Final = 48


@dataclass(frozen=True)
class Change:
    """What happens to one club. Animatori go by their cards' ids."""

    bambini: int
    knocked_out: tuple[str, ...]
    # Those that leave in another way: back to hand, or to the other club.
    removed: tuple[str, ...]
    # Of those that stay and whose BS change: the card, the change and what is left.
    bs: tuple[tuple[str, int, int], ...]
    blocked: tuple[str, ...]

    @property
    def bs_lost(self) -> int:
        return -sum(change for _card, change, _left in self.bs)


@dataclass(frozen=True)
class Result:
    mine: Change
    theirs: Change
    cards_from_deck: int
    wins: bool
    # The mover's: how many more Materiali of each type are turned, and the cards that have left the hand.
    turned: tuple[tuple[str, int], ...]
    left_hand: tuple[str, ...]


def foresee(game: Game, view: View, steps: Sequence[int]) -> Counter[Result]:
    """How often each result comes, when the opponent answers with neither a Reazione nor a Gioco."""
    before = view.to_dict(shared=True)
    me, results = before["seat"], Counter[Result]()
    for seed in range(DEALS):
        state = game.sample(view, seed)
        for step in steps:
            state.play(step)
        after = _resolved(game, state, me)
        if _laid(after, 1 - me) == _laid(before, 1 - me):
            drawn = before["seats"][me]["deck_size"] - after["seats"][me]["deck_size"]
            changes = _change(before, after, me), _change(before, after, 1 - me)
            turned = tuple(sorted((_ready(before) - _ready(after)).items()))
            left_hand = tuple(sorted((_hand(before) - _hand(after)).elements()))
            results[Result(*changes, drawn, state.scores()[me] == 1, turned, left_hand)] += 1
    return results


def attackers_after(game: Game, view: View, steps: Sequence[int]) -> set[int]:
    """The slots, from 1, that can attack if the mover goes on to the Pomeriggio after these steps."""
    state = game.sample(view, 0)
    for step in steps:
        state.play(step)
    while _resolved(game, state, view.seat)["phase"] in ("animatori", "bambini"):
        state.play(state.parse("next"))
    moves = [state.notation(move).split() for move in state.legal_moves()]
    return {int(words[1]) for words in moves if words[0] == "attack"}


def _resolved(game: Game, state: State, me: int | None) -> Json:
    """Plays on until the attack or the effect under way is over, and gives my view of that."""
    guide = game.rule_of_thumb("normal", 0)
    while (plain := state.view(me).to_dict(shared=True))["asking"] not in ("action", None):
        asked = state.view(state.to_move)
        state.play(state.parse("pass") if plain["asking"] == "reaction" else guide.choose(asked))
    return plain


def _ready(view: Json) -> Counter[str]:
    return Counter(each["card"]["type"] for each in view["seats"][view["seat"]]["magazzino"] if each["ready"])


def _hand(view: Json) -> Counter[str]:
    return Counter(card["id"] for card in view["hand"])


def _laid(view: Json, seat: int) -> int:
    return sum(gioco is not None for gioco in view["seats"][seat]["giochi"])


def _change(before: Json, after: Json, seat: int) -> Change:
    old, new = before["seats"][seat], after["seats"][seat]
    discarded = _scarti(after) - _scarti(before)
    knocked_out: list[str] = []
    removed: list[str] = []
    bs, blocked = [], []
    for was, now in zip(old["animatori"], new["animatori"], strict=True):
        if was is None:
            continue
        card = was["card"]["id"]
        if now is None or now["card"] != was["card"]:
            (knocked_out if discarded[card, was["card"]["owner"]] else removed).append(card)
            continue
        if now["bs"] != was["bs"]:
            bs.append((card, now["bs"] - was["bs"], now["bs"]))
        if now["blocked"] and not was["blocked"]:
            blocked.append(card)
    return Change(
        new["bambini"] - old["bambini"], tuple(knocked_out), tuple(removed), tuple(bs), tuple(blocked)
    )


def _scarti(view: Json) -> Counter[tuple[str, int]]:
    return Counter((card["id"], card["owner"]) for club in view["seats"] for card in club["scarti"])
