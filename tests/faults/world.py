"""One browser with something of every kind, so that a generated request gets further than a 404."""

import random
import re

import httpx

import ludoteca
from ludoteca.games.oratorio.decks.codes import share_code
from ludoteca.games.oratorio.decks.sources import ready_deck
from ludoteca.play.seats import new_token
from tests.campaigns.helpers import ROWS, as_csv
from tests.server.deck_helpers import kept_set, new_deck
from tests.server.helpers import bearer
from tests.sheets.saving import exported
from tests.site.helpers import DATA

FORM = "application/x-www-form-urlencoded"


class World:
    def __init__(self, server, seed):
        self._luck = random.Random(seed)
        self.headers, self._guest = (bearer(new_token()) for _ in range(2))
        with httpx.Client(base_url=server.address, headers=self.headers, timeout=60) as self._browser:
            own_set = kept_set(self._browser, "oratorio", exported("oratorio"))
            decks = [_id_in(new_deck(self._browser, start, cards=own_set)) for start in ("tornei", "empty")]
            tables, (ladder, *rooms) = self._tables(), self._rooms()
            self._real = {
                "table_id": [table["id"] for table in tables],
                "review_id": [tables[-1]["id"]],
                "step": [0, 1],
                "room_id": [*rooms, ladder],
                "deck_id": decks,
                "set_id": [own_set, "standard"],
                "game": ["oratorio", "oratorio", "barndomen"],
                "cards": [own_set, "standard"],
                "source": ["standard", own_set],
                "card": ["sara", "luca", "omar"],
                "subject": ["card-sara"],
                "deck": [*decks, "musica"],
                "other_deck": ["musica"],
                "code": [tables[0]["code"]],
                "level": ["easy"],
                "rivals": [["musica"]],
                "seat": [0, 1],
                "member": [1, 2],
                "answers": [0],
                "puzzle": [re.search(r"/puzzles/([\w-]+)\"", self._browser.get("/puzzles").text)[1]],
                "which": ["next", "today"],
            }
            cards = ludoteca.load("oratorio").cards
            edited = self._post("/editor", data={"game": "oratorio", "source": "standard"})
            # Where a name means something else, by a pattern for the operation's path.
            self._real_at = {
                "^/campaigns": self._campaigns(),
                "/together$": {"game": ["barndomen"], "campaign": ["main"], "day": ["water", "storm"]},
                "^/drafts": {"code": self._drafts(), "number": ["0", "1"], "card": [""]},
                "^/decks/shared": {"code": [share_code(ready_deck("musica", cards), cards)]},
                "/hint$": {"table_id": [self._post("/api/tables", json={"game": "barndomen"}).json()["id"]]},
                # What the editor does to a set would spoil the decks.
                "^/editor": {
                    "set_id": [_id_in(edited.headers["location"])],
                    "kind": ["gioco"],
                    "column": ["name_en", "effect", "bs"],
                    "was": ["Sara", ""],
                },
                # A whole set of Oratorio takes seconds to print.
                "pdf$": {"game": ["barndomen"], "cards": ["gentle"]},
                "^/rooms/.*/game$": {"room_id": [ladder, *rooms]},
            }

    def point_at_real_things(self, case, surely):
        """If `surely`, each name gets the first of its values, also one that a form has left out."""
        real = dict(self._real)
        for pattern, others in self._real_at.items():
            real |= others if re.search(pattern, case.path) else {}
        if surely and case.media_type == FORM and isinstance(case.body, dict):
            case.body |= dict.fromkeys(_fields_of(case.operation) & real.keys())
        for values, share in ((case.path_parameters, 0.9), (case.query, 0.6), (case.body, 0.6)):
            for name in sorted(real.keys() & values.keys()) if isinstance(values, dict) else ():
                if not isinstance(values[name], dict) and (surely or self._luck.random() < share):
                    values[name] = real[name][0] if surely else self._luck.choice(real[name])

    def _tables(self):
        """Two that wait, one that is running and one that is over."""
        tables = [
            self._post("/api/tables", json={"game": game, "players": players}).json()
            for game, players in (
                ("oratorio", ["me", "open"]),
                ("barndomen", ["me", "open", "open"]),
                ("oratorio", ["me", "open"]),
                ("oratorio", ["me", "open"]),
            )
        ]
        for table in tables[2:]:
            self._post(f"/api/tables/{table['id']}/join", json={}, headers=self._guest)
        self._post(f"/api/tables/{tables[3]['id']}/actions", json={"action": "resign"})
        return tables

    def _rooms(self):
        """A ladder, a room that waits and one that has begun."""
        forms = {"game": "oratorio", "format": "ladder"}, {"game": "oratorio"}, {"game": "barndomen"}
        rooms = [self._post("/rooms", data=form).headers["location"].split("/")[2] for form in forms]
        for room in rooms:
            for name, headers in (("Anna", self.headers), ("Bo", self._guest)):
                self._post(f"/rooms/{room}/join", data={"name": name}, headers=headers)
        self._post(f"/rooms/{rooms[2]}/host", data={"action": "start"})
        return rooms

    def _campaigns(self):
        """In the file, this campaign's first day is won."""
        self._post("/me/load", files={"files": (DATA / "my-data-2.ludoteca").read_bytes()})
        # Someone else's link lasts, whatever this browser uploads.
        upload = {"data": {"cards": "standard"}, "files": {"files": as_csv(ROWS)}}
        page = self._post("/campaigns/oratorio/own", headers=self._guest, **upload)
        own, digest = (re.search(rf"/(\w{{{length}}})\"", page.text)[1] for length in (12, 32))
        return {
            "campaign": [own, own, "main"],
            "day": ["one", "two"],
            "digest": [digest],
            "prize": ["0", "1"],
            "files": [[as_csv(ROWS)]],
        }

    def _drafts(self):
        """One in which both friends have their decks, and a new one."""
        whole, new = (self._post("/drafts").headers["location"] for _ in range(2))
        for picks in ("picks", "friend/picks"):
            self._post(f"{whole}/{picks}", data={"number": 0})
        return [_id_in(whole), _id_in(new)]

    def _post(self, address, **request):
        answer = self._browser.post(address, **request)
        assert answer.status_code < 400, answer.text
        return answer


def _fields_of(operation):
    return {name for body in operation.body for name in body.optimized_schema.get("properties", ())}


def _id_in(address):
    return address.rpartition("/")[2]
