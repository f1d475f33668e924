"""What the `deck` commands report: first as JSON data, and from that as text."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.events import Json
from ludoteca.games.oratorio.decks import Deck, problems
from ludoteca.games.oratorio.decks.codes import share_code
from ludoteca.games.oratorio.decks.facts import facts
from ludoteca.games.oratorio.decks.lists import BadDeckList, deck_list, listed_names
from ludoteca.games.oratorio.decks.sources import any_deck
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import DECK_SIZE, MOST_BOSSES, MOST_COPIES, MOST_RESPONSABILI
from ludoteca.games.oratorio.lab.improve import Advice
from ludoteca.games.oratorio.text.card_text import tokens
from ludoteca.games.oratorio.vocabulary import VOCABULARY
from ludoteca.locale import translator

LONGEST_BAR: Final = 40


@dataclass(frozen=True)
class Reporter:
    cards: CardSet
    language: str

    def name(self, card_id: str) -> str:
        return next(iter(listed_names({card_id: 1}, self.cards, self.language)))

    def term(self, word: str, options: Sequence[str]) -> str:
        """In any language, or a Materiale by this set's name for it. An unknown word stays as it is."""
        own = {
            kind: list(filter(None, card.name.by_language.values()))
            for kind, card in self.cards.namesakes.items()
        }
        return VOCABULARY.with_terms(own).term(word, options) or word

    def type_names(self) -> dict[str, str]:
        return {kind: sign["name"] for kind, sign in tokens(self.cards, translator(self.language)).items()}

    def deck_list(self, deck: Deck) -> str:
        return deck_list(deck, self.cards, self.language)

    def deck(self, deck: Deck) -> Json:
        return {"cards": listed_names(deck, self.cards, self.language), "code": share_code(deck, self.cards)}

    def check(self, source: str) -> Json:
        """A list with bad lines is counted as far as it could be read."""
        found: list[object]
        try:
            deck = any_deck(source, self.cards)
            found = [*problems(deck, self.cards)]
        except BadDeckList as error:
            deck = error.deck
            found = [*error.lines, *(problems(deck, self.cards) if deck else [])]
        except BadDeck as error:
            deck, found = {}, [error.reason]
        known = facts(deck, self.cards)
        return {
            "legal": not found,
            "problems": list(map(str, found)),
            "cards": listed_names(deck, self.cards, self.language),
            **asdict(known),
            "chiuso": None if known.chiuso is None else float(known.chiuso),
            "chiuso_exact": None if known.chiuso is None else str(known.chiuso),
            "unpayable": list(map(self.name, known.unpayable)),
        }

    def advice(self, advice: Advice) -> Json:
        return {
            "games": advice.games,
            "before": asdict(advice.before),
            "swaps": [
                asdict(swap) | {"out": self.name(swap.out), "into": self.name(swap.into)}
                for swap in advice.swaps
            ],
            "together": advice.together and asdict(advice.together),
            **self.deck(advice.deck),
        }


def check_as_text(report: Json, type_names: Mapping[str, str]) -> str:
    verdict = ["The deck is legal."] if report["legal"] else [f"Problem: {one}" for one in report["problems"]]
    verdict += [
        f"Advice: the deck's Materiali cannot pay for {name}'s attack." for name in report["unpayable"]
    ]
    if not report["size"]:
        return "\n".join(verdict)
    needed_and_held = {}
    for kind, needed in report["needed"].items():
        if needed or report["held"].get(kind):
            needed_and_held[f"{type_names[kind]} needed"] = needed
            if kind in report["held"]:
                needed_and_held[f"{type_names[kind]} held"] = report["held"][kind]
    parts = [
        verdict,
        [
            f"Cards {report['size']}/{DECK_SIZE}, most copies {report['most_copies']}/{MOST_COPIES}, "
            f"Responsabili {report['responsabili']}/{MOST_RESPONSABILI}, "
            f"Boss {report['bosses']}/{MOST_BOSSES}",
            ", ".join(f"{kind.title()} {count}" for kind, count in report["kinds"].items()),
        ],
        _chart("Animatori by cost", {f"Cost {cost}": count for cost, count in report["costs"].items()}),
        _chart("Materiali in attack costs, and in the deck", needed_and_held),
    ]
    if report["chiuso"] is not None:
        parts.append([f"Chance of an Oratorio Chiuso: {report['chiuso']:.2%} ({report['chiuso_exact']})"])
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def trial_as_text(report: Json) -> str:
    rows = [
        *((f"Against {name}", rate) for name, rate in report["by_rival"].items()),
        ("In all", report["overall"]),
    ]
    width = max(len(label) for label, _ in rows)
    lines = [f"{label:<{width}} {_rate(rate)}" for label, rate in rows]
    bot, rival = report["bots"]
    players = f"between {bot} bots" if bot == rival else f"of {bot} against {rival}"
    return "\n".join([f"Wins {players} from seed {report['seed']}, with 95% intervals", *lines])


def advice_as_text(report: Json) -> str:
    lines = [
        f"{report['games']:,} games between normal bots from seed {report['seed']}, with 95% intervals",
        f"Against {', '.join(report['rivals'])} the deck wins {_rate(report['before']).strip()}",
    ]
    if not report["swaps"]:
        return "\n".join([*lines, "Found no swap with a clear gain. More --games can find smaller gains."])
    for swap in report["swaps"]:
        lines.append(
            f"Swap {swap['count']} {swap['out']} for {swap['count']} {swap['into']}: {_gain(swap['gain'])}"
        )
    return "\n".join([*lines, f"All of it, measured again: {_gain(report['together'])}"])


def _chart(title: str, counts: Mapping[str, int]) -> list[str]:
    if not counts:
        return []
    width, scale = max(map(len, counts)), min(1, LONGEST_BAR / max(counts.values()))
    bars = (f"  {label:<{width}} {count:>3} {'#' * round(count * scale)}" for label, count in counts.items())
    return [title, *(bar.rstrip() for bar in bars)]


def _rate(rate: Json) -> str:
    return f"{rate['rate']:>6.1%} ({rate['low']:.1%} to {rate['high']:.1%}) of {rate['games']:,} games"


def _gain(gain: Json) -> str:
    points, low, high = (f"{100 * gain[key]:+.1f}" for key in ("points", "low", "high"))
    return f"{points} points ({low} to {high}) in {gain['games']:,} pairs of games"
