"""Being signed in with a recovery code.

It is a cookie of its own, which covers the browser's token and leaves it in place. So a code takes nothing
from whoever had the browser before, and signing out gives the browser back to them.
"""

import re
import time
from dataclasses import dataclass, field
from typing import Final

SIGN_IN_COOKIE: Final = "ludoteca_sign_in"
TOKEN_PATTERN: Final = r"[A-Za-z0-9_-]{43}"
# Some browsers bring back session cookies after a restart, so a visit also ends when it has been idle.
IDLE_HOURS: Final = 2
RENEW_SECONDS: Final = 600


def now() -> int:
    return int(time.time())


@dataclass(frozen=True)
class SignIn:
    token: str
    # On one's own device. Otherwise it is a visit, which ends when the browser is closed.
    stays: bool
    seen_at: int = field(default_factory=lambda: now())

    @classmethod
    def from_cookie(cls, value: str) -> "SignIn | None":
        found = re.fullmatch(rf"({TOKEN_PATTERN})\.(stay|visit)\.([0-9]{{1,12}})", value)
        if found is None:
            return None
        signed_in = cls(found[1], found[2] == "stay", int(found[3]))
        return signed_in if signed_in.stays or now() - signed_in.seen_at < IDLE_HOURS * 3600 else None

    def to_cookie(self) -> str:
        return f"{self.token}.{'stay' if self.stays else 'visit'}.{now()}"

    @property
    def needs_renewing(self) -> bool:
        """Seldom, since an answer that is under way in another tab would else undo a sign-out."""
        return now() - self.seen_at > RENEW_SECONDS
