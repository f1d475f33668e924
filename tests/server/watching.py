"""Watching a server: waiting for something to come about, and reading its figures."""

import time

from prometheus_client.parser import text_string_to_metric_families


def eventually(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.02)
    raise AssertionError("It never came about.")


def figures(metrics):
    """By their names and their labels' values, such as "ludoteca_requests_total GET / 200"."""
    samples = (sample for family in text_string_to_metric_families(metrics) for sample in family.samples)
    return {
        " ".join([each.name, *dict(sorted(each.labels.items())).values()]): each.value for each in samples
    }
