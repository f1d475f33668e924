"""The four types of Materiale under a set's own names.

A type is named by its card: the only one of that type, or the one whose name is the word in its `type` cell.
"""

from collections.abc import Sequence

from ludoteca.core.text import LANGUAGES, Text
from ludoteca.games.oratorio import terms
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Row
from ludoteca.sheets.vocabulary import Vocabulary, key


def namesakes(rows: Sequence[Row], vocabulary: Vocabulary, findings: Findings) -> dict[str, Row]:
    """The row that names each type, for the types that have one."""
    materiali = [row for row in rows if vocabulary.term(row.text("kind"), ["materiale"])]
    by_type: dict[str, list[Row]] = {kind: [] for kind in terms.MATERIALI}
    new_words = []
    for row in materiali:
        if kind := vocabulary.term(row.text("type"), terms.MATERIALI):
            by_type[kind].append(row)
        elif key(row.text("type")) in map(key, names_on(row)):
            new_words.append(row)
    found = {kind: some[0] for kind, some in by_type.items() if len(some) == 1}
    free = [kind for kind, some in by_type.items() if not some]
    first_of_each = {key(row.text("type")): row for row in reversed(new_words)}
    found |= zip(
        free, (row for row in new_words if first_of_each[key(row.text("type"))] is row), strict=False
    )
    return _unambiguous(found, vocabulary, findings)


def names_on(row: Row) -> list[str]:
    return [name for language in LANGUAGES if key(name := row.text(f"name_{language}"))]


def _unambiguous(found: dict[str, Row], vocabulary: Vocabulary, findings: Findings) -> dict[str, Row]:
    meanings: dict[str, str] = {}
    for kind, row in list(found.items()):
        for language in LANGUAGES:
            name = row.text(f"name_{language}")
            meaning = vocabulary.term(name, terms.COST_TYPES) or meanings.setdefault(key(name), kind)
            if key(name) and meaning != kind:
                cause = Text(
                    '"{name}" also means {other}, so a cost would be ambiguous.',
                    name=name,
                    other=meaning.title(),
                )
                findings.problems.append(row.problem(f"name_{language}", cause, Text("Choose another name.")))
                del found[kind]
                break
    return found
