"""A seat's view as OpenSpiel's observations, and as its information states."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyspiel

from ludoteca.adapters.openspiel.state import SpielState
from ludoteca.core.errors import BadSetting
from ludoteca.encodings import Encoding


class Observer:
    """With no private information it is a spectator."""

    def __init__(self, encoding: Encoding, kind: Any, parameters: Mapping[str, Any] | None) -> None:
        private = pyspiel.PrivateInfoType.SINGLE_PLAYER if kind is None else kind.private_info
        if parameters:
            raise BadSetting(f"Ludoteca's observers take no parameters. Leave out {', '.join(parameters)}.")
        if private == pyspiel.PrivateInfoType.ALL_PLAYERS or not (kind is None or kind.public_info):
            raise BadSetting(
                "Ludoteca's observers show what one player or a spectator knows. "
                "Ask for public_info, with private_info SINGLE_PLAYER or NONE."
            )
        self._is_spectator = private == pyspiel.PrivateInfoType.NONE
        self._encoding = encoding
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {name: self.tensor[field.start : field.stop] for name, field in encoding.fields.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        dealt = not state.is_chance_node()
        self.tensor[:] = self._encoding.observe(state.view(self._seat(player))) if dealt else 0

    def string_from(self, state: SpielState, player: int) -> str:
        return state.view_as_text(self._seat(player))

    def _seat(self, player: int) -> int | None:
        return None if self._is_spectator else player
