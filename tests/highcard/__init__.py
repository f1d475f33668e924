"""High Card: a tiny third game, which shows that a new game needs no edit to shared code."""

REGISTRY_LINE = {"highcard": "tests.highcard.spec:SPEC"}
