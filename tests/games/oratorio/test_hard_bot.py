"""`hard` never misses a win that is sure within its turn, and calls no other win sure."""

import itertools
import math

import pytest

import ludoteca
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.bots.damage_bound import DamageBound
from ludoteca.games.oratorio.bots.sure_win import sure_win
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.game import Oratorio
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo
from tests.games.oratorio.positions import SCRIPTED, position

MORE = {
    "wasps": imprevisto("damage an enemy 20"),
    "coffee": imprevisto("cost -1"),
    "fetch": imprevisto("search 1 Luogo"),
    "pitch": luogo("while in play: attack +10", "esterno"),
    "relay": gioco("ready 2 Materiali"),
    "chairs": gioco("return an enemy"),
    "swap": gioco("steal an enemy"),
    "splash": gioco("damage all enemies 20"),
    "dice": animatore(damage="die x 10"),
    "passer": animatore(cost="1 Sportivo", damage=10, hit="ready 1 Materiale"),
    "striker": animatore(cost="1 Sportivo", damage=40),
    "scout": animatore("on entry: search 1 Boss", damage=10),
    "thorny": animatore("on attacked: damage attacker 20", bs=20),
    "clerk": animatore(damage=10, hit="opponent discards 1"),
    "drawer": animatore(damage=10, hit="draw 1"),
    "yoyo": animatore("on entry: gain 10 Bambini; return all friends", damage=10),
    "hush": imprevisto("opponent cannot play Imprevisti this turn"),
    "hoarder": animatore("on attack: boost 10 for each Sportivo in your Magazzino", damage=10),
    "loner": animatore("while in play, if hand at most 0: attack +20"),
}


def near_the_end(mine, theirs="", left=20, **more):
    duel = position(mine, theirs, bambini=(more.pop("own", 250), left), **MORE, **more)
    SCRIPTED.clear()
    return duel


SURE = {
    "through the open gate": ("helper", "", 20, {}),
    "the weak one clears the way": ("boss helper", "helper:20", 70, {}),
    "two share a K.O. so that the third gets through": ("helper helper boss", "helper:40", 70, {}),
    "the Boss is worth the most": ("leader helper", "helper:10 helper:10 boss:60", 40, {}),
    "a Gioco clears the way": ("boss match", "helper:30", 70, {}),
    "an Imprevisto and a Gioco together": ("helper match", "helper", 30, {"hand": "wasps"}),
    "one splash for three": ("helper splash", "helper:20 helper:10 leader:20", 60, {}),
    "a Tema makes the Gioco enough": ("match+space", "boss:40", 40, {}),
    "send the guard home": ("boss chairs", "boss", 60, {}),
    "the stolen guard attacks": ("swap", "leader", 40, {}),
    "build first": ("helper helper", "", 60, {"hand": "pitch"}),
    "search for the Luogo": ("helper", "", 30, {"hand": "fetch", "deck": "musicale " * 15 + "bar pitch"}),
    "the last card is known": ("drawer helper", "", 40, {"deck": "pitch"}),
    "pass the Materiale on": ("striker passer sportivo", "", 50, {}),
    "ready them between attacks": ("striker striker sportivo relay", "", 80, {}),
    "pay with the right one": ("cook runner ristoro sportivo creativo", "", 40, {}),
    "make the attack cheaper": ("cook ristoro", "", 20, {"hand": "coffee"}),
    "stock the right one": ("striker cook", "", 40, {"hand": "ristoro ristoro sportivo", "phase": "bambini"}),
    "keep the slot for the Boss": (
        "runner runner",
        "",
        70,
        {"hand": "leader scout", "deck": "musicale boss", "phase": "animatori"},
    ),
    "the lowest roll will do": ("dice helper", "", 30, {}),
    "the strong one takes the thorns": ("helper:20 leader boss", "thorny", 90, {}),
    "one attack to spare for a Reazione": ("helper helper", "", 20, {"their_hand": "rain"}),
    "one for a trap and one for a Reazione": ("leader leader leader", "trap", 40, {"their_hand": "rain"}),
    "lay a Gioco to empty the hand": ("loner", "", 40, {"hand": "quiz"}),
    "leave a loop": ("", "", 20, {"hand": "yoyo helper", "phase": "animatori"}),
    "let Stallo come": ("helper", "boss", 20, {"rules": {"stallo": 1}}),
}
NOT_SURE = {
    "ten short": ("helper", "", 30, {}),
    "the die may show one": ("dice", "", 20, {}),
    "a card in hand may be a Reazione": ("helper", "", 20, {"their_hand": "musicale"}),
    "a Gioco may be a trap": ("helper", "quiz", 20, {}),
    "the draw may miss": ("drawer helper", "", 40, {"deck": "pitch musicale"}),
    "the opponent cancels the one that matters": ("boss helper", "", 60, {"their_hand": "musicale"}),
}


