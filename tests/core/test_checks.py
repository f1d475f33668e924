import hashlib
import json

from ludoteca.core.checks import checksum


def test_the_checksum_is_that_of_the_standard_json_text():
    position = [0, -3, None, True, "gate", [], (1, [2, ()]), 2**63]
    assert checksum(position) == hashlib.blake2b(json.dumps(position).encode(), digest_size=8).hexdigest()
