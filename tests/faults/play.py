"""People who play through the JSON API, and keep their own account of what the server has promised."""

import random
import time

import httpx

import ludoteca
from ludoteca.core.registry import restore
from ludoteca.play.seats import new_token
from ludoteca.storage.database import open_database
from ludoteca.storage.table_store import TableStore
from tests.server.helpers import bearer, move, some_move

# One for all, since making one reads every certificate on the machine.
WEB = httpx.Client(timeout=60, trust_env=False)
SEATS = {"barndomen": 3, "oratorio": 2}


class Game:
    """People in every seat. Each seat uses the next of `servers`."""

    def __init__(self, name, servers, seed=0, **settings):
        self.servers = [servers[seat % len(servers)] for seat in range(SEATS[name])]
        self.headers = [bearer(new_token()) for _ in self.servers]
        # By the `moves_played` that each was for.
        self.sent, self.acknowledged = {}, set()
        self._luck = random.Random(seed)
        players = ["me"] + ["open"] * (SEATS[name] - 1)
        wish = {"game": name, "players": players, "window_seconds": 0, "stand_ins": False} | settings
        self.id = self.insist(0, "POST", "/api/tables", wish)[0].json()["id"]
        self.path = f"/api/tables/{self.id}"
        for seat in range(1, SEATS[name]):
            assert self.insist(seat, "POST", f"{self.path}/join", {})[0].json()["seat"] == seat

    def ask(self, seat, method, path, body=None):
        return WEB.request(method, self.servers[seat].address + path, json=body, headers=self.headers[seat])

    def insist(self, seat, *request):
        """The answer, and whether an earlier try may have got through."""
        in_doubt = False
        for _ in range(3000):
            try:
                answer = self.ask(seat, *request)
                if answer.status_code not in (429, 503):
                    return answer, in_doubt
                in_doubt |= answer.status_code == 503
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                in_doubt = True
            time.sleep(0.02)
        raise AssertionError("The server never came back.")

    def state(self):
        """As the seat to move sees it."""
        state = self.insist(0, "GET", self.path)[0].json()
        return self.insist(state["to_move"], "GET", self.path)[0].json() if state["to_move"] else state

    def choose(self, state):
        """A move of Barndomen has several steps, and so several rows to store."""
        steps = some_move(state["moves"], self._luck)
        assert state["moves_played"] not in self.acknowledged, "An acknowledged move was lost."
        self.sent[state["moves_played"]] = steps
        return move(steps, state["moves_played"])

    def play(self, state):
        """Sends one move again and again until it is answered, as a client must."""
        chosen = self.choose(state)
        answer, in_doubt = self.insist(state["seat"], "POST", f"{self.path}/actions", chosen)
        assert answer.status_code == 200 or (in_doubt and answer.status_code == 409), answer.text
        self.acknowledged.add(chosen["answers"])


def check_stored(database, games):
    """The database holds each acknowledged move, whole and once, and no choice that nobody made."""
    store = TableStore(open_database(database))
    for game in games:
        saved = store.load(game.id)
        saved.replay()
        match = ludoteca.Match(restore(saved.game, saved.setup), saved.seed)
        stored, found = [entry.move for entry in saved.entries], set()
        while (number := match.moves_played) < len(stored):
            if number in game.sent:
                steps = game.sent[number]
                found.add(number)
            else:
                (forced,) = match.state.legal_moves()
                steps = [match.state.notation(forced)]
            assert stored[number : number + len(steps)] == steps
            for step in steps:
                match.act(match.state.to_move, "move", step)
        assert found == game.acknowledged
    store.close()
