"""Generated requests to every operation in /openapi.json. LUDOTECA_FUZZ_ROUNDS makes it longer."""

import os
import random

import httpx
import hypothesis
import schemathesis
from hypothesis import strategies
from schemathesis import GenerationMode

from ludoteca.play.seats import new_token
from tests.faults.play import WEB
from tests.server.deck_helpers import kept_set, new_deck
from tests.server.helpers import bearer
from tests.sheets.saving import exported

ROUNDS = int(os.environ.get("LUDOTECA_FUZZ_ROUNDS", "1"))
EXAMPLES = 6 if ROUNDS == 1 else 20
# What these take away, the other operations need.
DESTRUCTIVE = ("/leave", "/delete")


class World:
    """One browser with something of every kind, so that a request gets further than a 404."""

    def __init__(self, server, seed):
        self._luck = random.Random(seed)
        self.headers, guest = (bearer(new_token()) for _ in range(2))
        with httpx.Client(base_url=server.address, headers=self.headers, timeout=60) as browser:
            own_set = kept_set(browser, "oratorio", exported("oratorio"))
            decks = [_id_in(new_deck(browser, start)) for start in ("tornei", "empty")]
            tables = [
                browser.post("/api/tables", json={"game": game, "players": players}).json()
                for game, players in (
                    ("oratorio", ["me", "open"]),
                    ("barndomen", ["me", "open", "open"]),
                    ("oratorio", ["me", "open"]),
                    ("oratorio", ["me", "open"]),
                )
            ]
            for table in tables[2:]:
                browser.post(f"/api/tables/{table['id']}/join", json={}, headers=guest).raise_for_status()
            browser.post(
                f"/api/tables/{tables[3]['id']}/actions", json={"action": "resign"}
            ).raise_for_status()
            rooms = [
                _id_in(browser.post("/rooms", data={"game": game}).headers["location"].removesuffix("/host"))
                for game in ("barndomen", "oratorio")
            ]
            for room in rooms:
                for name, headers in (("Anna", self.headers), ("Bo", guest)):
                    browser.post(f"/rooms/{room}/join", data={"name": name}, headers=headers)
            assert browser.post(f"/rooms/{rooms[0]}/host", data={"action": "start"}).status_code == 303
        self._real = {
            "table_id": [table["id"] for table in tables],
            "review_id": [tables[3]["id"]],
            "step": [0, 1],
            "room_id": rooms,
            "deck_id": decks,
            "set_id": [own_set, "standard"],
            "game": ["oratorio", "oratorio", "barndomen"],
            "cards": [own_set, "standard"],
            "deck": [*decks, "musica"],
            "other_deck": ["musica"],
            "code": [tables[0]["code"]],
            "level": ["easy"],
            "rivals": [["musica"]],
            "seat": [0, 1],
            "member": [1, 2],
            "answers": [0],
        }

    def point_at_real_things(self, case):
        for values, share in ((case.path_parameters, 0.9), (case.query, 0.6), (case.body, 0.6)):
            for name in sorted(self._real.keys() & values.keys()) if isinstance(values, dict) else ():
                if not isinstance(values[name], dict) and self._luck.random() < share:
                    values[name] = self._luck.choice(self._real[name])


def _id_in(address):
    return address.rpartition("/")[2]


def statuses_of(operation, world, server, seed):
    statuses = set()

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategies.one_of(operation.as_strategy(mode) for mode in GenerationMode))
    def send(case):
        world.point_at_real_things(case)
        answer = case.call(server.address, headers=world.headers, allow_redirects=False, timeout=60)
        statuses.add(answer.status_code)
        if answer.status_code >= 500:
            print(answer.status_code, case.as_curl_command())

    send()
    return statuses


def test_no_request_gets_a_server_error(start_server, database_url):
    server = start_server(database_url)
    schema = schemathesis.openapi.from_dict(WEB.get(f"{server.address}/openapi.json").json())
    operations = [found.ok() for found in schema.get_all_operations()]
    operations.sort(
        key=lambda operation: (operation.path.endswith(DESTRUCTIVE), operation.path == "/me/delete")
    )
    seen = {operation.label: set() for operation in operations}
    for number in range(ROUNDS):
        # Each database gets requests of its own.
        seed = f"{database_url.partition(':')[0]} {number}"
        world = World(server, seed)
        for operation in operations:
            seen[operation.label] |= statuses_of(operation, world, server, seed)
    assert {label: statuses for label, statuses in seen.items() if max(statuses) >= 500} == {}
    never_served = {label: statuses for label, statuses in seen.items() if min(statuses) >= 400}
    assert len(never_served) < len(seen) / 3, never_served
