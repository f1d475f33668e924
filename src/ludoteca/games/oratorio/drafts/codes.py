"""A draft's code, which friends share to get the same offers."""

import re
from typing import Final

from ludoteca.core.short_codes import ALPHABET, as_issued

# No other code has this length.
CODE_LENGTH: Final = 12


def draft_code_in(typed: str) -> str | None:
    code = as_issued(typed)
    return code if re.fullmatch(f"[{ALPHABET}]{{{CODE_LENGTH}}}", code) else None


def address_of(code: str) -> str:
    return f"/drafts/{code}"
