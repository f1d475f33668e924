"""Where this user's games are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("LUDOTECA_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("ludoteca", appauthor=False)
