"""Finding an emoji by words in any of our languages.

emoji_words.tsv has each emoji's group, and its name and keywords in each language. They are Unicode CLDR's,
as Emojibase packs them. To renew the file, unpack npm's `emojibase-data`, and run
`python -m ludoteca.faces.emoji_search FOLDER`.
"""

import csv
import functools
import json
import re
import sys
from pathlib import Path
from typing import Final, NamedTuple

from ludoteca.core.events import Json
from ludoteca.core.spelling import folded
from ludoteca.core.text import LANGUAGES
from ludoteca.sheets.emoji_names import SELECTOR

WORDS: Final = Path(__file__).parent / "emoji_words.tsv"
MOST_FOUND: Final = 80
# Skin tones and hair, which are no pictures by themselves.
COMPONENTS: Final = 2


class Emoji(NamedTuple):
    sign: str
    name: str
    group: int
    name_words: list[str]
    keywords: list[str]


def find_emoji(words: str, group: int, language: str) -> list[Emoji]:
    """Those that most of the words fit, the best first. With no words, all of that group."""
    sought = _words_in(words)
    if not words.strip():
        return [emoji for emoji in _all(language) if emoji.group == group]
    scores = [(_fit(emoji, sought) + 9 * (emoji.sign in words), emoji) for emoji in _all(language)]
    scores.sort(key=lambda scored: (-scored[0], len(scored[1].name)))
    return [emoji for score, emoji in scores[:MOST_FOUND] if score]


def _fit(emoji: Emoji, sought: list[str]) -> int:
    """A whole word counts for more than a part, as in "fotboll", and a word of the name for more still."""
    said, fit = " ".join(emoji.keywords), 0
    for word in sought:
        # "gatti" finds "gatto".
        stem = word[:-1] if len(word) > 4 else word
        if stem in said and (len(word) > 2 or len(sought) == 1):
            fit += 1 + (word in emoji.name_words) + 2 * (word in emoji.keywords) + (f" {stem}" in f" {said}")
    return fit


def _words_in(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


@functools.cache
def _all(language: str) -> list[Emoji]:
    with WORDS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    found = []
    for row in rows:
        said = row.get(language) or row["en"]
        name = said.partition("|")[0]
        found.append(Emoji(row["emoji"], name, int(row["group"]), _words_in(name), _words_in(said)))
    return found


def _said(emoji: Json) -> str:
    keywords = (tag for tag in emoji.get("tags", ()) if tag not in emoji["label"].split())
    return f"{emoji['label']}|{' '.join(keywords)}"


def _renew(folder: Path) -> None:
    tables = [json.loads((folder / language / "compact.json").read_text("utf-8")) for language in LANGUAGES]
    with WORDS.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(["emoji", "group", *LANGUAGES])
        for each in sorted(zip(*tables, strict=True), key=lambda each: each[0].get("order", 0)):
            if (group := each[0].get("group", COMPONENTS)) != COMPONENTS:
                writer.writerow([each[0]["unicode"].replace(SELECTOR, ""), group, *map(_said, each)])


if __name__ == "__main__":
    _renew(Path(sys.argv[1]))
