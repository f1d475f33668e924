"""One deck in the builder. The page sends the whole deck after each change, and gets back what to show."""

import secrets
from typing import Annotated, Final
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, Response

from ludoteca.card_sets.user_cards import MAX_NAME_LENGTH, name_from
from ludoteca.core.errors import BadDeck
from ludoteca.core.events import Json
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.decks.auto import STYLES, Wish, build_deck
from ludoteca.games.oratorio.decks.codes import LINK_PATH
from ludoteca.games.oratorio.decks.facts import sample_hand
from ludoteca.games.oratorio.decks.offers import offers
from ludoteca.games.oratorio.decks.opened import OpenedDeck, open_deck
from ludoteca.games.oratorio.decks.rules import MOST_CARDS, too_many
from ludoteca.games.oratorio.lab.improve import DEFAULT_GAMES, FEWEST_GAMES
from ludoteca.games.oratorio.text.card_text import printed_by_id, tokens
from ludoteca.games.oratorio.ui.page import OratorioPage
from ludoteca.games.oratorio.ui.routes.deck_files import list_file
from ludoteca.games.oratorio.ui.routes.decks import DeckId
from ludoteca.games.oratorio.ui.routes.trials import Report, Rival, TheseTrials, TrialRequest, keeping_trials
from ludoteca.locale import translator
from ludoteca.pages.forms import known_choice
from ludoteca.pages.rendering import render
from ludoteca.server.addresses import public_address
from ludoteca.server.deck_limits import TRIALS, limited_by
from ludoteca.server.responses import page
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import ThisVisitor
from ludoteca.sheets.cells import MAX_ID_LENGTH

# The parts of the page that follow the deck, by their ids there.
PARTS: Final = ("counters", "verdict", "contents", "charts", "sharing", "trial")
GAMES_A_RIVAL: Final = 500
MOST_GAMES: Final = 100_000
MOST_RIVALS: Final = 12

router = APIRouter(prefix="/decks/{deck_id}", lifespan=keeping_trials)

Word = Annotated[str, Field(max_length=MAX_ID_LENGTH, pattern=r"^[^\s\x00-\x1f]+$")]
Counts = dict[Word, Annotated[int, Field(ge=0, le=MOST_CARDS)]]


class DeckChange(BaseModel):
    name: str
    cards: Counts = Field(description="By card id, all of the deck.")
    revision: int = Field(ge=0, lt=2**31 - 1, description="That of the deck which was changed.")


class DeckState(DeckChange):
    parts: dict[str, str] = Field(description="The markup of the page's parts, by their ids.")


class WishForDeck(BaseModel):
    keep: Counts = {}
    materiali: list[Word] = []
    ruolo: Word | None = None
    style: Word | None = Field(None, description=", ".join(STYLES))
    favourite: Word | None = None


class BuiltDeck(BaseModel):
    cards: Counts


class TrialOrder(BaseModel):
    improve: bool = Field(False, description="Search for swaps, rather than only count wins.")
    rivals: list[Word] = Field(description="Ready decks' names, and ids of one's own decks.")
    games: int | None = Field(None, ge=FEWEST_GAMES, le=MOST_GAMES, description="In all.")


class Part(BaseModel):
    html: str
    running: bool = Field(default=False, description="Whether it will change by itself.")


class DeckRequest:
    """What each route here works with."""

    def __init__(
        self,
        deck_id: DeckId,
        request: Request,
        user_cards: ThisUsersCards,
        trials: TheseTrials,
        visitor: ThisVisitor,
    ) -> None:
        self.deck = open_deck(user_cards.decks.find(deck_id), user_cards)
        self.user_cards = user_cards
        self.trials = trials
        self.visitor = visitor
        self._site = public_address(request, "")

    def context(self) -> Json:
        deck, _ = self.deck, translator(self.visitor.language)
        latest, earlier = self.trials.of(self.user_cards.owner), self.trials.proposals(deck.saved.id)
        return {
            "deck": deck,
            "faces": printed_by_id(deck.cards, _),
            "latest_job": latest,
            "job": latest if self.is_tried_in(latest) else None,
            "earlier": earlier if earlier is not None and earlier.has_swaps_left(deck.playable) else None,
        }

    def is_tried_in(self, trial: Report | None) -> bool:
        return trial is not None and trial.request.deck_id == self.deck.saved.id

    def whole_context(self) -> Json:
        """With the charts' and the sharing's part, which a progress bar should not pay for."""
        deck, _ = self.deck, translator(self.visitor.language)
        query = {"name": deck.saved.name}
        if set_id := deck.saved.set_id:
            query |= {"cards": set_id, "set": self.user_cards.sets.names("oratorio")[set_id]}
        return self.context() | {
            "tokens": tokens(deck.cards, _),
            "link": f"{self._site}{LINK_PATH}{deck.code}?{urlencode(query)}",
            "listed": list_file(deck, self.user_cards, _.language),
        }

    def state(self) -> DeckState:
        saved, context = self.deck.saved, self.whole_context()
        parts = {
            part: render(f"oratorio/decks/{part}.html", self.visitor.language, **context) for part in PARTS
        }
        return DeckState(name=saved.name, cards=dict(saved.cards), revision=saved.revision, parts=parts)

    def trial(self) -> Part:
        context = self.context()
        running = context["job"] is not None and context["job"].running
        return Part(
            html=render("oratorio/decks/trial.html", self.visitor.language, **context), running=running
        )


