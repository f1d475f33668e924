"""What each built-in card does, tried between plain dummies with 100 of 200 BS."""

import json
import re
from collections import Counter

import pytest

import ludoteca
from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.games.oratorio.engine.cards import ANIMATORE, MATERIALE
from ludoteca.sheets.rows import Sheet
from tests.games.oratorio.cards import TYPES, animatore, gioco, imprevisto, rows_of
from tests.games.oratorio.positions import position

REAL = ludoteca.load("oratorio").cards
ROWS = {row["id"]: row for row in json.loads(REAL.sheet_text)["rows"]}
PROPS = {
    "dummy": animatore(bs=200, damage=50),
    "chief": animatore(bs=200, damage=50, carica="boss", ruolo="direzione"),
    "sporty": animatore(bs=200, damage=50, ruolo="tornei"),
    "baker": animatore(bs=200, damage=50, ruolo="merenda"),
    "painter": animatore(bs=200, damage=50, ruolo="laboratori"),
    "clerk": animatore(bs=200, damage=50, ruolo="iscrizioni"),
    "leader": animatore(bs=200, damage=50, carica="responsabile"),
    "actor": animatore(bs=200, damage=50, cost="2 Musicale"),
    "brute": animatore(bs=200, damage=500),
    "bully": animatore(bs=200, damage=80),
    "lucky": animatore(bs=200, damage="die x 10"),
    "splat": imprevisto("damage all enemies 20"),
    "filler": imprevisto("draw 1"),
    "cake": gioco("gain 20 Bambini"),
    "salve": gioco("heal all friends 20"),
    "splash": gioco("damage all enemies 20"),
    "hide": gioco("on attacked: reduce 20"),
}
CARDS = card_set(Sheet.from_dict({"name": "props", "rows": [*ROWS.values(), *rows_of(PROPS)]}))
PAIR = "dummy:100 dummy:100"
BEHIND = (200, 250)
FRIEND, ENEMY = "choose friend 1", "choose enemy 1"
YES, NO = "choose option 1", "choose none"


def outcome(*moves, mine=PAIR, theirs=PAIR, deck="", before=(), **setup):
    """Only what changed: counts as differences, `got` as the cards other than filler that came to hand."""
    duel = position(mine, theirs, cards=CARDS, deck="filler " * 9 + deck, their_deck="", **setup)
    if before:
        before(duel)
    start = {"": duel.mine, "their_": duel.theirs}
    duel.play(*moves)
    while duel.legal[-1:] == ["pass"]:
        duel.play("pass")
    assert duel.view["asking"] == "action"
    changes = {
        "cost": duel.view["seats"][0]["cost_change"],
        "their_cost": duel.view["seats"][1]["cost_change"],
    }
    for side, now in (("", duel.mine), ("their_", duel.theirs)):
        gained = Counter(now.hand) - Counter(start[side].hand)
        changes |= {
            side + "bambini": now.bambini - start[side].bambini,
            side + "bs": now.bs != start[side].bs and now.bs,
            side + "blocked": len(now.blocked),
            side + "drew": gained.pop("filler", 0),
            side + "got": " ".join(sorted(gained.elements())),
            side + "ready": len(now.ready) - len(start[side].ready),
            side + "magazzino": len(now.ready + now.turned) - len(start[side].ready + start[side].turned),
        }
    changes["their_lost"] = (Counter(start["their_"].hand) - Counter(duel.theirs.hand)).total()
    played = Counter(move.split()[-1] for move in moves if not move.startswith("choose"))
    changes["lost"] = " ".join(Counter(start[""].hand) - Counter(duel.mine.hand) - played)
    changes["their_giochi"] = len(duel.theirs.giochi) - len(start["their_"].giochi)
    changes["their_luoghi"] = len(duel.theirs.luoghi) - len(start["their_"].luoghi)
    return {name: change for name, change in changes.items() if change}


def bs(card):
    return int(ROWS[card]["bs"])


def printed_damage(card, rolls=None):
    damage = ROWS[card]["damage"]
    return int(damage.split()[-1]) * (rolls[0] if "die" in damage else 1)


