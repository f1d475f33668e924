"""All that is printed on Oratorio's cards, as plain data."""

from typing import Final

from ludoteca.core.constant_json import ConstantJson
from ludoteca.core.events import Json
from ludoteca.core.set_caches import set_cache
from ludoteca.games.oratorio.effects.syntax import as_data
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.text.glossary import GLOSSARY as GLOSSARY
from ludoteca.games.oratorio.text.glossary import terms_on
from ludoteca.games.oratorio.text.names import materiale_names
from ludoteca.games.oratorio.text.rules_text import attack_text, effect_text, rules_text
from ludoteca.games.oratorio.view_data import describe_card
from ludoteca.locale import Translator, translator

TYPE_PICTURES: Final = {
    "sportivo": "⚽",
    "ristoro": "🥪",
    "creativo": "🎨",
    "musicale": "🎸",
    "qualsiasi": "❔",
}


def printed_cards(cards: CardSet, translate: Translator) -> list[Json]:
    """Those that are only for paper come last. `tokens` holds the signs for the types that a card shows."""
    # Past the cache, which would keep each previewed upload in memory.
    signs, english = _uncached_tokens(cards, translate), translator("en")
    printed = []
    for card in (*cards.cards, *cards.paper_only):
        plain = describe_card(card, translate.language)
        shown = plain["attack"]["cost"] if "attack" in plain else [plain.get("type")]
        face = plain | {
            "names": dict(card.name.by_language),
            "attack_text": attack_text(card, translate),
            "rules_text": rules_text(card, translate),
            "free_text": translate.say(card.free_text),
            "paper_only": card in cards.paper_only,
            "effect_text": effect_text(card, translate),
            "flavour": translate.say(card.flavour),
            "tokens": {kind: sign for kind, sign in signs.items() if kind in shown},
        }
        in_english = f"{attack_text(card, english)} {rules_text(card, english)}"
        printed.append(face | {"terms": terms_on(face, in_english)})
    return printed


def card_rules(cards: CardSet, translate: Translator) -> list[tuple[str, list[Json]]]:
    rules = []
    for card in (*cards.cards, *cards.paper_only):
        text = " ".join(filter(None, [attack_text(card, translate), rules_text(card, translate)]))
        of_attack = [ability | {"type": "attack_effect"} for ability in as_data(card.attack_syntax)]
        rules.append((text, of_attack + as_data(card.syntax)))
    return rules


@set_cache(48)
def printed_by_id(cards: CardSet, translate: Translator) -> dict[str, Json]:
    """Those that can be played."""
    return ConstantJson({card["id"]: card for card in printed_cards(cards, translate)[: len(cards.cards)]})


@set_cache(48)
def tokens(cards: CardSet, translate: Translator) -> dict[str, Json]:
    """The name and the picture that stand for each type of Materiale, and for Qualsiasi."""
    return ConstantJson(_uncached_tokens(cards, translate))


def _uncached_tokens(cards: CardSet, translate: Translator) -> dict[str, Json]:
    pictures = TYPE_PICTURES | {kind: card.picture for kind, card in cards.namesakes.items() if card.picture}
    return {
        kind: {"type": kind, "name": translate.say(name), "picture": pictures[kind]}
        for kind, name in materiale_names(cards.namesakes).items()
    }