ThisDeck = Annotated[DeckRequest, Depends(DeckRequest)]


@router.get("", response_class=HTMLResponse)
def builder_page(opened: ThisDeck) -> Response:
    return page(
        "oratorio/decks/builder.html",
        opened.visitor,
        **opened.whole_context(),
        offered=OratorioPage().options(opened.user_cards, opened.deck.saved.set_id),
        styles=STYLES,
        most_cards=MOST_CARDS,
        longest_name=MAX_NAME_LENGTH,
        thorough=DEFAULT_GAMES,
        once=secrets.token_hex(8),
    )


@router.get("/state")
def deck_state(opened: ThisDeck) -> DeckState:
    return opened.state()


@router.put("/state")
def change_deck(change: DeckChange, opened: ThisDeck) -> DeckState:
    """Saves it, legal or not. 409 if the deck has been changed since that revision."""
    saved, counts = opened.deck.saved, {card: count for card, count in change.cards.items() if count}
    if (size := sum(counts.values())) > MOST_CARDS:
        raise BadDeck(too_many(size))
    saved = opened.user_cards.decks.change(
        saved.id, change.revision, name_from(change.name, saved.name), counts
    )
    opened.deck = OpenedDeck(saved, opened.deck.cards)
    return opened.state()


@router.post("/automatic")
def automatic_deck(wish: WishForDeck, opened: ThisDeck) -> BuiltDeck:
    """A new legal deck from this deck's set, without the cards that the set has lost. Nothing is saved."""
    wished = Wish(tuple(wish.materiali), wish.ruolo, wish.style, wish.favourite)
    keep = {card: count for card, count in wish.keep.items() if card not in opened.deck.lost}
    return BuiltDeck(cards=build_deck(opened.deck.cards, wish=wished, keep=keep))


@router.get("/hand")
def draw_a_hand(opened: ThisDeck) -> Part:
    hand = sample_hand(opened.deck.playable, opened.deck.cards)
    return Part(
        html=render("oratorio/decks/hand.html", opened.visitor.language, hand=hand, **opened.context())
    )


@router.post("/trial", dependencies=limited_by(TRIALS))
def start_trial(order: TrialOrder, opened: ThisDeck) -> Part:
    """Bots play the deck in the background. It takes the place of this browser's last trial."""
    deck, offered = opened.deck, offers(opened.user_cards, opened.deck.saved.set_id)
    if deck.problems:
        raise BadDeck(joined(*deck.problems))
    rivals = {name: Rival.of(offered[known_choice(name, "rivals", list(offered))]) for name in order.rivals}
    if not 0 < len(rivals) <= MOST_RIVALS:
        raise BadDeck(Text("Choose from 1 to {n} decks to play against.", n=MOST_RIVALS))
    planned = order.games or (DEFAULT_GAMES if order.improve else GAMES_A_RIVAL * len(rivals))
    games = planned if order.improve else planned // len(rivals)
    request = TrialRequest(deck.saved.id, deck.playable, rivals, order.improve, games)
    opened.trials.start(opened.user_cards.owner, request, deck.cards, planned)
    return opened.trial()


@router.get("/trial")
def follow_trial(opened: ThisDeck) -> Part:
    return opened.trial()


@router.delete("/trial")
def stop_trial(opened: ThisDeck) -> Part:
    if opened.is_tried_in(opened.trials.of(opened.user_cards.owner)):
        opened.trials.cancel(opened.user_cards.owner)
    return opened.trial()
