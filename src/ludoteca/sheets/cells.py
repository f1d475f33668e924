"""One row's cells as values. A bad cell is noted and read as a harmless stand-in, and reading goes on."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Final

from ludoteca.core.spelling import folded
from ludoteca.core.text import LANGUAGES, Text, Words, joined
from ludoteca.sheets.emoji_names import from_ascii
from ludoteca.sheets.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from ludoteca.sheets.problems import Findings, Problem
from ludoteca.sheets.rows import Row
from ludoteca.sheets.vocabulary import Vocabulary

MAX_ID_LENGTH: Final = 60
# What people put in a cell to say that it is empty on purpose.
DASHES: Final = ("-", "–", "—")
# What a failed formula leaves, in English, Swedish and Italian.
FORMULA_ERROR: Final = (
    r"#(N/[AD]|NA(ME|MN)\?|NOME\?|(DIV(ISION)?/0|REF(ERENS)?|RIF|VALUE|VALORE|VÄRDEFEL|NUM|SAKNAS|NULL)!)"
)


def as_number(text: str) -> int | None:
    # Three decimals are refused: "2,000" may well mean two thousand.
    if re.fullmatch(r"[+-]?[0-9]{1,9}([.,][0-9]{1,2})?([eE]\+?[0-9]{1,2})?", text):
        number = Decimal(text.replace(",", "."))
        if number == int(number):
            return int(number)
    return None


def quoted(value: str) -> str:
    """Enough of a cell to know it by."""
    return value if len(value) <= MAX_ID_LENGTH else f"{value[:MAX_ID_LENGTH]}…"


class Cells:
    def __init__(self, row: Row, vocabulary: Vocabulary, findings: Findings) -> None:
        self.row = row
        self.vocabulary = vocabulary
        # The columns whose cells could not be read.
        self.failed: set[str] = set()
        self._findings = findings
        # Any card may be pinned, which only tuning reads.
        self._read = {"pinned"}

    @property
    def sound(self) -> bool:
        return not self.failed

    def complain(self, column: str, cause: Text | str, suggestion: Text | str = "") -> None:
        self._fail(column, self.row.problem(column, cause, suggestion))

    def note(self, column: str, cause: Text, suggestion: Text | str = "") -> None:
        self._findings.notes.append(self.row.problem(column, cause, suggestion))

    def title(self, column: str) -> Words | str:
        """As the file has it, or would have it. A stored set's is in the reader's language."""
        header, title = self.row.header, self.vocabulary.title(column)
        if header is None:
            return title
        return header.spellings.get(column) or (title.get(header.language) if header.language else column)

    def text(self, column: str) -> str:
        self._read.add(column)
        value = self.row.text(column)
        return "" if value in DASHES else value

    def required(self, column: str, suggestion: Text | str) -> str:
        value, header = self.text(column), self.row.header
        if value:
            return value
        if header is None or column in header.spellings:
            self.complain(column, Text("The cell is empty."), suggestion)
        elif self._findings.trusts(column):
            cause = Text('No column is named "{column}".', column=self.title(column))
            self._fail(column, Problem(header.place, "", cause, Text("Add it to the header row.")))
        self.failed.add(column)
        return ""

    def identifier(self, name: Words) -> str:
        """A card with no id takes one from its name."""
        value = self.text("id").casefold()
        if not value:
            made = "-".join(re.findall(r"[^\W_]+", folded(str(name))))[:MAX_ID_LENGTH]
            return (
                made
                if made and not made.isdecimal()
                else f"card-{made or self.row.place.row}"[:MAX_ID_LENGTH]
            )
        if (number := as_number(value)) is not None and number >= 0:
            # A bare number would read as a slot in a move, or as a count in a deck list.
            return f"card-{number}"[:MAX_ID_LENGTH]
        if not re.fullmatch(r"\w[\w-]*", value) or len(value) > MAX_ID_LENGTH or value.isdecimal():
            how = Text("Use up to {n} letters, digits and hyphens, or leave it empty.", n=MAX_ID_LENGTH)
            self.complain("id", Text('"{value}" is not an id.', value=quoted(value)), how)
        return value

    def claim(self, card_id: str, first_rows: dict[str, Row]) -> None:
        """No two rows may have one id."""
        first = first_rows.setdefault(card_id, self.row)
        if first is self.row:
            return
        cause = Text('The id "{id}" is taken by {place}.', id=card_id, place=first.place.within_file())
        if self.text("id"):
            self.complain("id", cause, Text("Give this card another id."))
        elif name := next((column for column in self.row.cells if column.startswith("name_")), ""):
            how = Text(
                'An id is made from the name. Change the name, or fill in a column "{id}".',
                id=self.title("id"),
            )
            self.complain(name, cause, how)

    def whole_number(
        self, column: str, least: int, most: int, default: int | None = None, advice: Text | str = ""
    ) -> int:
        if default is not None and not self.text(column):
            return default
        how = joined(Text("Write a whole number from {least} to {most}.", least=least, most=most), advice)
        value = self.required(column, how)
        number = as_number(value)
        if number is not None and least <= number <= most:
            return number
        if value:
            cause = (
                Text('"{value}" is not a whole number.', value=quoted(value))
                if number is None
                else Text("{value} is out of range.", value=value)
            )
            self.complain(column, cause, how)
        return least

    def choice(self, column: str, options: Sequence[str], what: Text, advice: Text | str = "") -> int:
        """The cell's place among `options`, which are terms of the vocabulary."""
        value = self.text(column) or self.required(column, self.vocabulary.suggestion("", options))
        term = self.vocabulary.term(value, options)
        if term is None and value:
            self.complain(
                column, not_a(value, what), joined(self.vocabulary.suggestion(value, options), advice)
            )
        return 0 if term is None else options.index(term)

    def words(self, stem: str, longest: int = MAX_TEXT_LENGTH) -> Words:
        """The column of each language, such as `<stem>_en`."""
        by_language = {language: self.text(f"{stem}_{language}") for language in LANGUAGES}
        for language, text in by_language.items():
            if len(text) > longest:
                self.complain(f"{stem}_{language}", too_long(text, longest))
            elif re.fullmatch(FORMULA_ERROR, text):
                cause = Text("A formula failed here, with {error}.", error=text)
                self.complain(f"{stem}_{language}", cause, Text("Mend the formula, or type the text."))
        return Words(by_language)

    def name(self, stem: str = "name") -> Words:
        words = self.words(stem, MAX_NAME_LENGTH)
        if not str(words):
            # With nothing else to go by, a dash is the name.
            words = Words({language: self.row.text(f"{stem}_{language}") for language in LANGUAGES})
        if not str(words):
            columns = [f"{stem}_{language}" for language in LANGUAGES]
            present = [each for each in columns if self.row.header and each in self.row.header.spellings]
            self.required((present or columns)[0], Text("Give the name in at least one language."))
        return words

    def picture(self) -> str:
        picture = from_ascii(self.text("picture"))
        return picture.lower() if picture.lower().partition(" ")[0] == "portrait" else picture

    def free_text(self) -> Words:
        words = self.words("free_text")
        if str(words):
            column = next(f"free_text_{language}" for language, text in words.by_language.items() if text)
            self.note(
                column,
                Text("This card has free text, so it can be printed but cannot be played on screen."),
                Text("Games on screen leave it out."),
            )
        return words

    def note_unread(self, cause: Text | None = None) -> None:
        """Call it last. A value in the wrong column should not vanish unremarked."""
        for column, value in self.row.cells.items():
            if column in self.vocabulary.order and column not in self._read and value not in (*DASHES, "0"):
                self.note(
                    column,
                    cause or Text('This kind of card has no use for "{value}" here.', value=quoted(value)),
                )

    def _fail(self, column: str, problem: Problem) -> None:
        self.failed.add(column)
        self._findings.problems.append(problem)
        self._findings.unreadable.add(column)


def not_a(value: str, what: Text | str) -> Text:
    return Text('"{value}" is not {what}.', value=quoted(value), what=what)


def too_long(text: str, longest: int) -> Text:
    return Text("It is {n} characters long. The limit is {limit}.", n=len(text), limit=longest)


def card_id(row: Row, vocabulary: Vocabulary) -> str:
    cells = Cells(row, vocabulary, Findings())
    return cells.identifier(cells.name())