def price(card):
    """Exactly the Materiali in the sheet's cost, with Sportivo for Qualsiasi."""
    parts = re.findall(r"(\d) (\w+)", ROWS[card]["cost"].lower().replace("qualsiasi", "sportivo"))
    return [kind for count, kind in parts for _ in range(int(count))]


def without(changes, **expected):
    assert {name: changes.pop(name, None) for name in expected} == expected
    return changes


def enters(*then, mine=PAIR, hand="", **setup):
    def scene(card):
        changes = outcome(
            f"deploy {card}", *then, mine=mine, hand=f"{card} {hand}", phase="animatori", **setup
        )
        assert changes["bs"].pop() == bs(card)
        return without(changes, bs=[100, 100]) if changes["bs"] == [100, 100] else changes

    return scene


def attacks(*then, friend="dummy:100", **setup):
    """The attacker has 10 BS left. Its price is left out of the outcome, and so is its printed damage."""

    def scene(card):
        printed = printed_damage(card, setup.get("rolls"))
        mine = f"{card}:10 {friend} {' '.join(price(card))}"
        changes = outcome("attack 1 1", *then, mine=mine, theirs=f"dummy:{100 + printed} dummy:100", **setup)
        changes["ready"] = changes.get("ready", 0) + len(price(card))
        return {name: change for name, change in changes.items() if change not in (0, [100, 100])}

    return scene


def attacks_the_gate(**setup):
    """Its price and its printed damage are left out of the outcome."""

    def scene(card):
        changes = outcome("attack 1 gate", mine=" ".join((card, *price(card))), theirs="", **setup)
        damage = printed_damage(card, setup.get("rolls"))
        return without(changes, ready=-len(price(card)), their_bambini=-damage)

    return scene


def their_turn(duel):
    duel.end_turns().to_afternoon()


def attacked(*then, mine="{card}", attacker="dummy:100", target="1", **setup):
    """The opponent attacks for 50, with two Materiali ready."""
    field = f"{attacker} sportivo sportivo"
    return lambda card: outcome(
        f"attack 1 {target}",
        *(move.format(card=card) for move in then),
        mine=mine.format(card=card),
        theirs=field,
        before=their_turn,
        **({"hand": card} if "react {card}" in then else {}),
        **setup,
    )


def knocked_out(*then, friend="dummy:100", **setup):
    return lambda card: without(
        attacked(*then, mine=f"{{card}} {friend}", attacker="brute", **setup)(card), bs=[100]
    )


def springs(*then, **setup):
    return attacked(*then, mine="dummy:100 {card}", **setup)


def reacts(*then, mine="dummy:100", **setup):
    return attacked("react {card}", *then, mine=mine, **setup)


def in_play(*moves, mine=PAIR, **setup):
    return lambda card: outcome(*moves, mine=f"{mine} {card}", **setup)


def at_turn_start(*then, **setup):
    """The card drawn in the Apertura is counted."""
    return in_play("next", *then, before=their_turn, **setup)


def activated(*then, **setup):
    return in_play("activate 1", *then, **setup)


def on_gioco(gioco, *then, **setup):
    return lambda card: outcome("activate 1", *then, mine=f"{PAIR} {gioco}+{card}", **setup)


def from_hand(verb, *then, hand="", **setup):
    return lambda card: outcome(f"{verb} {card}", *then, hand=f"{card} {hand}", **setup)


def played(*then, **setup):
    return from_hand("event", *then, **setup)


def finds(card, *more):
    return {"deck": " ".join((card, *more))}


SPORTIVO, HALF_TURNED = "choose materiale sportivo", f"{PAIR} ~sportivo ~sportivo ~sportivo"
CATCH_UP = ("amina", "mei", "viola", "omar", "samuele")

