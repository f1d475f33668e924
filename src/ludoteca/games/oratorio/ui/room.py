"""Oratorio in a tournament: its decks, and the Bambini that break a tie."""

from collections.abc import Mapping

from ludoteca.card_sets.user_cards import UserCards, set_id_of
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.offers import offers, ready_offers
from ludoteca.games.oratorio.ui.page import OratorioPage
from ludoteca.pages.forms import one_of
from ludoteca.rooms.room import Deck
from ludoteca.rooms.room_rules import RoomRules


class OratorioRoomRules(RoomRules):
    formats = ("swiss", "knockout", "ladder")
    columns = (Text("Own Bambini"), Text("Rivals’ Bambini"))

    def progress(self, view: Json, sealed: bool) -> Json:
        bambini = self.tie_breaks(view)
        return {"bambini": bambini, "most_bambini": max(view["rules"]["bambini"], *bambini)}

    def tie_breaks(self, view: Json) -> list[int]:
        return [club["bambini"] for club in view["seats"]]

    def with_decks(
        self, game: Game, form: Mapping[str, str], user_cards: UserCards, players_choose: bool
    ) -> tuple[Game, dict[str, Deck]]:
        set_id = set_id_of(form.get("cards"))
        offered, ready = list(offers(user_cards, set_id)), ready_offers(user_cards, set_id)
        deck = one_of(form, "deck", offered, offered[0])
        game = OratorioPage().load({**form, "deck": deck, "other_deck": deck}, user_cards)
        return game, {name: offer.deck for name, offer in ready.items() if players_choose}
