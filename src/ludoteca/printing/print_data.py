"""All that goes on the pages, as plain data in one language. The templates only lay it out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.locale import Translator, translator
from ludoteca.printing.layout import Layout
from ludoteca.printing.rulebook import Rulebook
from ludoteca.printing.selection import Selection

WORDS_ON_A_CARD: Final = ("name", "text", "free_text", "flavour", "rules_text", "attack_text")
MOST_CHARACTERS: Final = 500_000
# As in base.css.
INKS: Final = {
    "ink": "#33273b",
    "soft-ink": "#5c4e64",
    "paper": "#fffaf0",
    "good": "#1d7a46",
    "bad": "#c22f3d",
}


@dataclass(frozen=True)
class PrintData:
    """Small and free of the game's objects, so that another process can set it."""

    # Whatever has the key "picture" in here is drawn.
    content: Json
    own_pictures: Mapping[str, bytes]
    notes: list[str]


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    # Worth knowing before the paper is spent.
    notes: list[str]


def print_data(selection: Selection, layout: Layout) -> PrintData:
    """Raises `BadSetting` for no cards, and for too much."""
    selection.refuse_a_bad_size()
    _, game = translator(layout.language), selection.source.game
    own, book = spec_of(game).print_layout, spec_of(game).rulebook
    wanted = dict(selection.counts)
    faces = {face["id"]: face for face in own.faces(selection, _) if face["id"] in wanted}
    _refuse_too_many_words(faces.values())
    by_kind: Counter[str] = Counter()
    for card, count in selection.counts:
        by_kind[faces[card]["kind"]] += count
    content = {
        "game": game,
        "layout": asdict(layout),
        "title": book.title,
        "name": _.say(selection.name),
        "tagline": _.say(book.tagline),
        "players": book.players,
        "colours": {
            "inks": INKS | {"accent": own.accent},
            "hues": own.hues,
            "tints": own.tints,
        },
        "faces": faces,
        "counts": selection.counts,
        "by_kind": by_kind,
        "decks": [{"name": _.say(deck.name), "cards": list(deck.cards.items())} for deck in selection.decks],
        "sections": [section.said(_) for section in book.sections],
        "reference": [section.said(_) for section in book.reference],
        "questions": [section.said(_) for section in book.questions],
        "words": _words(selection, layout, book, _),
        # False in a batch that others follow.
        "is_last": True,
        "particulars": own.particulars(selection, _),
    }
    return PrintData(content, selection.source.pictures, [_.say(note) for note in selection.notes])


def _refuse_too_many_words(faces: Iterable[Json]) -> None:
    """Typst's time and memory grow with the text of the different cards, and hardly with their copies."""
    size = sum(map(characters_on, faces))
    if size > MOST_CHARACTERS:
        too_long = Text(
            "These cards hold {n} characters, and one PDF at most {most}. Print fewer cards at a time.",
            n=size,
            most=MOST_CHARACTERS,
        )
        raise BadSetting(too_long)


def characters_on(face: Json) -> int:
    return sum(len(text) for key, text in strings_in(face) if key in WORDS_ON_A_CARD)


def strings_in(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Every string in nested data, with the key that it stands under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from strings_in(inner, inner_key)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from strings_in(inner, key)


def _words(selection: Selection, layout: Layout, book: Rulebook, _: Translator) -> Json:
    return {
        "facts": [
            _.ngettext("{n} player", "{n} players", book.players),
            _.ngettext("{n} card", "{n} cards", selection.size),
        ],
        "ours": _("We decided this ourselves. It is not in the game’s rules."),
        "contents": _("The cards in the box"),
        "deck_lists": _("Deck lists"),
        "scale": _("Print at 100%. A card is 63 × 88 mm."),
        "making": _("Making the game"),
        "making_steps": [
            _("Print at 100%. A card is 63 × 88 mm."),
            *([_("Print on both sides, turned on the long edge.")] if layout.backs else []),
            _("Use thick paper, or sleeves with an old playing card behind, so that nothing shows through."),
            _("Cut from the front, along the marks."),
        ],
        "at_the_table": [_.say(line) for line in spec_of(selection.source.game).print_layout.at_the_table],
        "questions": _("Questions for the classroom"),
        "take_care": _(
            "Someone in the room may have lived through what the cards show. "
            "No one has to tell their own story."
        ),
        "credits": _("Who made what"),
        "whose": [
            _("Made with Ludoteca, which has no tie to the makers or publishers of {game}.", game=book.title),
            _("The cards are our own, not the publisher’s.")
            if selection.built_in
            else _("The cards come from a sheet of your own, not from the publisher."),
            _("The rules are told in our words. Where they are silent, the rulings are ours."),
            _("The Swedish and Italian texts have not been reviewed by native speakers."),
        ],
        "licences": [
            _("All emojis are designed by OpenMoji, the open-source emoji and icon project.")
            + "\nCC BY-SA 4.0 · openmoji.org · creativecommons.org/licenses/by-sa/4.0",
            _("The portraits are DiceBear’s remix of Open Peeps by Pablo Stanley.") + " CC0 1.0",
            _("The typeface is Fredoka, by the Fredoka Project Authors.") + " SIL Open Font License 1.1",
        ],
        "small_print": "Ludoteca · OpenMoji CC BY-SA 4.0 · Open Peeps CC0 · Fredoka OFL",
    }
