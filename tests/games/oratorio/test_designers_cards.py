"""Cards as a designer writes them: each does what its Italian text says."""

import pytest

from ludoteca.games.oratorio.text.rules_text import attack_text, rules_text
from ludoteca.locale import translator
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, small_set, tema
from tests.games.oratorio.positions import ids, position

CARDS = {
    "paolo": animatore("while in play: attack +10 for all other friends"),
    "luca": animatore(damage=0, hit="boost 10 for each Tornei friend", ruolo="tornei"),
    "beppe": animatore("while in play: guard"),
    "pina": animatore("on turn end: heal all friends 10"),
    "tommy": animatore(damage=10, hit="give target loses 10 each turn for 3 turns"),
    "marco": animatore(damage=10, hit='if you have "Matteo" then boost 20'),
    "matteo": animatore('on entry: search 1 "Marco"'),
    "chiara": animatore("while in play: second attack"),
    "vescovo": animatore("to play: discard 2"),
    "calcetto": gioco("gain 10 Bambini for each Sportivo in your Magazzino"),
    "nascondino": gioco("give a friend immune until your next turn"),
    "telefono": gioco("look at opponent's hand; move 1 card from them to Scarti"),
    "grande": gioco("choose one: draw 2 or gain 30 Bambini or damage an enemy 20"),
    "bans": gioco("give all friends attack +20 this turn"),
    "segreteria": luogo("activated, pay turn a friendly Materiale: draw 1"),
    "cappellina": luogo("while in play: BS +10"),
    "pirati": tema('only on "Quiz" or "Trap" | steal 20 Bambini'),
    "futuro": tema("move its Gioco to hand"),
    "pioggia": imprevisto("on attacked, if attack costs Sportivo: cancel"),
    "lamento": imprevisto("on attacked: halve"),
    "lavori": imprevisto("destroy an enemy Luogo"),
    "pallone": imprevisto("destroy an enemy Gioco"),
}
SET = small_set(**CARDS)
ITALIAN = {
    "paolo": "Gli altri tuoi Animatori fanno 10 danni in più.",
    "luca": "L’attacco fa 10 danni per ogni tuo Animatore Tornei in campo.",
    "beppe": "L’avversario deve attaccare questo Animatore.",
    "pina": "Alla fine del tuo turno, ogni tuo Animatore recupera 10 BS.",
    "tommy": "Per 3 turni il bersaglio perde 10 BS all’inizio di ogni suo turno.",
    "marco": "Se hai Matteo in campo, l’attacco fa 20 danni in più.",
    "matteo": "Quando entra in campo, cerca nel mazzo e prendi in mano Marco.",
    "chiara": "Questo Animatore può attaccare due volte per turno.",
    "vescovo": "Per giocare questa carta, scarta 2 carte.",
    "calcetto": "Recupera 10 Bambini per ogni Materiale Sportivo nel tuo Magazzino.",
    "nascondino": "Fino al tuo prossimo turno un tuo Animatore non può subire danni.",
    "telefono": "Guarda la mano dell’avversario e metti negli Scarti una carta tra quelle.",
    "grande": "Scegli uno: pesca 2 carte; oppure recupera 30 Bambini; "
    "oppure un Animatore avversario perde 20 BS.",
    "bans": "Fino alla fine del turno i tuoi Animatori fanno 20 danni in più.",
    "segreteria": "Una volta per turno, se vuoi, gira un tuo Materiale; se lo fai, pesca una carta.",
    "cappellina": "I tuoi Animatori hanno 10 BS in più.",
    "pirati": "Solo su Quiz o Trap. Quando il suo Gioco scatta, ruba 20 Bambini all’avversario.",
    "futuro": "Quando il suo Gioco scatta, quel Gioco torna in mano.",
    "pioggia": "Reazione: quando l’avversario attacca, se è un attacco Sportivo, annulla l’attacco.",
    "lamento": "Reazione: quando l’avversario attacca, i danni dell’attacco sono dimezzati.",
    "lavori": "Distruggi un Luogo avversario.",
    "pallone": "Distruggi un Gioco avversario.",
}


