"""A tuning's result as data, and in words."""

from collections.abc import Sequence
from dataclasses import asdict

from ludoteca.core.events import Json
from ludoteca.lab.tuning.search import Tuned
from ludoteca.lab.tuning.targets import Target
from ludoteca.sheets.rows import Sheet


def summary_of(original: Sheet, targets: Sequence[Target], tuned: Tuned) -> Json:
    return {
        "confirmed": tuned.is_confirmed,
        "changes": [
            {
                "card": number.card,
                "column": number.column,
                "from": number.value,
                "to": change.value,
                "cell_before": original.rows[number.row].text(number.column),
                "cell_after": tuned.sheet.rows[number.row].text(number.column),
            }
            for change in tuned.changes
            if (number := change.number)
        ],
        "targets": [
            {
                "figure": target.label,
                "low": target.low,
                "high": target.high,
                "before": asdict(before),
                "after": asdict(after),
                "reached": target.low <= after.rate <= target.high,
            }
            for target, before, after in zip(targets, tuned.before, tuned.after, strict=True)
        ],
    }


def in_words(summary: Json) -> str:
    cells = (
        f"  {change['card']}, {change['column']}: {change['cell_before']}  ->  {change['cell_after']}"
        for change in summary["changes"]
    )
    width = max(len(target["figure"]) for target in summary["targets"])
    figures = (
        f"  {target['figure']:<{width}}  target {100 * target['low']:g}-{100 * target['high']:g}%"
        f"  was {_rate(target['before'])}  now {_rate(target['after'])}"
        f"  {target['after']['games']:,} games{'' if target['reached'] else '  MISSED'}"
        for target in summary["targets"]
    )
    heading = "Games between bots on seeds that the search never saw, with 95% intervals:"
    return "\n".join([_verdict(summary), *dict.fromkeys(cells), "", heading, *figures])


def _verdict(summary: Json) -> str:
    count = len(summary["changes"])
    if summary["confirmed"]:
        reach = "1 change reaches" if count == 1 else f"{count} changes reach"
        return f"{reach} the targets:" if count else "The set meets the targets as it is."
    advice = "Widen a target, pin fewer cards, or raise --games, --most-changes or --most-steps."
    return f"The targets were not reached. {advice}" + (" These changes came nearest:" if count else "")


def _rate(rate: Json) -> str:
    return f"{rate['rate']:6.1%} ({100 * rate['low']:4.1f}-{100 * rate['high']:4.1f})"