# fmt: off
CASES = [
    ("giorgio", knocked_out(friend="sporty:100"), {"bambini": -10, "drew": 2}),
    ("giorgio", knocked_out(), {"bambini": -10}),
    ("sara", enters(), {"drew": 1}),
    *((card, attacks_the_gate(), {"drew": 1}) for card in ("sara", "ilaria")),
    *((card, attacks_the_gate(), {"drew": 2}) for card in ("luca", "chiara", "tommaso", "davide")),
    *((card, attacks(), {}) for card in ("sara", "ilaria", "luca", "chiara", "tommaso", "davide")),
    *((card, enters(theirs=f"{PAIR} sportivo"), {"drew": 2}) for card in CATCH_UP),
    *((card, enters(mine=f"{PAIR} ristoro", theirs=f"{PAIR} sportivo"), {}) for card in CATCH_UP),
    ("matteo", attacks(), {"their_bs": [70, 100]}),
    ("matteo", in_play("attack 1 1", mine="sportivo sportivo", theirs="dummy"),
     {"their_bs": [200 - printed_damage("matteo")], "ready": -2}),
    ("amina", attacks(SPORTIVO), {"ready": 1}),
    ("ilaria", attacked(), {"bs": [bs("ilaria") - 30]}),
    ("pietro", attacks("choose friend 2"), {"bs": [10, 120]}),
    ("nadia", enters(), {"drew": 1}),
    ("bianca", attacks(), {"bs": [20, 110]}),
    ("bianca", knocked_out("choose baker", **finds("baker")), {"bambini": -10, "got": "baker"}),
    ("elena", enters("choose cake", **finds("cake")), {"got": "cake"}),
    ("riccardo", attacked(), {"bs": [bs("riccardo") - 50], "their_bs": [80]}),
    ("riccardo", attacked(attacker="chief"), {"bs": [bs("riccardo") - 50]}),
    ("samuele", attacks_the_gate(rolls=[3]), {"drew": 1}),
    ("noemi", enters(rolls=[4]), {"drew": 2}),
    ("noemi", enters(rolls=[3]), {"drew": 1}),
    ("jacopo", attacks(rolls=[4]), {"their_bs": [80, 100]}),
    ("jacopo", attacks(rolls=[3]), {}),
    ("jacopo", attacks_the_gate(rolls=[3]), {"drew": 2}),
    ("marta", attacks(), {"bambini": 20}),
    ("karim", enters("choose option 1"), {"drew": 1}),
    ("karim", enters("choose option 2", FRIEND), {"bs": [200, 100]}),
    ("beatrice", enters("choose baker", **finds("baker")), {"got": "baker"}),
    ("federico", at_turn_start("choose cake", hand="cake"), {"drew": 2, "lost": "cake"}),
    ("giulia", enters("choose ristoro", **finds("ristoro")), {"got": "ristoro"}),
    ("alice", attacks("pass", "choose cake", their_hand="cake hide"), {"their_lost": 1}),
    ("leo", in_play("use animatore 3"), {"bs": [100, 100], "got": "leo"}),
    ("sofia", enters("choose teatro", **finds("teatro")), {"got": "teatro"}),
    ("capitana-vale", enters("choose sporty", **finds("sporty")), {"got": "sporty"}),
    ("arbitro-nino", enters("choose enemy gioco 1", theirs=f"{PAIR} cake"), {"their_giochi": -1}),
    ("mister-hamid", in_play("attack 1 1", mine="sporty"), {"their_bs": [40, 100]}),
    ("mister-hamid", in_play("attack 1 1"), {"their_bs": [50, 100]}),
    ("nonna-pina", at_turn_start(FRIEND), {"bs": [120, 100, bs("nonna-pina")], "drew": 1}),
    ("cuoco-beppe", attacks(), {"their_bs": [80, 100]}),
    ("cuoco-beppe", attacks(friend="dummy:100 ~ristoro ~ristoro ~creativo"), {"their_bs": [60, 100]}),
    ("maestra-lidia", enters("choose circo", **finds("circo")), {"got": "circo"}),
    ("inventore-gigi", in_play("use animatore 3", "choose cake", ENEMY, hand="cake hide"),
     {"their_bs": [50, 100], "lost": "cake"}),
    ("cecilia-del-coro", attacks(rolls=[4]), {"their_bs": [80, 80]}),
    ("cecilia-del-coro", attacks(rolls=[3]), {}),
    ("zia-rosa", at_turn_start(FRIEND), {"bs": [120, 100, bs("zia-rosa")], "drew": 1}),
    ("segretaria-anna", enters("choose teatro", **finds("teatro")), {"got": "teatro"}),
    ("economo-bruno", enters("choose enemy luogo interno", theirs=f"{PAIR} teatro"), {"their_luoghi": -1}),
    ("don-paolo", enters(), {"bambini": 20}),
    ("don-paolo", attacks(), {"their_blocked": 1}),
    ("suor-teresa", enters(), {"bs": [130, 130]}),
    ("campionessa-gaia", enters(ENEMY), {"their_bs": [80, 100]}),
    ("regista-ettore", enters("choose cake", **finds("cake", "hide")), {"got": "cake"}),
    ("direttrice-carla", attacks("choose enemy 2", rolls=[4]), {"their_bs": [100, 60]}),

    ("torneo-di-calcetto", activated(ENEMY), {"their_bs": [60, 100]}),
    ("torneo-di-calcetto", activated(ENEMY, mine="sporty"), {"their_bs": [60, 100], "drew": 1}),
    ("caccia-al-tesoro", springs("choose teatro", **finds("teatro")), {"bs": [70], "got": "teatro"}),
    ("laboratorio-teatrale", springs(), {}),
    ("laboratorio-teatrale", attacked(mine="painter {card}"), {"drew": 1}),
    ("gavettoni", activated(), {"their_bs": [60, 60]}),
    ("palla-prigioniera", activated(ENEMY, theirs="dummy:90 dummy:100"),
     {"their_bs": [100], "their_bambini": -10}),
    ("palla-prigioniera", activated(), {}),
    ("rubabandiera", activated(their_hand="cake", bambini=BEHIND), {"got": "cake", "their_lost": 1}),
    ("staffetta", activated(FRIEND), {"bs": [100], "got": "dummy", "drew": 1}),
    ("tiro-alla-fune", activated(SPORTIVO, theirs=HALF_TURNED),
     {"magazzino": 1, "their_magazzino": -1, "drew": 1}),
    ("quizzone", activated(mine="painter painter"), {"drew": 2}),
    ("picnic-sul-prato", activated(), {"bs": [130, 130]}),
    ("picnic-sul-prato", activated(mine="baker"), {"drew": 1}),
    ("gara-di-torte", activated(mine="baker"), {"bambini": 20, "drew": 2}),
    ("nascondino", springs(attacker="bully"), {"bs": [80]}),
    ("nascondino", springs(bambini=BEHIND), {"drew": 1}),
    ("secchio-sulla-porta", springs(), {"bs": [50], "their_bs": [10]}),
    ("un-due-tre-stella", in_play("event splat", their_hand="splat", before=their_turn),
     {"their_lost": 1, "drew": 1}),
    ("un-due-tre-stella", springs(), {"bs": [50]}),
    ("scherzo-al-capo", springs(attacker="chief:100"), {"their_bs": [40]}),
    ("scherzo-al-capo", springs(attacker="leader:100"), {"their_bs": [40]}),
    ("scherzo-al-capo", springs(), {"bs": [50]}),
    ("tombola", activated(rolls=[4]), {"drew": 3}),
    ("tombola", activated(rolls=[3]), {"drew": 1}),
    ("karaoke", activated(ENEMY, rolls=[4]), {"their_bs": [20, 100], "drew": 1}),
    ("karaoke", activated(ENEMY, mine="baker", rolls=[4]), {"their_bs": [20, 100]}),
    ("sedie-musicali", activated(ENEMY), {"drew": 1, "their_bs": [100], "their_got": "dummy"}),
    ("sedie-musicali", activated(FRIEND), {"drew": 1, "bs": [100], "got": "dummy"}),
    ("cambio-di-squadra", activated(ENEMY, bambini=BEHIND), {"bs": [100] * 3, "their_bs": [100], "drew": 1}),
    ("olimpiadi-del-cortile", activated(), {"bs": [50, 50], "their_bs": [50, 50]}),
    ("olimpiadi-del-cortile", activated(mine="sporty"), {"bs": [150], "their_bs": [50, 50], "drew": 2}),

    ("bar-dell-oratorio", from_hand("build"), {"drew": 1}),
    ("bar-dell-oratorio", at_turn_start(FRIEND), {"bs": [120, 100], "drew": 1}),
    ("teatro", from_hand("build"), {"drew": 1}),
    ("teatro", in_play("attack 1 1", mine="actor musicale musicale"), {"their_bs": [50, 100], "ready": -1}),
    ("segreteria", at_turn_start(), {"drew": 2}),
    ("segreteria", at_turn_start(hand="cake"), {"drew": 1}),
    ("cucina", activated(mine=f"{PAIR} salve"), {"bs": [140, 140]}),
    ("cucina", attacked(mine="baker:100 {card}"), {"bs": [60]}),
    ("aula-dei-laboratori", from_hand("build", "choose cake", **finds("cake")), {"got": "cake"}),
    ("aula-dei-laboratori", activated(mine="splash"), {"their_bs": [70, 70]}),
    ("aula-dei-laboratori", attacked(mine="dummy:100 hide {card}"), {"bs": [80]}),
    ("parco-giochi", activated(mine="cake"), {"bambini": 40}),
    ("parco-giochi", from_hand("build"), {"drew": 1}),
    ("campo-da-calcio", from_hand("build", "choose sportivo", **finds("sportivo")), {"got": "sportivo"}),
    ("campo-da-calcio", in_play("attack 1 1", mine="sporty"), {"their_bs": [40, 100]}),
    ("campo-da-calcio", in_play("attack 1 1"), {"their_bs": [50, 100]}),
    ("grande-tiglio", at_turn_start(), {"bs": [120, 120], "drew": 1}),
    ("palco-in-cortile", from_hand("build"), {"drew": 1}),
    ("palco-in-cortile", in_play("attack 1 1", YES, "attack 2 2", mine="lucky lucky", rolls=[1, 5, 2]),
     {"their_bs": [50, 80]}),
    ("palco-in-cortile", in_play("attack 1 1", NO, mine="lucky", rolls=[3]), {"their_bs": [70, 100]}),
    ("fontanella", from_hand("build"), {"drew": 1}),
    ("fontanella", in_play("use luogo esterno", "choose cake", FRIEND, hand="cake hide"),
     {"bs": [200, 100], "lost": "cake"}),

    ("pirati", on_gioco("cake", their_hand="hide hide hide"),
     {"bambini": 20, "got": "hide hide", "their_lost": 2}),
    ("spazio", on_gioco("cake"), {"bambini": 40, "drew": 1}),
    ("giungla", on_gioco("splash", "choose cake", **finds("cake")), {"their_bs": [40, 40], "got": "cake"}),
    ("cavalieri", on_gioco("cake"), {"bambini": 20, "their_blocked": 2, "drew": 2}),
    ("supereroi", on_gioco("cake", ENEMY, "choose baker", **finds("baker", "chief")),
     {"bambini": 20, "their_bs": [30, 100], "got": "baker"}),
    ("circo", on_gioco("splash", "choose cake", "choose hide", scarti="cake hide"),
     {"bambini": 40, "their_bs": [80, 80], "got": "cake hide"}),
    ("antico-egitto", on_gioco("cake", "choose hide", **finds("hide")), {"bambini": 30, "got": "hide"}),
    ("in-fondo-al-mare", on_gioco("cake"), {"bambini": 20, "bs": [150, 150], "drew": 2}),

    ("pioggia-estiva", reacts(), {}),
    ("pioggia-estiva", reacts(bambini=BEHIND), {"drew": 1}),
    ("lamento-dei-vicini", reacts(*[SPORTIVO] * 3, attacker="dummy:100 sportivo sportivo"),
     {"their_ready": -3}),
    ("microfono-rotto", reacts("choose cake", attacker="bully", their_hand="cake hide"),
     {"bs": [70], "their_blocked": 1, "their_lost": 1}),
    ("pallone-nell-orto", reacts(rolls=[3]), {}),
    ("pallone-nell-orto", reacts(rolls=[2]), {"bs": [50], "drew": 2}),
    ("genitori-al-cancello",
     reacts("choose baker", "choose chief", mine="", target="gate", **finds("baker", "chief")),
     {"got": "baker chief"}),
    ("riunione-animatori", played(mine="leader leader"), {"drew": 2}),
    ("arrivano-i-rinforzi", played(bambini=(210, 250)), {"drew": 3}),
    ("carretto-dei-gelati", played(FRIEND), {"bs": [160, 100]}),
    ("carretto-dei-gelati", played(FRIEND, mine="baker:100"), {"bs": [160], "drew": 1}),
    ("caldo-torrido", played(), {"their_bs": [70, 70], "their_cost": 1}),
    ("zanzare", played(ENEMY), {"their_bs": [20, 100]}),
    ("donazione-a-sorpresa", played("choose ristoro", "choose creativo", **finds("ristoro", "creativo")),
     {"got": "creativo ristoro"}),
    ("caffe-doppio", played(), {"cost": -1, "drew": 1}),
    ("pisolino", played(FRIEND), {"bs": [200, 100], "drew": 1}),
    ("grandi-pulizie", played("choose enemy gioco 1", theirs=f"{PAIR} cake"),
     {"their_giochi": -1, "drew": 1}),
    ("visita-del-vescovo", played(mine="chief"), {"drew": 2}),
    ("visita-del-vescovo", played(), {"drew": 1}),
]
# fmt: on


