"""Which cards changed a number, in words for the log."""

from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.locale import Translator

# By what the number is.
SUMS: Final = {
    "damage": Text("Damage {base} becomes {total}: {changes}."),
    "cost": Text("The cost {base} becomes {total}: {changes}."),
    "loss": Text("The loss of {base} Bambini becomes {total}: {changes}."),
    "amount": Text("{base} becomes {total}: {changes}."),
    "bs": Text("BS: {changes}."),
}
FRACTIONS: Final = {0.5: "½", 0.25: "¼"}


def bonus_sentence(note: Json, cards: CardSet, translate: Translator) -> str:
    """Of an event's `bonuses`."""
    _, changes = translate, []
    for change in note["changes"]:
        source = _.say(cards.by_id[change["card"]].name) if change["card"] else _("other effects")
        if "plus" in change:
            changes.append(f"{source} {change['plus']:+}".replace(" -", " −"))
        else:
            changes.append(f"{source} ×{FRACTIONS.get(change['times'], format(change['times'], 'g'))}")
    return _(SUMS[note["of"]].message, base=note["base"], total=note["total"], changes=", ".join(changes))
