"""Sets whose games are over in a few rounds, each with one number far out of line."""

import csv

from tests.games.oratorio.cards import animatore, rows_of


def write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(column for row in rows for column in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def steep_box(path, **more):
    """The team must beat all three threats, and the flood takes most of what it holds."""
    child = {"kind": "child", "bonus_category": "kunskap", "bonus_amount": 1}
    cards = {
        "ada": child | {"klimat": 1},
        "bo": child | {"katastrof": 1},
        "cy": child | {"konflikt": 1},
        "flood": {"kind": "threat", "type": "klimat", "halsa": 5},
        "quake": {"kind": "threat", "type": "katastrof", "trygghet": 1},
        "strife": {"kind": "threat", "type": "konflikt", "trygghet": 1},
        "soap": {"kind": "resource", "category": "halsa", "value": 1, "copies": 7},
        "lamp": {"kind": "resource", "category": "trygghet", "value": 1, "copies": 13},
    }
    return write_rows(path, rows_of({name: cells | more.get(name, {}) for name, cells in cards.items()}))


def uneven_duel(folder):
    """`red.txt` and `blue.txt` differ only in their Animatore, and the red one hits harder."""
    cards = {
        "red": animatore(bs=30, damage=30) | {"name_en": "Röd"},
        "blue": animatore(bs=30, damage=10),
        "idle": animatore(bs=30, damage=10),
        "sportivo": {"kind": "materiale", "type": "sportivo"},
    }
    for name in ("red", "blue"):
        (folder / f"{name}.txt").write_text(f"3 {name}\n47 sportivo\n")
    return write_rows(folder / "duel.csv", rows_of(cards))
