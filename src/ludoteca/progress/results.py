"""What is left of a game for each person who played it. A table's store writes it with the last move."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.play.seats import hashed, seats_of
from ludoteca.play.store import Addition
from ludoteca.progress.badges import badges_earned, record_rules

RESULTS: Final = "result:"
# In place of `started_from`, for the first games and the puzzles that are won.
EXERCISES: Final = "exercises"

# From a token's hash, that person's decks by name.
OwnDecks = Callable[[str], Mapping[str, Mapping[str, int]]]


@dataclass(frozen=True)
class Result:
    """It holds nothing of the other players, so their data goes when they delete it."""

    game: str
    # 1 for a win, 0.5 for a draw and 0 for a loss.
    score: float
    ended_at: float
    # It may have been deleted since.
    table: str
    # These two are as in the table's `TableConfig`.
    started_from: str
    exercise: str
    # The bots' level, or "" among people.
    level: str
    deck: str
    # A bot's name, or else its deck's.
    rival: str
    badges: list[str]

    @classmethod
    def checked(cls, data: Json) -> "Result":
        """For one from a file. Raises `ValueError` or `TypeError`."""
        result = cls(**data)
        words = result.game, result.table, result.started_from, result.exercise, result.level
        is_text = all(type(each) is str for each in (*words, result.deck, result.rival, *result.badges))
        if not (is_text and result.score in (0, 0.5, 1) and 0 <= result.ended_at < 2**35):
            raise ValueError
        return result


def results_of(addition: Addition, own_decks: OwnDecks) -> list[tuple[str, str, Json]]:
    """Each person's token hash, with the key and the value to store unless that key is taken.

    The key follows from the deal, so a game counts once, also if a copy of it is finished elsewhere.
    """
    match, config = addition.match, addition.config
    if match.state.ending is None or config is None or not config.is_recorded:
        return []
    game, scores, rules = match.game, match.state.scores(), record_rules(match.game.name)
    source = config.started_from or (EXERCISES if config.exercise else "")
    key = f"{RESULTS}{source}:{hashed(f'{game.name} {config.exercise} {match.seed}')[:24]}"
    is_duel, has_decks, found = not spec_of(game.name).is_cooperative, spec_of(game.name).has_decks, []
    for person in {seat.token_hash for seat in config.seats if seat.token_hash}:
        mine = seats_of(person, config.seats)
        seat, other = mine[0], (mine[0] + 1) % game.seats
        # Rivals who share a device have no result of their own, and a failed exercise is tried again.
        if (is_duel and len(mine) > 1) or (source == EXERCISES and scores[seat] < 1):
            continue
        decks, rival = own_decks(person) if has_decks else {}, config.seats[other]
        result = Result(
            game.name,
            scores[seat],
            addition.made_at,
            addition.table_id,
            config.started_from,
            config.exercise,
            level="" if config.among_people else rival.bot or "",
            deck=rules.deck_name(game, seat, decks),
            rival=(rival.name or rules.deck_name(game, other, decks)) if is_duel and rival.bot else "",
            badges=sorted({badge.id for each in mine for badge in badges_earned(match, config, each)}),
        )
        found.append((person, key, asdict(result)))
    return found
