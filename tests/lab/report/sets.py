"""Small card sets whose games are short, and reports on them."""

import csv

from ludoteca.core.registry import spec_of
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.report.brief import Brief
from ludoteca.lab.runner import Runner
from tests.games.oratorio.cards import animatore, gioco, imprevisto, rows_of

SHORT = {"bambini": "50", "first_turn_attack": "off"}
LEADERS = {f"leader{number}": animatore(bs=20, damage=10, cost="1 Sportivo") for number in range(6)}
GAMES = {f"game{number}": gioco("opponent loses 10 Bambini") for number in range(4)}
CLUB = LEADERS | GAMES | {"sportivo": {"kind": "materiale", "type": "sportivo"}}
DECK = dict.fromkeys([*LEADERS, *GAMES], 3) | {"sportivo": 20}
JACKPOT = imprevisto("opponent loses 100 Bambini")
YAWN = imprevisto("if opponent has 3 Boss: draw 1")

TYPES = ("klimat", "katastrof", "konflikt")


def child(threat_type, bonus=1):
    return {"kind": "child", threat_type: 1, "bonus_category": "halsa", "bonus_amount": bonus}


def threat(threat_type, halsa=5):
    return {"kind": "threat", "type": threat_type, "halsa": halsa}


TEAM = {
    **{f"child-{kind}": child(kind) for kind in TYPES},
    **{f"{kind}{number}": threat(kind) for kind in TYPES for number in range(2)},
    "soap": {"kind": "resource", "category": "halsa", "value": 1, "copies": 12},
    "book": {"kind": "resource", "category": "kunskap", "value": 1, "copies": 6},
}


def write_set(path, cards):
    rows = rows_of(cards)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(column for row in rows for column in row)))
        writer.writeheader()
        writer.writerows(rows)
    return str(path)


def write_deck(path, deck):
    path.write_text("".join(f"{count} {card}\n" for card, count in deck.items()), "utf-8")
    return str(path)


def oratorio_report(folder, cards, decks=None, against=None, **brief):
    """Empty `decks` leave the choice to the report."""
    decks = {"plain": DECK} if decks is None else decks
    files = [write_deck(folder / f"{name}.txt", deck) for name, deck in decks.items()]
    return _report("oratorio", folder, cards, against, {"decks": files, "rules": SHORT} | brief)


def barndomen_report(folder, cards, against=None, **brief):
    return _report("barndomen", folder, cards, against, brief)


def _report(game, folder, cards, against, brief):
    builder = spec_of(game).report_builder
    old = against and write_set(folder / "old.csv", against)
    return builder(Brief(write_set(folder / "new.csv", cards), against=old, **brief)).run(
        ExperimentRunner(Runner())
    )


def found(findings):
    return {(finding.kind, finding.subject) for finding in findings}


def figure(report, measure, subject="", context=""):
    (only,) = (one for one in report.body.figures if one.key == (measure, subject, context))
    return only
