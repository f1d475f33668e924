"""Small card sets of the tests' own."""

from ludoteca.card_sets.check import check_bundle
from ludoteca.sheets.bundles import bundle_of
from tests.sheets.saving import as_csv


def sheet_of(*rows):
    header = list(dict.fromkeys(column for row in rows for column in row))
    return as_csv([header, *([row.get(column, "") for column in header] for row in rows)])


def checked(game, *rows, pictures=None):
    return check_bundle(game, bundle_of({"mine.csv": sheet_of(*rows), **(pictures or {})}))


def child(name, category="halsa", amount=1, **more):
    bonus = {"bonus_category": category, "bonus_amount": amount}
    return {"kind": "child", "name_en": name, "klimat": 1, **bonus, **more}


def threat(name, **more):
    return {"kind": "threat", "name_en": name, "type": "klimat", "halsa": 1, **more}


def resource(name, **more):
    return {"kind": "resource", "name_en": name, "category": "halsa", "value": 2, **more}


def animatore(name, **more):
    attack = {"attack_en": "Kick", "cost": "1 Sportivo", "damage": 20}
    return {
        "kind": "animatore",
        "name_en": name,
        "carica": "manovalanza",
        "ruolo": "tornei",
        "bs": 30,
        **attack,
        **more,
    }


def card(kind, name, **more):
    return {"kind": kind, "name_en": name, **more}


ONE_OF_EACH_KIND = (
    animatore("Bea"),
    animatore("Carlo", carica="boss", bs=90, effect="on entry: draw 1"),
    card("materiale", "Sportivo", type="sportivo"),
    card("gioco", "Race", effect="draw 1"),
    card("gioco", "Trap", effect="on attacked: cancel"),
    card("luogo", "Hall", type="interno", effect="on turn start: draw 1"),
    card("tema", "Space", effect="draw 1"),
    card("imprevisto", "Sing", free_text_en="Everyone sings a verse."),
)
