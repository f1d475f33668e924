"""Who meets whom in a Swiss round."""

import functools
import itertools
from collections.abc import Collection, Mapping, Sequence

Pairs = tuple[tuple[int, int], ...]


def pair(
    ranked: Sequence[int], met: Collection[frozenset[int]], byes: Mapping[int, int]
) -> tuple[Pairs, int | None]:
    """The pairs and the bye, for players who are given best first.

    From the top, each meets the nearest player below that leaves the fewest repeated meetings in all. The
    search is short: after r rounds any 2r + 2 players can be paired afresh, so only the last few backtrack.
    """

    @functools.cache
    def pairs_of(left: tuple[int, ...], repeats: int) -> Pairs | None:
        if not left:
            return ()
        first, *others = left
        for rival in others:
            to_spare = repeats - (frozenset((first, rival)) in met)
            if to_spare >= 0:
                rest = pairs_of(tuple(other for other in others if other != rival), to_spare)
                if rest is not None:
                    return ((first, rival), *rest)
        return None

    attempts = (
        (pairs_of(tuple(player for player in ranked if player != bye), repeats), bye)
        for repeats in itertools.count()
        for bye in _due_a_bye(ranked, byes)
    )
    return next((pairs, bye) for pairs, bye in attempts if pairs is not None)


def _due_a_bye(ranked: Sequence[int], byes: Mapping[int, int]) -> Sequence[int | None]:
    """The lowest first, of those who have had the fewest."""
    if len(ranked) % 2 == 0:
        return [None]
    fewest = min(byes.get(player, 0) for player in ranked)
    return [player for player in reversed(ranked) if byes.get(player, 0) == fewest]
