import io
from dataclasses import dataclass

import pytest

from ludoteca.cli.main import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def words(self):
        """The output without its line breaks and padding."""
        return " ".join(self.out.split())


@pytest.fixture
def ludoteca(monkeypatch, capsys, tmp_path):
    """Runs the command as its script does, in an empty folder, with `typed` as standard input."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LUDOTECA_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(arguments, typed=""):
        monkeypatch.setattr("sys.argv", ["ludoteca", *arguments.split()])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        with pytest.raises(SystemExit) as leaving:
            main()
        return Outcome(leaving.value.code, *capsys.readouterr())

    return run
