"""Counts of Materiali packed into one int, a *bag*: a byte for each type, and a fifth for Qualsiasi."""

from typing import Final

from mypy_extensions import i64

TYPES: Final = 4
QUALSIASI: Final = 4
ALL_TYPES: Final = 0b11111

_TYPED: Final = 0xFFFFFFFF
_TOP_BITS: Final = 0x80808080


def one(kind: i64) -> i64:
    return 1 << (kind << 3)


def count(bag: i64, kind: i64) -> int:
    return (bag >> (kind << 3)) & 0xFF


def total(bag: i64) -> int:
    # Written out, since five calls are slow where the engine is not compiled.
    return (bag & 0xFF) + (bag >> 8 & 0xFF) + (bag >> 16 & 0xFF) + (bag >> 24 & 0xFF) + (bag >> 32 & 0xFF)


def types_in(bag: i64) -> list[i64]:
    return [kind for kind in range(TYPES) if (bag >> (kind << 3)) & 0xFF != 0]


def can_pay(ready: i64, cost: i64) -> bool:
    # A byte's top bit survives the subtraction only if that type suffices. No count reaches 128.
    typed_part_fits = ((ready | _TOP_BITS) - (cost & _TYPED)) & _TOP_BITS == _TOP_BITS
    return typed_part_fits and (cost <= _TYPED or total(ready) >= total(cost))


def ways_to_pay(ready: i64, costs: list[i64]) -> list[i64]:
    """Every different bag out of `ready` that meets one of `costs`."""
    ways: list[i64] = []
    for cost in costs:
        if can_pay(ready, cost):
            _add_qualsiasi(ways, ready, cost & _TYPED, count(cost, QUALSIASI), 0)
    return ways


def _add_qualsiasi(ways: list[i64], ready: i64, way: i64, owed: i64, first_type: i64) -> None:
    if owed == 0:
        if way not in ways:
            ways.append(way)
        return
    for kind in range(first_type, TYPES):
        if count(ready, kind) > count(way, kind):
            _add_qualsiasi(ways, ready, way + one(kind), owed - 1, kind)


def common_part(bags: list[i64]) -> i64:
    if len(bags) == 1:
        return bags[0]
    shared: i64 = 0
    for kind in range(TYPES):
        least = count(bags[0], kind)
        for bag in bags:
            least = min(least, count(bag, kind))
        shared += least << (kind << 3)
    return shared


def discounted(costs: list[i64], type_bits: i64) -> list[i64]:
    """Each cost with one of those types taken off, in every way, but never to a total under one (OR13)."""
    cheaper: list[i64] = []
    for cost in costs:
        waivable = [kind for kind in range(TYPES + 1) if (type_bits >> kind) & 1 and count(cost, kind) > 0]
        for option in [cost - one(kind) for kind in waivable] if waivable and total(cost) > 1 else [cost]:
            if option not in cheaper:
                cheaper.append(option)
    return cheaper
