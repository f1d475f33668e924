"""How often decks and card sets may be made and tried. An address gets as much as 50 browsers."""

from typing import Any, Final

from fastapi import Depends

from ludoteca.server.limits import Limit, Rate, ThisAllowance

NEW_DECKS: Final = Limit("new decks", Rate(200, 600), Rate(10_000, 600))
IMPORTS: Final = Limit("imports", Rate(60, 600), Rate(3_000, 600))
UPLOADS: Final = Limit("uploads", Rate(60, 600), Rate(3_000, 600))
EXPORTS: Final = Limit("exports", Rate(60, 600), Rate(3_000, 600))
EDITS: Final = Limit("edits", Rate(300, 60), Rate(15_000, 60))
PHOTOS: Final = Limit("photos", Rate(120, 600), Rate(6_000, 600))
TRIALS: Final = Limit("trials", Rate(60, 600), Rate(3_000, 600))


def limited_by(limit: Limit) -> list[Any]:
    """For a route's `dependencies`."""

    async def spend(allowance: ThisAllowance) -> None:
        allowance.spend(limit)

    return [Depends(spend)]
