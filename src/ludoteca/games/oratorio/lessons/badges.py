"""Oratorio's part of My record."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from ludoteca.core.events import Event
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.offers import ready_words
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.games.oratorio.engine.cards import BOSS, MANOVALANZA
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text.names import READY_DECK_WORDS
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.badges import Badge, RecordRules

COMEBACK: Final = 80
FEW_LEFT: Final = 30
KNOCK_OUTS: Final = 3


class OratorioRecordRules(RecordRules):
    badges = (
        Badge("win", "🏆", Text("Full courtyard"), Text("Win a game.")),
        Badge("comeback", "🎢", Text("Comeback"), Text("Win after falling {n} Bambini behind.", n=COMEBACK)),
        Badge("close", "😅", Text("By a whisker"), Text("Win with only your last {n} Bambini.", n=FEW_LEFT)),
        Badge("untouched", "🛡️", Text("Nobody went home"), Text("Win without losing any Bambini.")),
        Badge("hat-trick", "🎩", Text("Hat-trick"), Text("Score {n} K.O.s in one turn.", n=KNOCK_OUTS)),
        Badge(
            "giant", "🐜", Text("Small but mighty"), Text("K.O. a Boss with a Bassa Manovalanza’s attack.")
        ),
        Badge("theme", "🎭", Text("In costume"), Text("Play a Gioco together with a Tema.")),
        Badge("stopped", "☔", Text("Not today!"), Text("Cancel an attack.")),
        Badge("hard", "🧠", Text("Top of the class"), Text("Beat the Hard bot.")),
    )

    def earned(self, game: Oratorio, events: Sequence[Event], seat: int, config: TableConfig) -> set[str]:
        end, rival = events[-1].facts, 1 - seat
        changes = [event for event in events if event.kind == "bambini"]
        # Counted back from the end, since a game may begin in any position.
        bambini, lead = list(end["bambini"]), []
        for event in reversed(changes):
            lead.append(bambini[seat] - bambini[rival])
            bambini[event.seat or 0] -= event.facts["change"]
        # A surrender says nothing of how one played.
        won = end["scores"][seat] == 1 and end["ending"] != "resigned"
        has_lost_some = any(event.seat == seat and event.facts["change"] < 0 for event in changes)
        knock_outs, turn, attacker, beat_a_boss = Counter[int](), 0, None, False
        for event in events:
            card = game.cards.by_id.get(event.facts.get("card", ""))
            if event.kind == "turn":
                turn = event.facts["amount"]
            elif event.kind in ("attacked", "ability", "fired"):
                attacker = card if (event.kind, event.seat) == ("attacked", seat) else None
            elif (event.kind, event.seat) == ("knocked_out", rival) and card:
                knock_outs[turn] += 1
                beat_a_boss |= card.carica == BOSS and attacker is not None and attacker.carica == MANOVALANZA
        done = {
            "win": end["scores"][seat] == 1,
            "comeback": won and min(lead, default=0) <= -COMEBACK,
            "close": won and has_lost_some and end["bambini"][seat] <= FEW_LEFT,
            "untouched": won and end["ending"] == "closed" and not has_lost_some,
            "hat-trick": max(knock_outs.values(), default=0) >= KNOCK_OUTS,
            "giant": beat_a_boss,
            "theme": any((each.kind, each.seat) == ("fired", seat) and each.facts["tema"] for each in events),
            "stopped": any((each.kind, each.seat) == ("cancelled", rival) for each in events),
            "hard": won and config.seats[rival].bot == "hard",
        }
        return {badge for badge, is_done in done.items() if is_done}

    def deck_name(self, game: Oratorio, seat: int, own_decks: Mapping[str, Mapping[str, int]]) -> str:
        played = +Counter(game.decks[seat])
        for key, deck in ready_decks(game.cards).items():
            if Counter(deck) == played:
                title = ready_words(key, game.cards)[0]
                return title if isinstance(title, str) else key
        return next((name for name, deck in own_decks.items() if Counter(deck) == played), "")

    def deck_title(self, name: str) -> Text | str:
        return READY_DECK_WORDS[name][0] if name in READY_DECK_WORDS else name
