"""A saved game, told from its events. It may be unfinished, so neither its secrets nor its seed are shown."""

from pathlib import Path

from ludoteca.cli.console import Console, columns
from ludoteca.cli.terminal_view import terminal_view
from ludoteca.core.errors import BadRecord
from ludoteca.core.events import Json
from ludoteca.core.record import Record
from ludoteca.locale import translator
from ludoteca.narration import narrator


class ReplayPrinter:
    def __init__(self, record: Record, file: Path, language: str) -> None:
        self._record = record
        self._ = _ = translator(language)
        self._names = [_("Player {number}", number=seat + 1) for seat in range(record.game.seats)]
        teller = narrator(record.game, self._names, _)
        self._lines: list[tuple[int, str]] = []
        for number, events in enumerate([record.opening, *(entry.events for entry in record.entries)]):
            try:
                told = [teller.tell(event.seen_by(None)) for event in events]
            except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
                if record.match is not None:
                    raise
                # Nothing has checked the events of a game under older rules.
                bad = max(1, number)
                raise BadRecord(f"{file}: Move {bad} is bad: its events are damaged.", bad) from None
            self._lines += [(number, line) for line in told if line]

    def to_dict(self) -> Json:
        record = self._record
        return {
            "valid": True,
            "game": record.game.name,
            "checked": record.match is not None,
            "moves": len(record.entries),
            "finished": record.result is not None,
            "result": record.result,
            "log": [{"move": number, "text": line} for number, line in self._lines],
            "view": None if record.match is None else record.match.state.view(None).to_dict(self._.language),
        }

    def show(self) -> None:
        _, record, console = self._, self._record, Console()
        log, previous = columns("", ""), 0
        for number, line in self._lines:
            log.add_row("" if number == previous else f"{number:>3}", line)
            previous = number
        console.show(log)
        console.show()
        if record.match is None:
            console.show(_("This game was played under older rules, so it is shown without being checked."))
            return
        view = record.match.state.view(None).to_dict(_.language)
        console.show(terminal_view(record.game, self._names, _).draw(view))
        console.show()
        moves = len(record.entries)
        console.show(
            _.ngettext(
                "{n} move was checked, and is legal.", "All {n} moves were checked, and are legal.", moves
            )
        )
        console.show(_("This game is not finished.") if record.result is None else self._lines[-1][1], "bold")