@pytest.mark.parametrize(("card", "scene", "expected"), CASES, ids=[case[0] for case in CASES])
def test_what_the_card_does(card, scene, expected):
    assert scene(card) == expected


@pytest.mark.parametrize(
    "card",
    [
        "rubabandiera",
        "tiro-alla-fune",
        "quizzone",
        "gara-di-torte",
        "tombola",
        "cambio-di-squadra",
    ],
)
def test_a_gioco_with_a_condition_waits_for_it(card):
    assert "activate 1" not in position(f"clerk {card}", PAIR, cards=CARDS).legal


def test_the_bishops_visit_keeps_the_opponent_from_a_reazione():
    def answers(*first):
        duel = position(PAIR, PAIR, hand="visita-del-vescovo", their_hand="pioggia-estiva", cards=CARDS)
        return duel.play(*first, "attack 1 1").legal

    assert "react pioggia-estiva" in answers()
    assert "react pioggia-estiva" not in answers("event visita-del-vescovo")


@pytest.mark.parametrize("card", ["riunione-animatori", "arrivano-i-rinforzi"])
def test_an_imprevisto_with_a_condition_waits_for_it(card):
    assert f"event {card}" not in position("clerk", PAIR, hand=card, bambini=(220, 250), cards=CARDS).legal