def duel(mine="", theirs="", **more):
    return position(mine, theirs, cards=SET, **more)


@pytest.mark.parametrize("card", CARDS)
def test_it_reads_like_a_printed_card(card):
    _, card = translator("it"), SET.by_id[card]
    assert (attack_text(card, _) or rules_text(card, _)) == ITALIAN[card.id]


def test_the_others_do_more_damage():
    assert duel("paolo helper", "boss").play("attack 1 1", "attack 2 1").theirs.bs == [120 - 20 - 30]


def test_damage_for_each():
    assert duel("luca runner helper runner", "boss").play("attack 1 1").theirs.bs == [90]


def test_a_guard_must_be_attacked():
    table = duel("helper", "helper beppe")
    assert table.legal == ["attack 1 2", "next"]
    assert table.refusal("attack 1 1") == "A card’s effect does not allow that now."


def test_at_the_end_of_the_turn():
    table = duel("pina:20 helper:10", "helper")
    assert table.end_turns().mine.bs == [30, 20] and table.end_turns().mine.bs == [30, 20]


def test_damage_over_three_turns_shows_on_the_card():
    table = duel("tommy", "boss").play("attack 1 1")
    (shown,) = table.view["seats"][1]["animatori"][0]["lasting"]
    assert (shown["type"], shown["amount"], shown["card"]["id"]) == ("loses_bs", -10, "tommy")
    assert [table.end_turns().theirs.bs[0] for _ in range(8)] == [100, 100, 90, 90, 80, 80, 80, 80]
    assert table.view["seats"][1]["animatori"][0]["lasting"] == []


def test_cards_by_name():
    assert duel("marco", "boss").play("attack 1 1").theirs.bs == [110]
    assert duel("marco matteo", "boss").play("attack 1 1").theirs.bs == [90]
    table = duel(hand="matteo", deck="helper marco", phase="animatori").play("deploy matteo")
    assert table.legal == ["choose marco"]


def test_or20_a_card_may_allow_a_second_attack():
    table = duel("chiara", "boss").play("attack 1 1", "attack 1 1")
    assert table.theirs.bs == [80] and "already attacked" in table.refusal("attack 1 1")
    assert "attack 1 1" in table.end_turns(2).to_afternoon().legal


def test_a_price_to_play():
    assert "cannot pay" in duel(hand="vescovo quiz", phase="animatori").refusal("deploy vescovo")
    table = duel(hand="vescovo quiz rain", phase="animatori").play(
        "deploy vescovo", "choose quiz", "choose rain"
    )
    assert (table.mine.animatori, table.mine.hand, table.mine.scarti) == (["vescovo"], [], ["quiz", "rain"])


def test_bambini_for_each_materiale():
    assert duel("calcetto sportivo ~sportivo ristoro", "sportivo").play("activate 1").mine.bambini == 270


def test_no_damage_until_the_next_turn():
    table = duel("nascondino helper", "helper match").play("activate 1", "choose friend 1").end_turns()
    assert table.to_afternoon().play("attack 1 1", "activate 1", "choose enemy 1").mine.bs == [50]
    assert table.end_turns(2).to_afternoon().play("attack 1 1", "pass").mine.bs == [30]


def test_looking_at_a_hand_and_picking_from_it():
    table = duel("telefono", their_hand="rain boss").play("activate 1")
    assert table.legal == ["choose boss", "choose rain"]
    table.play("choose boss")
    assert (table.theirs.scarti, ids(table.view["seats"][1]["seen_in_hand"])) == (["boss"], ["rain"])
    assert table.state.view(None).to_dict()["seats"][1]["seen_in_hand"] == []
    assert not any("cards" in event.seen_by(None) for event in table.events)


