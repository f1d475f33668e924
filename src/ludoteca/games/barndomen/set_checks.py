"""Whether a set of cards, each sound in itself, makes a game."""

from collections.abc import Mapping
from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.board import CHILDREN, HAND, SEATS
from ludoteca.games.barndomen.engine.cards import CardSet, Child, Resource, Threat
from ludoteca.games.barndomen.terms import CATEGORY_IDS, TYPE_IDS
from ludoteca.sheets.problems import Findings, Place, Problem
from ludoteca.sheets.rows import Row

AnyCard = Child | Threat | Resource

MAX_CARDS_OF_A_KIND: Final = 300


def check_dealable(cards: CardSet, place: Place, findings: Findings) -> None:
    if not findings.trusts("kind", "copies"):
        return
    for cause, count, least in (
        (Text("Child cards"), len(cards.children), CHILDREN),
        (Text("Threat cards"), len(cards.threat_deck), 1),
        (Text("Resource cards"), len(cards.resource_deck), SEATS * HAND),
    ):
        if not least <= count <= MAX_CARDS_OF_A_KIND:
            how = Text("Give it from {least} to {most}.", least=least, most=MAX_CARDS_OF_A_KIND)
            findings.problems.append(
                Problem(place, "", Text("{cards} in the set: {n}.", cards=cause, n=count), how)
            )
    if findings.trusts("type"):
        for number, name in enumerate(TYPE_IDS):
            needed = sum(sorted(child.needs[number] for child in cards.children)[-CHILDREN:])
            present = sum(threat.copies for threat in cards.threats if threat.type == number)
            if present < needed:
                cause = Text(
                    "Three children can need {needed} threats of the type {type}, but the set has {present}.",
                    needed=needed,
                    type=name,
                    present=present,
                )
                how = Text("Add threats of that type, or lower the children's needs.")
                findings.problems.append(Problem(place, "", cause, how))


def check_threats_can_fall(cards: CardSet, rows: Mapping[AnyCard, Row], findings: Findings) -> None:
    if not findings.trusts("kind", "copies", "category", "value", "bonus_category", "bonus_amount"):
        return
    # In a set that is still being made, the resources are at fault, and `check_dealable` says so.
    if len(cards.resource_deck) < SEATS * HAND:
        return
    for category, column in enumerate(CATEGORY_IDS):
        bonuses = sorted(child.bonus_amount for child in cards.children if child.bonus_category == category)
        # The last child's bonus never counts, as the game is won by then.
        most = sum(bonuses[-(CHILDREN - 1) :])
        most += sum(card.copies * card.value for card in cards.resources if card.category == category)
        for threat in cards.threats:
            if threat.needs[category] > most:
                cause = Text(
                    "{card} asks for {asked}, but all resources and bonuses together give at most {most}.",
                    card=threat.face.name,
                    asked=threat.needs[category],
                    most=most,
                )
                how = Text("Lower it, or add resources of that category.")
                findings.problems.append(rows[threat].problem(column, cause, how))
