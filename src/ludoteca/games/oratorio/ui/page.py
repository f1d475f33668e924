"""Oratorio at the table."""

import secrets
from collections.abc import Mapping
from types import MappingProxyType
from typing import Final
from urllib.parse import quote

from ludoteca.card_sets.user_cards import BUILT_IN, Offer, SavedDeck, UserCards, set_id_of
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks import Deck
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.codes import LINK_PATH, code_in, read_share_code
from ludoteca.games.oratorio.decks.files import MAX_FILE_BYTES
from ludoteca.games.oratorio.decks.offers import offers, offers_in
from ludoteca.games.oratorio.decks.opened import OpenedDeck, cards_of, open_deck
from ludoteca.games.oratorio.decks.own_ready import judge_ready_deck
from ludoteca.games.oratorio.decks.rules import not_legal
from ludoteca.games.oratorio.drafts.codes import address_of, draft_code_in
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.game import HOUSE_RULES, Oratorio
from ludoteca.games.oratorio.text import names
from ludoteca.games.oratorio.ui.board import board_parts, cards_at
from ludoteca.games.oratorio.ui.picks import choices
from ludoteca.pages.choices import Choices
from ludoteca.pages.forms import house_rules, known_choice, one_of
from ludoteca.pages.game_page import GamePage, Link
from ludoteca.pages.parts import Parts
from ludoteca.pages.table_view import TableView

SURPRISE: Final = "surprise"
AUTOMATIC: Final = "automatic"


class OratorioPage(GamePage):
    game = "oratorio"
    origin = Text("Oratorio from Italy")
    names = names
    links = (
        Link("/decks", "🎴", Text("Deck builder"), Text("Make an Oratorio deck by hand or automatically.")),
    )
    modes = (Link("/drafts", "🃏", Text("Draft")),)
    upload_limits = MappingProxyType({"/decks/import": MAX_FILE_BYTES})

    def options(self, user_cards: UserCards, cards: str | None = None) -> Json:
        return {
            "cards": cards or BUILT_IN,
            "own_sets": {} if cards else user_cards.sets.names("oratorio"),
            "decks": offers(user_cards, set_id_of(cards)),
            "surprise": SURPRISE,
            "automatic": AUTOMATIC,
            "rules": {rule.name: rule for rule in HOUSE_RULES},
        }

    def load(self, form: Mapping[str, str], user_cards: UserCards) -> Game:
        sets = [BUILT_IN, *user_cards.sets.names("oratorio")]
        set_id = set_id_of(one_of(form, "cards", sets, BUILT_IN))
        cards, offered = cards_of(user_cards, set_id), offers(user_cards, set_id)
        _refuse_own_illegal_deck(form, user_cards)
        mine, other = form.get("deck") or next(iter(offered)), form.get("other_deck") or SURPRISE
        if other == SURPRISE:
            other = secrets.choice(
                [name for name, offer in offered.items() if name != mine and not offer.own]
            )
        decks = [_deck(mine, "deck", offered, cards), _deck(other, "other_deck", offered, cards)]
        return Oratorio(cards, decks[::-1] if form.get("seat") == "1" else decks, house_rules(form))

    def parts(self, table: TableView) -> Parts:
        return board_parts(table)

    def cards(self, table: TableView) -> dict[str, Json]:
        return cards_at(table)

    def in_turn(self, table: TableView) -> int:
        return int(table.view["active"])

    def laid_open(self, views: list[Json], seat: int) -> Json:
        return views[seat] | {"seats": [view["seats"][view["seat"]] for view in views]}

    def guest_decks(self, game: Oratorio, user_cards: UserCards) -> Json:
        named = {name: offer.name for name, offer in offers_in(game.cards, user_cards).items()}
        return named | {AUTOMATIC: Text("A new automatic deck")}

    def with_deck(self, game: Oratorio, seat: int, deck: str, user_cards: UserCards) -> Game:
        brought = _deck(deck, "deck", offers_in(game.cards, user_cards), game.cards)
        return Oratorio(
            game.cards, [brought if n == seat else each for n, each in enumerate(game.decks)], game.rules
        )

    def choices(self, table: TableView) -> Choices:
        return choices(table)

    def nearest_seat(self, view: Json) -> int:
        return int(view["active"])

    def deck_offers(self, game: Oratorio, user_cards: UserCards) -> dict[str, Offer]:
        return offers_in(game.cards, user_cards)

    def breaks_deck(self, deck: SavedDeck, old_cards: CardSet, new_cards: CardSet) -> bool:
        before, after = OpenedDeck(deck, old_cards), OpenedDeck(deck, new_cards)
        return not after.lost.keys() <= before.lost.keys() or (bool(after.problems) and not before.problems)

    def judge_ready_deck(
        self, deck: Mapping[str, int], cards: CardSet
    ) -> tuple[list[Text | str], list[Text]]:
        return judge_ready_deck(deck, cards)

    def address_in(self, pasted: str) -> str | None:
        if draft := draft_code_in(pasted):
            return address_of(draft)
        code = code_in(pasted)
        return LINK_PATH + quote(code, safe="") if code else None


def _deck(name: str, field: str, offered: Mapping[str, Offer], cards: CardSet) -> Deck:
    if (code := code_in(name)) is not None:
        return read_share_code(code, cards)
    known_choice(name, field, [*offered, AUTOMATIC])
    return build_deck(cards) if name == AUTOMATIC else offered[name].deck


def _refuse_own_illegal_deck(form: Mapping[str, str], user_cards: UserCards) -> None:
    """It may have been legal when the form was shown."""
    for saved in user_cards.decks.all():
        if saved.id in (form.get("deck"), form.get("other_deck")) and (
            found := open_deck(saved, user_cards).problems
        ):
            raise not_legal(saved.name, found)
