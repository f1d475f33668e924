"""One deck in the builder, on a server and in the app."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from urllib.parse import urlencode

from ludoteca.card_sets.user_cards import MAX_NAME_LENGTH, UserCards, name_from
from ludoteca.core.errors import BadDeck
from ludoteca.core.events import Json
from ludoteca.games.oratorio.decks.auto import STYLES, Wish, build_deck
from ludoteca.games.oratorio.decks.codes import LINK_PATH
from ludoteca.games.oratorio.decks.facts import sample_hand
from ludoteca.games.oratorio.decks.opened import open_deck
from ludoteca.games.oratorio.decks.rules import MOST_CARDS, too_many
from ludoteca.games.oratorio.text.card_text import printed_by_id, tokens
from ludoteca.games.oratorio.ui.deck_files import list_file
from ludoteca.games.oratorio.ui.page import OratorioPage
from ludoteca.locale import translator
from ludoteca.pages.rendering import render
from ludoteca.sheets.deck_columns import MAX_PLAN_LENGTH


class Builder:
    """`site` is what a link to this Ludoteca begins with."""

    # The parts of the page that follow the deck, by their ids there.
    parts: Sequence[str] = ("counters", "verdict", "contents", "charts", "sharing")

    def __init__(self, deck_id: str, user_cards: UserCards, language: str, site: str) -> None:
        self.deck = open_deck(user_cards.decks.find(deck_id), user_cards)
        self.user_cards = user_cards
        self._language = language
        self._site = site

    def context(self) -> Json:
        return {"deck": self.deck, "faces": printed_by_id(self.deck.cards, translator(self._language))}

    def whole_context(self) -> Json:
        """With the charts' and the sharing's part, which a progress bar should not pay for."""
        deck, _ = self.deck, translator(self._language)
        query = {"name": deck.saved.name}
        if set_id := deck.saved.set_id:
            query |= {"cards": set_id, "set": self.user_cards.sets.names("oratorio")[set_id]}
        return self.context() | {
            "tokens": tokens(deck.cards, _),
            "link": f"{self._site}{LINK_PATH}{deck.code}?{urlencode(query)}",
            "listed": list_file(deck, self.user_cards, _.language),
        }

    def page_context(self) -> Json:
        set_id = self.deck.saved.set_id
        return self.whole_context() | {
            "offered": OratorioPage().options(self.user_cards, set_id),
            "is_in_own_set": set_id is not None and self.user_cards.sets.find(set_id)[0].own,
            "longest_plan": MAX_PLAN_LENGTH,
            "styles": STYLES,
            "most_cards": MOST_CARDS,
            "longest_name": MAX_NAME_LENGTH,
            "once": secrets.token_hex(8),
        }

    def state(self) -> Json:
        saved, context = self.deck.saved, self.whole_context()
        parts = {
            part: render(f"oratorio/decks/{part}.html", self._language, **context) for part in self.parts
        }
        return {"name": saved.name, "cards": dict(saved.cards), "revision": saved.revision, "parts": parts}

    def change(self, name: str, cards: Mapping[str, int], revision: int) -> None:
        saved, counts = self.deck.saved, {card: count for card, count in cards.items() if count}
        if (size := sum(counts.values())) > MOST_CARDS:
            raise BadDeck(too_many(size))
        saved = self.user_cards.decks.change(saved.id, revision, name_from(name, saved.name), counts)
        self.deck = replace(self.deck, saved=saved)

    def automatic(
        self,
        keep: Mapping[str, int],
        materiali: Sequence[str],
        ruolo: str | None,
        style: str | None,
        favourite: str | None,
    ) -> dict[str, int]:
        kept = {card: count for card, count in keep.items() if card not in self.deck.lost}
        return build_deck(self.deck.cards, wish=Wish(tuple(materiali), ruolo, style, favourite), keep=kept)

    def hand(self) -> str:
        hand = sample_hand(self.deck.playable, self.deck.cards)
        return render("oratorio/decks/hand.html", self._language, hand=hand, **self.context())
