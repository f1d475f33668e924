"""The terminal. Everything printed here is plain text: a card's name is never markup or a control code."""

import rich.console
from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.table import Table

from ludoteca.cli.printable import printable


class Console:
    def __init__(self) -> None:
        self._console = rich.console.Console(markup=False, emoji=False, highlight=False)

    def show(self, content: RenderableType = "", style: str = "") -> None:
        if isinstance(content, str):
            content = self._console.render_str(content, style=style)
        segments = self._console.render(
            content, self._console.options.update_width(min(self._console.width, 110))
        )
        self._console.print(Segments([Segment(printable(part.text), part.style) for part in segments]))

    def ask(self) -> str:
        """Raises `EOFError` when the input has ended."""
        return input("> ").strip()


def columns(*headings: str) -> Table:
    """A table without lines. Empty headings give no heading row."""
    table = Table(box=None, show_header=any(headings), header_style="dim", pad_edge=False, highlight=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table
