"""A deck's run of bot games, as its page starts it and shows it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ludoteca.games.oratorio.decks import Deck
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.lab.arena import OnProgress
from ludoteca.lab.improve import Swap, improve
from ludoteca.lab.jobs import Job, Jobs
from ludoteca.lab.runner import Runner
from ludoteca.lab.trial import try_deck
from ludoteca.web.decks.offers import Offer
from ludoteca.web.decks.opened import OpenedDeck


@dataclass(frozen=True)
class TrialRequest:
    deck_id: str
    # As they were when the run began.
    deck: Deck
    cards: CardSet
    rivals: Mapping[str, Offer]
    improving: bool
    games: int

    def run(self, runner: Runner, on_progress: OnProgress) -> object:
        rivals, seed = {name: offer.deck for name, offer in self.rivals.items()}, secrets.randbits(64)
        if self.improving:
            return improve(self.cards, self.deck, rivals, seed, runner, on_progress, self.games)
        return try_deck(self.cards, self.deck, rivals, self.games, seed, runner, on_progress)

    def is_made(self, swap: Swap, now: Deck) -> bool:
        gone = self.deck[swap.out] - now.get(swap.out, 0)
        return min(gone, now.get(swap.into, 0) - self.deck.get(swap.into, 0)) >= swap.count

    def has_drifted(self, swaps: list[Swap], now: Deck) -> bool:
        """Whether the deck has changed in any other way than by the proposed swaps."""
        expected = dict(self.deck)
        for swap in (swap for swap in swaps if self.is_made(swap, now)):
            expected[swap.out] -= swap.count
            expected[swap.into] = expected.get(swap.into, 0) + swap.count
        return {card: count for card, count in expected.items() if count} != now


Trials = Jobs[TrialRequest]


def trial_of(deck: OpenedDeck, owner: str, trials: Trials) -> Job[TrialRequest] | None:
    job = trials.of(owner)
    return job if job is not None and job.request.deck_id == deck.saved.id else None


def _trials_of(connection: HTTPConnection) -> Trials:
    trials: Trials = connection.app.state.trials
    return trials


TheseTrials = Annotated[Trials, Depends(_trials_of)]
