"""Oratorio's part of a campaign: a rival's deck, the starting position, and a deck that grows."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from ludoteca.campaigns.campaign import CampaignRules, Counts, Day
from ludoteca.core.errors import BadDeck, BadSetting
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.oratorio.card_sheet import card_set_from_text
from ludoteca.games.oratorio.custom_position import MOST_BAMBINI
from ludoteca.games.oratorio.decks import problems
from ludoteca.games.oratorio.decks.sources import ready_deck, usual_rivals
from ludoteca.games.oratorio.decks.swaps import swapped_in
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import DECK_SIZE, MATERIALE
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text.card_text import printed_by_id
from ludoteca.games.oratorio.vocabulary import DATA
from ludoteca.locale import Translator

if TYPE_CHECKING:
    from ludoteca.campaigns.day_cells import DayCells

STARTER_DAYS: Final = 3


@dataclass(frozen=True)
class Rival:
    deck: Counts
    # The player's and the rival's at the start. 0 leaves it to the house rules.
    bambini: tuple[int, int]
    in_play: Counts


class OratorioCampaignRules(CampaignRules):
    title = Text("Campaign")
    file = DATA / "campaign" / "summer.csv"
    cards_file = DATA / "standard.csv"
    columns = ("my_bambini", "rival_bambini", "rival_in_play")

    def cards_from(self, sheet_text: str) -> CardSet:
        return card_set_from_text(sheet_text)

    def faces(self, cards: CardSet, translate: Translator) -> dict[str, Json]:
        return printed_by_id(cards, translate)

    def read_day(self, cards: CardSet, cells: "DayCells") -> Rival:
        mine, theirs = (cells.whole_number(column, 1, MOST_BAMBINI, default=0) for column in self.columns[:2])
        rival = Rival(cells.deck(self, cards), (mine, theirs), cells.cards("rival_in_play"))
        if not rival.in_play or not cells.failed.isdisjoint(("deck", "rival_in_play")):
            return rival
        if lacking := Counter(rival.in_play) - Counter(rival.deck):
            cause = Text("The rival’s deck has too few of {card}.", card=cards.by_id[min(lacking)].name)
            cells.complain("rival_in_play", cause, Text("Cards in play come out of that deck."))
            return rival
        try:
            _game(cards, rival, rival.deck, {})
        except BadSetting:
            how = Text(
                "There is room for 4 Animatori, 3 Giochi, a Luogo of each kind and any Materiali. "
                "One Animatore must stay in the deck."
            )
            cells.complain("rival_in_play", Text("These cards cannot all be in play."), how)
        return rival

    def game_of(self, cards: CardSet, day: Day, deck: Counts) -> Oratorio:
        return _game(cards, day.setup, deck, day.house_rules)

    def starter(self, cards: CardSet) -> list[dict[str, str | Counts]]:
        mine, *rivals = usual_rivals(cards, STARTER_DAYS + 1).values()
        rows: list[dict[str, str | Counts]] = [{"deck": mine}]
        for number, deck in enumerate(rivals):
            new = [card for card in deck if card not in mine and cards.by_id[card].kind != MATERIALE]
            prizes = {f"prize_{place}": {card: 1} for place, card in enumerate(new[:3], 1)}
            rows.append({"deck": deck, "level": "normal" if number else "easy", **prizes})
        return rows

    def ready_deck(self, cards: CardSet, name: str) -> Counts | None:
        with suppress(BadDeck):
            return ready_deck(name.casefold(), cards) if len(name) <= 100 else None
        return None

    def deck_problems(self, cards: CardSet, deck: Counts) -> Sequence[Text | str]:
        try:
            return problems(deck, cards)
        except BadDeck as error:
            return [error.reason]

    def free_cards(self, cards: CardSet) -> Counts:
        return {cards.cards[index].id: DECK_SIZE for index in cards.by_kind[MATERIALE]}

    def with_prize(self, cards: CardSet, deck: Counts, prize: Counts, first_deck: Counts) -> Counts:
        return swapped_in(prize, deck, cards, spare=first_deck)


def _game(cards: CardSet, rival: Rival, deck: Counts, rules: Counts) -> Oratorio:
    game = Oratorio(cards, [deck, rival.deck], rules)
    if not (any(rival.bambini) or rival.in_play):
        return game
    clubs: list[Json] = [{"bambini": each or game.rules["bambini"]} for each in rival.bambini]
    clubs[1]["field"] = " ".join(Counter(rival.in_play).elements())
    return Oratorio(cards, game.decks, rules, {"turn": 0, "phase": "sorteggio", "clubs": clubs})
