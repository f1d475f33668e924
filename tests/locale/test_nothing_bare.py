"""No English goes past the catalogues on its way to a page.

Both searches read the source, so they cannot tell a word or two in an expression from a key or a class.
"""

import ast
import csv
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from jinja2 import Environment

import ludoteca
from ludoteca.core.text import LANGUAGES

SOURCE = Path(ludoteca.__file__).parent
TRANSLATING = {"_", "Text", "ngettext"}
# They describe the API, or go to the log.
NOT_FOR_PAGES = {"Path", "Query", "Form", "File", "Field", "print", "info", "warning", "error", "exception"}
NOT_FOR_PAGES |= {
    "ValueError",
    "TypeError",
    "RuntimeError",
    "AssertionError",
    "Counter",
    "Gauge",
    "Histogram",
}

# What only the terminal, a program or whoever starts the server is told: a folder, a file, or file:function.
ENGLISH_ONLY = (
    *("cli/", "adapters/", "encodings/", "bots/own/", "storage/migrations/", "site/building/"),
    *(
        "lab/report/",
        "games/barndomen/lab/report/",
        "games/oratorio/lab/report/",
        "games/oratorio/ui/deck_commands.py",
        "games/oratorio/ui/deck_reports.py",
        "lab/tuning/",
        "lab/arena.py",
        "lab/cluster.py",
        "lab/export.py",
        "lab/guests.py",
        "lab/results_cache.py",
        "lab/saved_games.py",
    ),
    *("lab/simulation.py", "card_sets/export.py", "core/files.py:write_whole", "bots/__init__.py:_playouts"),
    *("server/server.py", "server/settings.py", "storage/database.py", "storage/pg_notify.py"),
    *("server/single_server.py", "server/retention.py:announcement", "core/files.py:set_aside"),
    *("storage/backups.py", "storage/database_lock.py", "storage/sqlite_files.py"),
    # A browser names no file, bot of its own or view.
    *("sheets/reader.py:find_sheet", "games/oratorio/decks/sources.py:any_deck"),
    *("games/barndomen/game.py", "games/barndomen/engine/sampling.py"),
    # An upload's bad move is told in other words.
    *("core/match.py:replay", "core/match.py:bad_move"),
    # Between servers or tabs that race for a row, in a socket's closing frame, and in the API's description.
    *(
        "storage/table_store.py",
        "site/table_store.py",
        "storage/codes.py:issue",
        "server/live/sockets.py:serve_socket",
        "server/routes/printing.py",
    ),
)

# Names, and Oratorio's own terms, which stay Italian.
SAME_IN_ALL_LANGUAGES = {
    *(
        "Ludoteca",
        "OpenMoji",
        "Open",
        "Peeps",
        "SIL",
        "Font",
        "License",
        "CC",
        "BY",
        "SA",
        "Excel",
        "xlsx",
        "CSV",
        "PDF",
        "MB",
    ),
    *("Buchholz", "Bh", "Sonneborn", "Berger", "SB", "Giorgio"),
    *("Oratorio", "Chiuso", "Bambini", "BS", "Passiva", "Materiale", "Materiali", "Ruolo", "Sportivo"),
}


def _called(node):
    return getattr(node.func, "id", None) or getattr(node.func, "attr", "")


def _is_sentence(text):
    return re.fullmatch(r"[A-Z\"{]\S*( \S+){2,}[.?!]( \{\})?", text) is not None


def bare_sentences(node, function=""):
    """Each with the function that it stands in."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Constant | ast.JoinedStr):
        pieces = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = "".join(str(piece.value) if isinstance(piece, ast.Constant) else "{}" for piece in pieces)
        if _is_sentence(text):
            yield function, text
        return
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call) and _called(node) in TRANSLATING:
        children = [each for each in node.args if not isinstance(each, ast.Constant)] + node.keywords
    elif isinstance(node, ast.Call) and _called(node) in NOT_FOR_PAGES:
        children = []
    for child in children:
        named = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        yield from bare_sentences(child, node.name if named else function)


class Visible(HTMLParser):
    """The words of a template that stand outside Jinja's brackets."""

    def __init__(self, template):
        super().__init__()
        self.words = set()
        # The block `look` holds classes, and a tag's name may be an expression.
        template = re.sub(r"\{% block look %\}.*?\{% endblock %\}", "", template, flags=re.S)
        template = re.sub(r'<code translate="no">.*?</code>', "", template)
        pieces = Environment().lex(re.sub(r"(</?)\{\{", r"\1tag {{", template))
        self.feed("".join(text if kind == "data" else " " for _line, kind, text in pieces))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("alt", "title", "placeholder", "aria-label", "aria-description", "aria-valuetext"):
                self.handle_data(value or "")

    def handle_data(self, data):
        # A macro may write attributes with no tag around them.
        self.words |= set(re.findall(r"[^\W\d_]{2,}", re.sub(r"""[\w-]+=("[^"]*"|'[^']*')""", "", data)))


@pytest.mark.slow
def test_no_sentence_that_can_reach_a_page_is_a_bare_string():
    found = [
        f"{path.relative_to(SOURCE).as_posix()}:{function} {text}"
        for path in sorted(SOURCE.rglob("*.py"))
        for function, text in bare_sentences(ast.parse(path.read_text("utf-8")))
    ]
    assert [each for each in found if not each.startswith(ENGLISH_ONLY)] == []


def test_no_template_has_words_of_its_own():
    found = {
        path.relative_to(SOURCE).as_posix(): Visible(path.read_text("utf-8")).words - SAME_IN_ALL_LANGUAGES
        for path in SOURCE.rglob("*.html")
        if "templates" in path.parts and not path.is_relative_to(SOURCE / "lab")
    }
    assert {name: words for name, words in found.items() if words} == {}


def test_the_searches_find_what_they_look_for():
    source = 'def f(n):\n raise Bad(f"Seat {n} is taken.", Text("Try the next one.", why="It is free now."))'
    assert list(bare_sentences(ast.parse(source))) == [("f", "Seat {} is taken."), ("f", "It is free now.")]
    template = '<a class="big {{ kind }}" title="Home">{{ _("Play") }} {% if late %}now{% endif %}</a>'
    assert Visible(template).words == {"Home", "now"}


@pytest.mark.parametrize("sheet", sorted(SOURCE.glob("games/*/data/*.csv")), ids=lambda path: path.stem)
def test_a_built_in_card_has_its_words_in_every_language(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    missing = [
        (row["id"], f"{field}_{language}")
        for row in rows
        for field in ("name", "text", *(["attack"] if row["kind"] == "animatore" else []))
        for language in LANGUAGES
        if not row[f"{field}_{language}"].strip()
    ]
    assert rows and missing == []
