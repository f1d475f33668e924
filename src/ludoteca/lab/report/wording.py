"""Numbers and names as the report writes them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ludoteca.lab.rates import Estimate
from ludoteca.lab.report.figures import Figure, Unit
from ludoteca.sheets.vocabulary import key


def number(value: float, unit: Unit, signed: bool = False) -> str:
    sign = "+" if signed or unit in (Unit.POINTS, Unit.POINTS_A_COPY) else "-"
    return f"{value:{sign}z.1f}".replace("-", "−")


def short(value: float, unit: Unit, signed: bool = False) -> str:
    return number(value, unit, signed) + "%" * (unit is Unit.PERCENT)


def amount(value: float, unit: Unit, signed: bool = False) -> str:
    return short(value, unit) if unit is Unit.PERCENT else f"{number(value, unit, signed)} {unit}"


def interval(estimate: Estimate, unit: Unit, signed: bool = False) -> str:
    return f"{number(estimate.low, unit, signed)} to {number(estimate.high, unit, signed)}"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def evidence(estimate: Estimate, unit: Unit, signed: bool = False) -> str:
    return f"({interval(estimate, unit, signed)}; {counted(estimate.games, 'game')})"


def told(figure: Figure) -> str:
    """Such as "52.4% (51.2 to 53.6; 6,000 games)"."""
    estimate = figure.estimate()
    return f"{amount(estimate.value, figure.unit)} {evidence(estimate, figure.unit)}"


def listed(words: Sequence[str], most: int = 8) -> str:
    shown = [*words[: most - 1], f"{len(words) - most + 1} more"] if len(words) > most else list(words)
    return " and ".join(filter(None, (", ".join(shown[:-1]), *shown[-1:])))


def with_id(name: str, card_id: str) -> str:
    """A sheet may know the card by its name in another language, from which the id was made."""
    return name if key(card_id) in key(name) else f"{name} ({card_id})"


def distinct(names: Mapping[str, str]) -> dict[str, str]:
    """From ids to names, with the id after any name that several cards have."""
    uses = Counter(names.values())
    return {card: name if uses[name] == 1 else f"{name} ({card})" for card, name in names.items()}