def test_choose_one():
    table = duel("grande", "helper").play("activate 1")
    assert table.legal == ["choose option 1", "choose option 2", "choose option 3"]
    table.play("choose option 3", "choose enemy 1")
    assert (table.theirs.bs, table.mine.bambini, table.mine.hand) == ([30], 250, [])


def test_more_damage_for_this_turn():
    table = duel("bans helper", "boss").play("activate 1", "attack 1 1")
    assert table.theirs.bs == [80] and table.end_turns(2).to_afternoon().play(
        "attack 1 1", "pass"
    ).theirs.bs == [60]


def test_an_ability_that_a_player_activates():
    table = duel("segreteria sportivo ristoro").play("use luogo interno", "choose friendly materiale ristoro")
    assert (table.mine.turned, table.mine.hand) == (["ristoro"], ["musicale"])
    assert "used already" in table.refusal("use luogo interno")
    assert "use luogo interno" in table.end_turns(2).to_afternoon().legal
    assert "cannot pay" in duel("segreteria ~sportivo").refusal("use luogo interno")


def test_or21_extra_bs_come_and_go_but_never_knock_out():
    table = duel("helper helper:10", hand="cappellina").play("build cappellina")
    assert table.mine.bs == [60, 20] and table.view["seats"][0]["animatori"][0]["full_bs"] == 60
    table = duel("helper", "helper:20", their_hand="cappellina", hand="lavori").end_turns().to_afternoon()
    table.play("build cappellina").end_turns().to_afternoon().play("attack 1 1", "pass")
    assert table.theirs.bs == [10] and table.play("event lavori", "choose enemy luogo interno").theirs.bs == [
        10
    ]


def test_or20_a_tema_may_go_only_on_the_giochi_that_it_names():
    table = duel("match quiz", hand="pirati")
    assert "only on the Giochi" in table.refusal("theme pirati 1")
    table.play("theme pirati 2")
    guesses = {
        table.game.sample(table.state.view(1), seed).view(0).to_dict()["seats"][0]["giochi"][1]["card"]["id"]
        for seed in range(30)
    }
    assert guesses == {"quiz", "trap"}
    table.end_turns(2).to_afternoon().play("activate 2")
    assert (table.mine.bambini, table.theirs.bambini) == (270, 230)


def test_a_gioco_comes_back_whatever_it_picked():
    table = duel("match+futuro", "helper").play("activate 1", "choose enemy 1")
    assert (table.mine.hand, table.mine.scarti) == (["match"], ["futuro"])


def test_a_condition_on_the_attacks_cost():
    assert duel("helper", "helper", their_hand="pioggia").play("attack 1 1").legal == ["pass"]
    table = duel("runner sportivo", "helper", their_hand="pioggia").play("attack 1 1", "react pioggia")
    assert table.theirs.bs == [50]


def test_half_damage():
    assert duel("boss", "helper", their_hand="lamento").play("attack 1 1", "react lamento").theirs.bs == [20]


def test_destroying_a_luogo_or_a_gioco_with_its_tema():
    table = duel("bar", "teatro parco", hand="lavori").play("event lavori")
    assert table.legal == ["choose enemy luogo interno", "choose enemy luogo esterno"]
    assert table.play("choose enemy luogo esterno").theirs.luoghi == ["teatro"]
    table = duel("", "trap+space", hand="pallone").play("event pallone", "choose enemy gioco 1")
    assert (table.theirs.giochi, sorted(table.theirs.scarti)) == ([], ["space", "trap"])


def test_an_animatore_is_played_without_its_free_text_and_moves_no_other_card():
    cards = small_set(
        poet=animatore() | {"free_text_it": "Parla in rima."},
        ode=gioco("") | {"free_text_it": "Canta."},
        last=gioco("draw 1"),
    )
    assert [card.id for card in cards.cards[-2:]] == ["last", "poet"] and [
        card.id for card in cards.paper_only
    ] == ["ode"]
    assert position("poet", "helper", cards=cards).play("attack 1 1").theirs.bs == [30]
