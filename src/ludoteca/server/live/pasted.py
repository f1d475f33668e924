"""Finding a Ludoteca link, or a deck's code, in a message that someone has pasted whole."""

import re
from typing import Final

from ludoteca.core.registry import all_specs
from ludoteca.core.short_codes import ALPHABET, as_issued
from ludoteca.core.spelling import tidy
from ludoteca.storage import recovery

_PAGES: Final = "tables|rooms|reviews|join|decks|drafts|cards|gallery|print|rules|puzzles|together|about|me"
# After the host's own slashes, and with nothing of the sentence around it.
_LINK: Final = re.compile(rf"""(?<!/)/(?:{_PAGES})(?![\w-])(?:[/?][^\s<>"“”«»]*[\w=%-])?""", re.ASCII)


def address_in(pasted: str) -> str | None:
    """Always on this server, since the same one can go by several names."""
    text = tidy(pasted)
    if link := _LINK.search(text):
        return link[0]
    if len(typed := as_issued(text)) == recovery.LENGTH and set(typed) <= set(ALPHABET):
        # A recovery code is taken only there, where the child is asked whose device this is.
        return "/me#shared"
    return next(filter(None, (spec.page.address_in(text) for spec in all_specs())), None)
