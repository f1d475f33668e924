"""Adding a My data file to what a browser has. Nothing is overwritten, and loading twice adds nothing."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ludoteca.card_sets.user_cards import UserCards
from ludoteca.core.errors import BadRecord, BadSetting
from ludoteca.core.record import Record
from ludoteca.core.text import Text, joined
from ludoteca.core.text_files import decode_text
from ludoteca.play.review.analysis import Worker
from ludoteca.play.seats import hashed
from ludoteca.services.my_data_file import CONTENTS, MOST_GAMES, Contents, GameInFile, Reader, read_contents
from ludoteca.services.tables import Tables, too_many_games
from ludoteca.services.uploaded_games import checked_record


@dataclass
class Loaded:
    games: int = 0
    decks: int = 0
    lessons: int = 0
    # Whether the record or a campaign gained anything.
    progress: bool = False
    # Of all kinds.
    here_already: int = 0
    # Why some things were left out.
    troubles: list[Text | str] = field(default_factory=list)


async def load_my_data(
    files: Mapping[str, bytes], tables: Tables, user_cards: UserCards, token: str, worker: Worker
) -> tuple[Loaded, Contents]:
    """A damaged game is left out, and the rest is loaded. Lessons are left to the caller."""
    if len(files) != 1:
        raise BadSetting(Text("Choose one My data file."))
    ((name, raw),) = files.items()
    reader, loaded = await asyncio.to_thread(Reader, name, raw), Loaded()
    contents = await worker.run(read_contents, name, await asyncio.to_thread(reader.read, CONTENTS))
    try:
        await asyncio.to_thread(_add_decks, contents, user_cards, loaded)
    except BadSetting as error:
        loaded.troubles.append(joined(Text("The decks were left out."), error.reason))
    if (added := await tables.progress(token).take_in(contents.progress)) is None:
        loaded.troubles.append(Text("The record and the campaigns were left out, as they are too large."))
    loaded.progress = bool(added)
    left_out, room = 0, tables.most_stored - await tables.count(token)
    finished = {each.id for each in await tables.games(token, over=True, most=MOST_GAMES)}
    for game in sorted(contents.games, key=lambda each: each.played_at):
        try:
            member = await asyncio.to_thread(reader.read, f"{game.id}.json")
            text, record = await worker.run(_read_game, game, member)
            # A server's own file names its games by the ids that they have there.
            own = game.id if game.id in finished else tables.id_here(game.id, token)
            if (table_id := await _free_id(own, record, tables)) is None:
                loaded.here_already += 1
            elif loaded.games >= room:
                loaded.troubles.append(too_many_games(tables.most_stored).reason)
                break
            elif await tables.take_in(table_id, game, record, text, token):
                loaded.games += 1
            else:
                left_out += 1
        except (BadRecord, BadSetting):
            left_out += 1
    if left_out:
        loaded.troubles.append(
            Text("Games left out, as they are damaged or have other rules: {n}.", n=left_out)
        )
    return loaded, contents


def _add_decks(contents: Contents, user_cards: UserCards, loaded: Loaded) -> None:
    set_ids = {saved.id: user_cards.sets.take_in(saved, sheet) for saved, sheet in contents.sets}
    here = [replace(deck, id="", revision=0) for deck in user_cards.decks.all()]
    new = []
    for deck in (replace(each, set_id=each.set_id and set_ids[each.set_id]) for each in contents.decks):
        if deck in here:
            here.remove(deck)
        else:
            new.append(deck)
    if new:
        user_cards.decks.add(new)
    loaded.decks, loaded.here_already = len(new), len(contents.decks) - len(new)


def _read_game(game: GameInFile, raw: bytes) -> tuple[str, Record]:
    text = decode_text(raw, game.id, BadRecord)
    record = checked_record(text)
    if record.game.seats != len(game.bots) or (game.opened and record.result is None):
        raise BadRecord(Text("This is not a saved Ludoteca game."))
    return text, record


async def _free_id(own: str, record: Record, tables: Tables) -> str | None:
    """`None` if the game is here, as far on or further. One that has gone another way is kept beside it."""
    beside = hashed(" ".join([own, *(entry.checksum for entry in record.entries)]))[:24]
    for table_id in (own, beside):
        if (stored := await tables.stored_entries(table_id)) is None:
            return table_id
        if tuple(stored[: len(record.entries)]) == record.entries:
            break
    return None
