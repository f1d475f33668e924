"""The words that a game's sheet may use for its columns and values, in any of our languages.

They are listed apart from the translation catalogues, because a sheet that reads today must always read.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

from ludoteca.core.spelling import folded
from ludoteca.core.text import LANGUAGES, Text, Words, did_you_mean, nearest
from ludoteca.sheets.deck_columns import DeckColumn, is_deck_column

COMMON_WORDS: Final = Path(__file__).parent / "words.toml"
# An exported workbook's second tab. Its first cell is "Ludoteca: " and this, by which a reader knows it.
HELP_TAB: Final = Words({"en": "Help", "sv": "Hjälp", "it": "Aiuto"})


def key(word: str) -> str:
    """Its letters and digits, so that "Name (SV)" and "name_sv" are one."""
    return re.sub(r"[\W_]", "", folded(word))


@dataclass(frozen=True)
class Vocabulary:
    # Our name for each column, in the order of an exported sheet.
    order: tuple[str, ...]
    # From a key to our name for that column.
    columns: Mapping[str, str]
    # From a key to the values that it can mean, the first choice first.
    terms: Mapping[str, tuple[str, ...]]
    # Each term's spellings, the usual one first.
    spellings: Mapping[str, Sequence[str]]
    # The keys of the columns that come in each language, without the language.
    stems: frozenset[str]
    # What an export in each language calls each column, and each term.
    titles: Mapping[str, Words]
    labels: Mapping[str, Words]
    # By column, the terms of which a cell is one, and those that it may hold among numbers.
    choices: Mapping[str, Sequence[str]]
    mentions: Mapping[str, Sequence[str]]
    # The columns whose cells are lists, which may have an entry on each line.
    lists: Sequence[str]

    def __contains__(self, column: object) -> bool:
        """Whether the game reads that column. The others are the designer's own."""
        return isinstance(column, str) and (column in self.order or is_deck_column(column))

    def column(self, header: str) -> str | None:
        deck = DeckColumn.headed(header)
        return deck.column if deck else self.columns.get(key(header))

    def title(self, column: str) -> Words:
        deck = DeckColumn.headed(column) if is_deck_column(column) else None
        return deck.title if deck else self.titles.get(column) or Words({"en": column})

    def label(self, term: str, language: str | None) -> str:
        return self.labels[term].get(language) if language else self.spellings[term][0]

    def term(self, word: str, options: Sequence[str]) -> str | None:
        return next((term for term in self.terms.get(key(word), ()) if term in options), None)

    def suggestion(self, word: str, options: Sequence[str]) -> Text | str:
        usual = [self.spellings[option][0] for option in options]
        near = nearest(word, (spelling for option in options for spelling in self.spellings[option]))
        if near is None:
            labels = {each: ", ".join(self.label(term, each) for term in options) for each in LANGUAGES}
            return Text("Choose from: {options}.", options=Words(labels | {"en": ", ".join(usual)}))
        # Of one term's spellings, the usual one is better advice than a plural that is as near.
        meant = self.spellings[self.terms[key(near)][-1]][0]
        return did_you_mean(nearest(word, [meant] if meant in usual else []) or near)

    def with_terms(self, more: Mapping[str, Sequence[str]]) -> "Vocabulary":
        """More spellings. A word that could mean two things keeps its earlier meaning where both fit."""
        terms, spellings = dict(self.terms), dict(self.spellings)
        for term, words in more.items():
            spellings[term] = [*words, *spellings.get(term, ())]
            for word in map(key, (term, *words)):
                terms[word] = (*terms.get(word, ()), term)
        return replace(self, terms=terms, spellings=spellings)


def read_vocabulary(path: Path) -> Vocabulary:
    common, own = (tomllib.loads(file.read_text("utf-8")) for file in (COMMON_WORDS, path))
    columns = {
        key(word): column
        for column, words in (common["columns"] | own["columns"]).items()
        for word in (column, *words)
    }
    translated = common["translated"] | own.get("translated", {})
    for stem, by_language in translated.items():
        columns |= _translated_columns(stem, by_language, common["languages"])
    languages = dict.fromkeys((own.get("first_language", "en"), *LANGUAGES))
    titles: dict[str, Words] = {}
    for name in own["order"]:
        title = {"en": name} | (common["titles"] | own.get("titles", {})).get(name, {})
        if name in translated:
            titles |= {f"{name}_{each}": _title_in(each, title, common["titles"][each]) for each in languages}
        else:
            titles[name] = Words(title)
    stems = (key(word) for words in translated.values() for some in words.values() for word in some)
    labels = {
        term: Words(
            {language: own.get("labels", {}).get(term, {}).get(language, words[0]) for language in LANGUAGES}
        )
        for term, words in own["terms"].items()
    }
    choices, mentions, lists = own.get("choices", {}), own.get("mentions", {}), own.get("lists", ())
    vocabulary = Vocabulary(
        tuple(titles), columns, {}, {}, frozenset(stems), titles, labels, choices, mentions, lists
    )
    return vocabulary.with_terms(own["terms"])


def _title_in(language: str, stem: Mapping[str, str], language_names: Mapping[str, str]) -> Words:
    """Such as "Nome (inglese)". In English a column keeps the name that the manual gives it."""
    translated = {each: f"{stem[each]} ({name})" for each, name in language_names.items() if each in stem}
    return Words(translated | {"en": f"{stem['en']}_{language}"})


def _translated_columns(
    stem: str, words: Mapping[str, list[str]], languages: Mapping[str, list[str]]
) -> dict[str, str]:
    """Such as "Namn (engelska)". With no language named, it is the language of the word itself."""
    columns = {
        key(word): f"{stem}_{language}"
        for language in reversed(LANGUAGES)
        for word in words.get(language, ())
    }
    for word in list(columns):
        for language in LANGUAGES:
            for name in map(key, (language, *languages.get(language, ()))):
                columns[word + name] = columns[name + word] = f"{stem}_{language}"
    return columns
