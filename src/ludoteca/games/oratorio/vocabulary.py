"""Where Oratorio's sets are, and the words that they may use."""

from pathlib import Path
from typing import Final

from ludoteca.sheets.vocabulary import read_vocabulary

DATA: Final = Path(__file__).parent / "data"
VOCABULARY: Final = read_vocabulary(DATA / "words.toml")