def test_every_card_with_an_effect_has_a_case():
    assert {card.id for card in REAL.cards if card.abilities or card.modifiers} == {case[0] for case in CASES}


@pytest.mark.parametrize("card", [card.id for card in REAL.cards if card.kind == ANIMATORE])
def test_an_animatore_attacks_for_its_printed_cost_and_no_less(card):
    paid = price(card)
    assert "attack 1 1" in position(f"{card} {' '.join(paid)}", PAIR, cards=CARDS).legal
    assert "attack 1 1" not in position(f"{card} {' '.join(paid[1:])}", PAIR, cards=CARDS).legal


@pytest.mark.parametrize(
    "card", [card.id for card in REAL.cards if card.kind == ANIMATORE and not card.fires(0)]
)
def test_a_plain_attack_does_its_printed_damage(card):
    rolls = {"samuele": [3], "dj-frenci": [3]}.get(card, [])
    passiva = {"matteo": [70, 100], "cuoco-beppe": [80, 100], "mister-hamid": [90, 100]}.get(card)
    assert attacks(rolls=rolls)(card) == ({"their_bs": passiva} if passiva else {})


@pytest.mark.parametrize("kind", TYPES)
def test_a_materiale_pays_for_its_own_type(kind):
    assert REAL.by_id[kind].kind == MATERIALE
    payable = [other for other in TYPES if REAL.by_id[other].type_bits() == REAL.by_id[kind].type_bits()]
    assert payable == [kind]
    assert position(hand=kind, phase="bambini", cards=CARDS).play(f"stock {kind}").mine.ready == [kind]
