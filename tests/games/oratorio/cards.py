"""The rule tests' own small card set, so that rebalancing the real cards breaks none of them."""

from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.sheets.rows import Sheet


def animatore(effect="", *, bs=50, cost="0", damage=20, hit="", carica="manovalanza", ruolo="accoglienza"):
    stats = {"bs": bs, "cost": cost, "damage": damage, "carica": carica, "ruolo": ruolo}
    return {"kind": "animatore", "effect": effect, "attack_en": "Nudge", "attack_effect": hit, **stats}


def gioco(effect):
    return {"kind": "gioco", "effect": effect}


def luogo(effect, place="interno"):
    return {"kind": "luogo", "effect": effect, "type": place}


def tema(effect):
    return {"kind": "tema", "effect": effect}


def imprevisto(effect):
    return {"kind": "imprevisto", "effect": effect}


TYPES = ("sportivo", "ristoro", "creativo", "musicale")
BASIC = {
    "helper": animatore(),
    "runner": animatore(cost="1 Sportivo", ruolo="tornei"),
    "cook": animatore(cost="1 Ristoro + 1 Qualsiasi", ruolo="merenda"),
    "leader": animatore(bs=80, damage=40, carica="responsabile"),
    "boss": animatore(bs=120, damage=60, carica="boss", ruolo="direzione"),
    **{kind: {"kind": "materiale", "type": kind} for kind in TYPES},
    "quiz": gioco("draw 2"),
    "match": gioco("damage an enemy 30"),
    "trap": gioco("on attacked: cancel"),
    "bucket": gioco("on attacked: damage attacker 30"),
    "teatro": luogo("while in play: cost -1 for Creativo or Musicale"),
    "bar": luogo("on turn start: heal all friends 10"),
    "parco": luogo("while in play: gain x 2", "esterno"),
    "space": tema("while in play: everything +1"),
    "meeting": imprevisto("draw 2"),
    "icecream": imprevisto("gain 20 Bambini"),
    "rain": imprevisto("on attacked: cancel"),
    "moan": imprevisto("on attacked: reduce 10"),
}


def rows_of(cards):
    return [{"id": card_id, "name_en": card_id.title(), **cells} for card_id, cells in cards.items()]


def small_set(**more):
    return card_set(Sheet.from_dict({"name": "small", "rows": rows_of(BASIC | more)}))