def wins_against_every_answer(game, state, seat, turn):
    if state.to_move is None or state.turn != turn:
        return state.scores()[seat] == 1
    # A single playout, so that only the search for a sure win can be finding them.
    mine = state.to_move == seat
    moves = [ludoteca.bot("hard:1", game, 0).choose(state.view(seat))] if mine else state.legal_moves()
    for move in moves:
        after = state.copy()
        after.play(move)
        if not wins_against_every_answer(game, after, seat, turn):
            return False
    return True


def first_option(duel):
    return ludoteca.weigh(duel.game, duel.state.view(0), playouts=1, seed=0)[0]


@pytest.mark.many_playouts
@pytest.mark.parametrize("name", SURE)
def test_a_sure_win_is_taken(name):
    mine, theirs, left, more = SURE[name]
    duel = near_the_end(mine, theirs, left, **more)
    assert first_option(duel).certain
    assert wins_against_every_answer(duel.game, duel.state, 0, duel.state.turn)


@pytest.mark.parametrize("name", NOT_SURE)
def test_a_win_that_needs_luck_or_a_secret_is_not_called_sure(name):
    mine, theirs, left, more = NOT_SURE[name]
    assert not first_option(near_the_end(mine, theirs, left, **more)).certain


def test_it_remembers_that_the_only_card_in_the_other_hand_is_no_reazione():
    duel = near_the_end("helper chairs", "leader").play("activate 1", "choose enemy 1")
    assert duel.theirs.hand == ["leader"] and first_option(duel).certain


def test_a_card_that_bars_reazioni_makes_a_win_sure():
    assert not first_option(near_the_end("helper", their_hand="rain")).certain
    assert first_option(near_the_end("helper", hand="hush", their_hand="rain")).certain


def test_an_attack_that_grows_with_the_magazzino_is_counted_in_full():
    assert first_option(near_the_end("hoarder " + "sportivo " * 9, left=100)).certain


def test_it_remembers_that_every_reazione_is_in_the_scarti():
    duel = near_the_end("helper", their_hand="musicale", their_scarti="rain moan " * 3)
    assert first_option(duel).certain


def test_deals_with_other_legal_moves_are_not_played_alike():
    """With a crowded hand the drawn Giochi can be laid, and they differ from deal to deal."""
    duel = near_the_end("drawer helper", "", 30, hand="boss " * 10, deck="quiz match trap bucket")
    assert wins_against_every_answer(duel.game, duel.state, 0, duel.state.turn)


@pytest.mark.many_playouts
@pytest.mark.parametrize("decks", [("tornei", "tornei"), ("laboratori", "merenda")], ids="-".join)
def test_the_shortcuts_rule_out_no_win_in_real_games(decks):
    game, found = ludoteca.load("oratorio", decks=decks, rules={"bambini": 120}), []
    quick, slow = DamageBound(game.cards), DamageBound(game.cards, shortcuts=False)
    # Which games end in a sure win shifts with the cards.
    for seed in itertools.takewhile(lambda _: len(found) < 3, range(40)):
        state, guide, views = game.new(seed), ludoteca.bot("normal", game, seed), []
        while (seat := state.to_move) is not None:
            views.append(state.view(seat))
            state.play(guide.choose(views[-1]))
        for view in views[-6:]:
            if sure_win(view, slow, seeded(1), math.inf, 1500) != EMPTY:
                found.append(sure_win(view, quick, seeded(1), math.inf))
    assert len(found) >= 3 and EMPTY not in found


def test_it_plays_the_same_whatever_deck_the_game_was_loaded_with():
    game = ludoteca.load("oratorio", decks=("musica", "tornei"))
    other = Oratorio(game.cards, ("musica", "merenda"), None)
    state, guide = game.new(2), ludoteca.bot("normal", game, 0)
    while state.turn < 5 or state.to_move != 0 or len(state.legal_moves()) < 3:
        state.play(guide.choose(state.view(state.to_move)))
    weighed = [ludoteca.weigh(each, state.view(0), playouts=30, seed=1) for each in (game, other)]
    assert weighed[0] == weighed[1] and len(weighed[0]) > 1


def test_it_leaves_a_loop_that_gains_something_each_time_round():
    duel = position(hand="yoyo", phase="animatori", yoyo=animatore("on entry: gain 10 Bambini; return self"))
    player, decisions = ludoteca.bot("hard:4", duel.game, 0), 0
    while duel.state.turn == 3:
        duel.state.play(player.choose(duel.state.view(0)))
        decisions += 1
    assert decisions < 100


@pytest.mark.parametrize(
    ("quiet_turns", "theirs", "bambini", "may_wait"),
    [(2, "", 250, True), (3, "", 250, False), (3, "helper", 250, True), (3, "", 260, True)],
)
def test_it_does_not_wait_for_an_opponent_who_waits_too(quiet_turns, theirs, bambini, may_wait):
    duel = position("", theirs, hand="helper boss", phase="animatori", bambini=(bambini, 250))
    duel.state.position.board.last_change_turn = duel.state.turn - quiet_turns
    view = duel.state.view(0)
    tried = {view.notation(option.steps[0]) for option in ludoteca.weigh(duel.game, view, playouts=6, seed=0)}
    assert tried == {"deploy helper", "deploy boss"} | ({"next"} if may_wait else set())
