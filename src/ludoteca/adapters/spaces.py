"""An encoding in Gymnasium's spaces, which PettingZoo uses too."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ludoteca.core.protocols import View
from ludoteca.encodings import LIMIT, Encoding


def observation_space(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-LIMIT, LIMIT, (encoding.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(encoding.actions),), np.int8),
    )


def observation(encoding: Encoding, view: View) -> dict[str, Any]:
    return {
        "observation": np.array(encoding.observe(view), np.float32),
        "action_mask": np.array(encoding.mask(view), np.int8),
    }
