"""Making one of a designer's decks a ready deck of its set, and taking one out again."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from ludoteca.card_sets.ready_decks import with_deck, without_deck
from ludoteca.card_sets.user_cards import BUILT_IN
from ludoteca.games.oratorio.decks.opened import open_deck
from ludoteca.games.oratorio.decks.rules import not_legal
from ludoteca.games.oratorio.vocabulary import VOCABULARY
from ludoteca.server.card_sets import open_own_set
from ludoteca.server.responses import see_other
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import ThisVisitor
from ludoteca.sheets.deck_columns import MAX_PLAN_LENGTH, DeckColumn, deck_key

router = APIRouter(prefix="/ready")


@router.post("", status_code=303)
def add_ready_deck(
    deck: Annotated[str, Form(max_length=32, description="The id of a legal deck in a set of one's own.")],
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    plan: Annotated[str, Form(max_length=MAX_PLAN_LENGTH, description="How it is played.")] = "",
) -> Response:
    """It takes the place of a ready deck with the same name, whose plan stays if none is given."""
    saved = user_cards.decks.find(deck)
    shown, checked = open_own_set("oratorio", saved.set_id or BUILT_IN, user_cards)
    if problems := open_deck(saved, user_cards).problems:
        raise not_legal(saved.name, problems)
    plans = {each.key: each.plan for each in checked.sheet.decks}
    column = DeckColumn.named(saved.name, plan.strip() or plans.get(deck_key(saved.name), ""))
    user_cards.sets.change_ready_decks(
        shown.id, lambda sheet: with_deck(sheet, column, saved.cards, VOCABULARY)
    )
    return see_other(f"/cards/oratorio/{shown.id}", visitor)


@router.post("/remove", status_code=303)
def remove_ready_deck(
    cards: Annotated[str, Form(max_length=32, description="The id of a set of one's own.")],
    name: Annotated[str, Form()],
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
) -> Response:
    user_cards.sets.change_ready_decks(cards, lambda sheet: without_deck(sheet, deck_key(name)))
    return see_other(f"/cards/oratorio/{cards}", visitor)
