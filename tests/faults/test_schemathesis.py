"""Generated requests to every operation in /openapi.json. LUDOTECA_FUZZ_ROUNDS makes it longer."""

import os

import hypothesis
import schemathesis
from hypothesis import strategies
from schemathesis import GenerationMode

from tests.faults.play import WEB
from tests.faults.world import World

ROUNDS = int(os.environ.get("LUDOTECA_FUZZ_ROUNDS", "1"))
EXAMPLES = 5 if ROUNDS == 1 else 20
# What these take away, the other operations need. They go last, in this order.
DESTRUCTIVE = ("/restart", "/leave", "/delete", "/me/delete")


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
        world.point_at_real_things(case, surely=not statuses)
        answer = case.call(server.address, headers=world.headers, allow_redirects=False, timeout=60)
        statuses.add(answer.status_code)
        if answer.status_code >= 500:
            print(answer.status_code, case.as_curl_command())

    send()
    return statuses


def test_no_request_gets_a_server_error(start_server, database_url):
    # They would answer in place of the later operations.
    server = start_server(database_url, rate_limits=False)
    schema = schemathesis.openapi.from_dict(WEB.get(f"{server.address}/openapi.json").json())
    operations = [found.ok() for found in schema.get_all_operations()]
    for last in DESTRUCTIVE:
        operations.sort(key=lambda operation: operation.path.endswith(last))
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
