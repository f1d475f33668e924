"""One person at the terminal with bots in the other seats, until the game or the input ends."""

import shlex
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path

from rich.text import Text as Styled

from ludoteca.cli.console import Console, columns
from ludoteca.cli.terminal_table import TerminalTable
from ludoteca.cli.terminal_view import terminal_view
from ludoteca.core.errors import IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.protocols import View
from ludoteca.core.record import save_record
from ludoteca.core.text import Text
from ludoteca.locale import Translator
from ludoteca.narration import narrator
from ludoteca.play.hints import hint_for

RECAP_LINES = 12


class Quit(Exception):
    """The person leaves; the game stays saved."""


class TerminalGame:
    def __init__(self, driver: TerminalTable, path: Path, translate: Translator) -> None:
        self._driver = driver
        self._table = driver.table
        match, levels = self._match, self._match.players
        self._seat = levels.index(None)
        self._path = path
        self._ = _ = translate
        names = [
            _("Player {number}", number=seat) if level is None else _("Bot {number}", number=seat)
            for seat, level in enumerate(levels, 1)
        ]
        self._narrator = narrator(match.game, names, translate)
        self._board = terminal_view(match.game, names, translate)
        self._brief_board = terminal_view(match.game, names, translate, brief=True)
        self._turn_shown = -1
        self._console = Console()
        # The steps of a move that is not finished. They are not in the match, so they can be taken back.
        self._steps: list[str] = []
        self._lines_told = max(0, len(self._log()) - RECAP_LINES)

    def run(self, resume_command: str) -> None:
        _ = self._
        save_record(self._match, self._path)
        try:
            self._driver.do(self._driver.run_until_asked())
            while self._table.under_way:
                self._let_person_act()
                self._driver.do(self._driver.run_until_asked())
        except (Quit, EOFError, KeyboardInterrupt):
            self._console.show()
            self._console.show(_("The game is saved. To go on with it:"))
            print(resume_command)
            return
        self._show_board(brief=True)
        self._show_news()
        self._console.show(_("To read the whole game again:"), "dim")
        print(shlex.join(["ludoteca", "replay", str(self._path)]))

    @property
    def _match(self) -> Match:
        return self._table.match

    def _commit(self, action: Coroutine[None, None, None]) -> None:
        self._driver.do(action)
        self._steps = []

    def _let_person_act(self) -> None:
        """Returns once something has changed."""
        if self._steps:
            self._console.show(self._board.move_so_far(self._view().to_dict(self._.language)))
        else:
            # The cards' sentences are shown once a turn, and whenever the person asks.
            self._show_board(brief=self._turn_shown == self._match.state.turn)
            self._show_news()
        self._show_menu()
        match, steps = self._match, self._steps
        while self._match is match and self._steps is steps:
            try:
                self._obey(self._console.ask())
            except IllegalMove as refusal:
                self._console.show(self._.say(refusal.reason), "red")

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[], None]] = {
            "": self._show_menu,
            "?": self._show_help,
            "help": self._show_help,
            "board": self._show_board,
            "cards": self._show_cards,
            "log": self._show_log,
            "hint": self._show_hint,
            "back": self._take_back,
            "undo": self._undo,
            "offer": self._offer,
            "surrender": self._surrender,
            "quit": self._quit,
        }
        numbers = line.replace(",", " ").split()
        if line.casefold() in commands:
            commands[line.casefold()]()
        elif numbers and all(number.isdecimal() for number in numbers):
            self._play([self._menu_item(number) for number in numbers])
        else:
            self._play([line])

    def _offered(self, view: View) -> list[int]:
        """The only person at the table has nobody to leave a choice to."""
        is_abstention = self._table.turn_policy.is_abstention
        return [move for move in view.legal_moves() if not is_abstention(view.notation(move))]

    def _menu_item(self, number: str) -> str:
        view = self._view()
        menu = {str(at): move for at, move in enumerate(self._offered(view), 1)}
        if number not in menu:
            raise IllegalMove(Text("Choose a number from 1 to {last}, or type help.", last=len(menu)))
        return view.notation(menu[number])

    def _play(self, moves: Sequence[str]) -> None:
        """All of them, or none."""
        draft, steps = self._draft(), self._steps.copy()
        for at, move in enumerate(moves):
            if at > 0 and self._table.turn_policy.is_one_move(steps):
                raise IllegalMove(Text("Only the last of several numbers may finish a move."))
            steps.append(draft.act(self._seat, "move", move).move)
        if self._table.turn_policy.is_one_move(steps):
            self._commit(self._table.play(self._seat, steps, self._match.moves_played))
        else:
            self._steps = steps

    def _draft(self) -> Match:
        draft = self._match.copy()
        for step in self._steps:
            draft.act(self._seat, "move", step)
        return draft

    def _view(self) -> View:
        return self._draft().state.view(self._seat)

    def _take_back(self) -> None:
        if not self._steps:
            raise IllegalMove(Text("There is nothing to take back: a finished move stands."))
        self._steps = []

    def _undo(self) -> None:
        self._commit(self._table.undo(self._seat))

    def _offer(self) -> None:
        self._commit(self._table.declare(self._seat, "offer"))

    def _surrender(self) -> None:
        _ = self._
        self._console.show(
            _("Giving up loses the game. Type surrender again to do it, or press Enter to play on.")
        )
        if self._console.ask().casefold() != "surrender":
            self._show_menu()
            return
        self._commit(self._table.declare(self._seat, "resign"))

    def _quit(self) -> None:
        raise Quit

    def _log(self) -> list[str]:
        return [line for line in map(self._narrator.tell, self._match.events_seen_by(self._seat)) if line]

    def _show_board(self, brief: bool = False) -> None:
        board = self._brief_board if brief else self._board
        self._turn_shown = self._match.state.turn
        self._console.show()
        self._console.show(board.draw(self._view().to_dict(self._.language)))

    def _show_cards(self) -> None:
        self._console.show(self._board.cards(self._view().to_dict(self._.language)))

    def _show_hint(self) -> None:
        hint = hint_for(self._match.game, self._view(), self._.language)
        self._console.show(f"{hint.move} [{', '.join(hint.steps)}]", "bold")
        self._console.show(hint.reason)

    def _show_log(self) -> None:
        self._console.show("\n".join(self._log()))

    def _show_news(self) -> None:
        """Below the board, where a small terminal still shows it."""
        log = self._log()
        if len(log) > self._lines_told:
            self._console.show()
        for at in range(self._lines_told, len(log)):
            is_ending = at == len(log) - 1 and self._match.state.to_move is None
            self._console.show(log[at], "bold" if is_ending else "cyan")
        self._lines_told = len(log)

    def _show_menu(self) -> None:
        _, view = self._, self._view()
        menu = columns("", "", "")
        for number, move in enumerate(self._offered(view), 1):
            label = self._narrator.move_label(view, move)
            menu.add_row(Styled(f"{number:>3}", "bold"), label, Styled(view.notation(move), "dim"))
        self._console.show()
        self._console.show(self._narrator.question(view), "bold")
        self._console.show(menu)
        if self._steps:
            self._console.show(_("Type a number or a move, or back to start the move again."), "dim")
        else:
            self._console.show(_("Type a number or a move, or help."), "dim")

    def _show_help(self) -> None:
        _, commands = self._, columns("", "")
        for command, meaning in (
            ("1, 2, 3 …", _("Make the move with that number. Its notation, beside it, works too.")),
            ("board", _("Show the table again, with the text on the cards.")),
            ("cards", _("Read the cards in full.")),
            ("log", _("Read all that has happened.")),
            ("hint", _("Get a good move, and the reason for it.")),
            ("back", _("Take back a move that you have not finished.")),
            ("undo", _("Take back a move that brought nothing to light, if the game allows it.")),
            ("offer", _("Offer a draw, or to stop a game that cannot be won.")),
            ("surrender", _("Give up, and lose the game.")),
            ("quit", _("Leave. The game is saved, and can be resumed.")),
        ):
            commands.add_row(Styled(command, "bold"), meaning)
        self._console.show(commands)
