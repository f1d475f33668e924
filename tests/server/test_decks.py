"""Decks on the server, and the builder's routes."""

import html
import math
import re
from fractions import Fraction
from urllib.parse import unquote

import pytest

from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.decks.codes import share_code
from ludoteca.games.oratorio.decks.sources import ready_deck
from ludoteca.games.oratorio.lab.improve import Advice, Swap
from ludoteca.lab.rates import Gain
from ludoteca.lab.trial import try_deck
from ludoteca.server.visitor import TOKEN_COOKIE
from ludoteca.sheets.archives import unpacked
from ludoteca.storage import deck_store
from tests.play.helpers import TOKENS
from tests.server.deck_helpers import change, decks_on_shelf, finished_trial, kept_set, new_deck, state_of
from tests.server.helpers import text_of
from tests.sheets.saving import as_xlsx, edited, exported, workbook

TORNEI = ready_deck("tornei", built_in_set())
ODD_NAME = '<b>"Lag" =1+1/..\\è{n}'

pytestmark = pytest.mark.usefixtures("database_url")


def table_setup(client, open_tables, **form):
    response = client.post("/tables", data={"game": "oratorio", **form}, follow_redirects=False)
    assert response.status_code == 303, response.text
    return open_tables.store.load(response.headers["location"].rpartition("/")[2]).setup


def test_o4_a_deck_is_built_by_hand_or_by_itself_and_played(client, open_tables):
    deck = new_deck(client)
    change(client, deck, cards={"giorgio": 2, "teatro": 1})
    built = client.post(f"{deck}/automatic", json={"keep": {"giorgio": 2, "teatro": 1}}).json()["cards"]
    assert built["giorgio"] >= 2
    assert "Ready to play" in change(client, deck, cards=built).json()["parts"]["verdict"]
    setup = table_setup(client, open_tables, deck=deck.removeprefix("/decks/"), other_deck="tornei")
    assert setup["decks"] == [built, TORNEI]


def test_an_unfinished_deck_is_saved_with_its_counters_and_every_problem_in_words(client):
    deck = new_deck(client)
    cards = {"giorgio": 4, "don-paolo": 3, "zia-rosa": 3, "nonna-pina": 3, "dj-frenci": 1, "sportivo": 9}
    parts = change(client, deck, cards=cards | {"sara": 0}).json()["parts"]
    assert state_of(client, deck)["cards"] == cards
    assert text_of(parts["counters"]) == "23 /50 Cards 4 /3 Copies 7 /6 Responsabili 3 /2 Boss"
    for problem in ("23 cards", "4 copies of Giorgio", "7 Responsabili", "3 Boss"):
        assert f"The deck has {problem}" in parts["verdict"]
    chance = Fraction(math.comb(9, 6), math.comb(23, 6))
    assert f"Exactly {chance.numerator} in {chance.denominator:,}" in parts["charts"]
    assert "Sports Gear Needed 4 Held 9" in text_of(parts["charts"])
    assert "Granny Pina Too few Materiali" in text_of(parts["contents"])
    refused = client.post("/tables", data={"game": "oratorio", "deck": deck.removeprefix("/decks/")})
    assert (refused.status_code, "4 copies of Giorgio" in refused.text) == (400, True)


def test_a_sample_hand_is_six_of_the_decks_cards_and_says_when_it_is_chiuso(client):
    deck = new_deck(client)
    change(client, deck, cards={"sportivo": 5, "teatro": 3})
    hand = client.get(f"{deck}/hand").json()["html"]
    drawn = re.findall(r'class="card [^>]*data-key="([^"]+)"', hand)
    assert (len(drawn), set(drawn)) == (6, {"sportivo", "teatro"})
    assert "Oratorio Chiuso!" in hand


def test_a_deck_is_renamed_copied_and_deleted(client):
    deck = new_deck(client, "tornei")
    change(client, deck, name="  Le\u00a0Volpi ")
    client.post(f"{deck}/copy")
    assert [(each["name"], each["cards"]) for each in decks_on_shelf(client)] == [
        ("Copy of Le Volpi", TORNEI),
        ("Le Volpi", TORNEI),
    ]
    client.post(f"{deck}/delete")
    assert [each["name"] for each in decks_on_shelf(client)] == ["Copy of Le Volpi"]


def test_a_stale_change_is_refused_but_a_repeated_one_is_not(client):
    deck = new_deck(client)
    answers = [change(client, deck, cards={"sara": n}, revision=0) for n in (1, 1, 2)]
    assert [answer.status_code for answer in answers] == [200, 200, 409]
    assert (state_of(client, deck)["cards"], state_of(client, deck)["revision"]) == ({"sara": 1}, 1)


@pytest.mark.parametrize(
    "cards", [{"sara": -1}, {"sara": 1.5}, {"sara": 150, "luca": 51}, {"\0": 1}, {"a b": 1}, []]
)
def test_what_is_no_deck_is_refused_and_changes_nothing(client, cards):
    deck = new_deck(client, "tornei")
    assert change(client, deck, cards=cards).status_code in (400, 422)
    assert state_of(client, deck)["cards"] == TORNEI


def test_another_browser_can_neither_see_nor_change_a_deck(client):
    deck = new_deck(client, "tornei")
    client.cookies = {TOKEN_COOKIE: TOKENS[1]}
    assert decks_on_shelf(client) == []
    for path in ("", "/state", "/list", "/hand", "/trial"):
        assert client.get(deck + path).status_code == 404
    assert client.put(f"{deck}/state", json={"name": "x", "cards": {}, "revision": 0}).status_code == 404
    assert client.post(f"{deck}/copy").status_code == 404
    assert client.post("/tables", data={"game": "oratorio", "deck": deck[7:]}).status_code == 400
    client.post(f"{deck}/delete")
    client.cookies = {TOKEN_COOKIE: TOKENS[0]}
    assert state_of(client, deck)["cards"] == TORNEI


def test_a_shared_link_shows_the_deck_and_saves_it_only_when_asked(client):
    deck = new_deck(client, "tornei", name=ODD_NAME)
    link = html.unescape(
        re.search(r"http://\S+?(?=</textarea>)", state_of(client, deck)["parts"]["sharing"])[0]
    )
    client.cookies = {TOKEN_COOKIE: TOKENS[1]}
    page = client.get(link).text
    assert decks_on_shelf(client) == []
    fields = {name: html.unescape(value) for name, value in re.findall(r'name="(\w+)" value="([^"]*)"', page)}
    client.post("/decks", data=fields)
    client.post("/decks/import", data={"text": link})
    assert [each["cards"] for each in decks_on_shelf(client)] == [TORNEI, TORNEI]
    assert decks_on_shelf(client)[1]["name"] == ODD_NAME
    assert "mistyped or cut short" in client.get(link.partition("?")[0][:-3]).text


def test_a_decks_name_stays_text_in_pages_and_headers(client):
    deck = new_deck(client, "tornei", name=ODD_NAME + "\r\nSet-Cookie: x")
    for address in ("/", "/decks", deck):
        page = client.get(address).text
        assert '<b>"Lag"' not in page
        assert ODD_NAME in html.unescape(page)
    header = client.get(f"{deck}/list").headers["content-disposition"]
    assert re.fullmatch(r"attachment; filename=\"[a-z0-9.-]+\"; filename\*=UTF-8''[\w%.-]+", header)
    assert not re.search(r"[/\\<]", unquote(header))


def test_all_decks_are_exported_at_once_and_come_back_in_their_own_sets(client):
    own = kept_set(client, "oratorio", edited(exported("oratorio"), sara={"id": "nuova", "name_en": "Nuova"}))
    for name, cards, counts in [
        ("A", "standard", TORNEI),
        ("a", "standard", {}),
        (ODD_NAME, own, {"nuova": 4}),
    ]:
        change(client, new_deck(client, cards=cards), name=name, cards=counts)
    before = sorted((each["name"], each["cards"]) for each in decks_on_shelf(client))
    zipped = client.get("/decks/export").content
    assert len({name.casefold() for name in unpacked(zipped, "")}) == 3
    client.post("/decks/import", files={"files": ("My decks.zip", zipped)})
    after = sorted(
        ((each["name"], each["cards"]) for each in decks_on_shelf(client)), key=lambda each: each[0]
    )
    assert after[::2] == after[1::2] == before


def test_a_bad_import_names_every_bad_line_keeps_the_text_and_saves_nothing(client):
    files = {"files": ("bra.txt", "3x Kaffe på maten\n".encode("cp1252"))}
    response = client.post("/decks/import", data={"text": "3 Giorgo\n2 Sara\n1 </textarea>"}, files=files)
    assert response.status_code == 400
    for line in (
        'row 1: No card is called "Giorgo". Did you mean "Giorgio"?',
        "row 3: No card",
        "bra.txt, row 1",
    ):
        assert line in text_of(response.text)
    assert "3 Giorgo\n2 Sara\n1 &lt;/textarea&gt;</textarea>" in response.text
    assert decks_on_shelf(client) == []


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"\n", 400, "names no cards"),
        (as_xlsx(workbook(A=[["3", "Sara"]], B=[["2", "Sara"]])), 400, "several filled sheets"),
        (b"1 Sara\n" * 20_000, 400, "The limit is 100,000 bytes"),
        (bytes(2_000_000), 413, "at most 1,050,000 bytes"),
    ],
    ids=range(4),
)
def test_a_file_that_is_no_deck_list_is_refused(client, content, status, cause):
    response = client.post("/decks/import", files={"files": ("deck.txt", content)})
    assert (response.status_code, cause in response.text) == (status, True)


def test_a_full_shelf_takes_no_more(client, monkeypatch):
    monkeypatch.setattr(deck_store, "MOST_DECKS", 2)
    deck = new_deck(client)
    answers = [client.post(f"{deck}/copy").status_code for _ in range(2)]
    assert (answers, len(decks_on_shelf(client))) == ([200, 400], 2)


def test_a_wish_is_followed_or_refused_with_the_cause(client):
    deck = new_deck(client)
    built = client.post(f"{deck}/automatic", json={"materiali": ["musicale"], "favourite": "karaoke"}).json()
    assert (built["cards"]["karaoke"], "musicale" in built["cards"]) == (3, True)
    assert 'Did you mean "rush"' in client.post(f"{deck}/automatic", json={"style": "rusch"}).json()["reason"]


@pytest.mark.slow
def test_a_deck_is_tried_against_several_rivals_at_once(client):
    deck, other = new_deck(client, "tornei"), new_deck(client, "musica", name="Banda")
    order = {"rivals": ["merenda", other.removeprefix("/decks/")], "games": 100}
    assert client.post(f"{deck}/trial", json=order).json()["running"]
    assert not client.get(f"{other}/trial").json()["running"]
    rows = re.findall(
        r"(Second Helpings|Banda|In all) [\d.]+% .*? in (\d+) games", text_of(finished_trial(client, deck))
    )
    assert rows == [("Second Helpings", "50"), ("Banda", "50"), ("In all", "100")]
    assert "has changed since" in change(client, deck, cards={}).json()["parts"]["trial"]


def test_improving_says_so_when_it_finds_nothing(client):
    lines = [["kind", "name_en", "type", "carica", "ruolo", "bs", "cost", "damage", "attack_en"]]
    lines += [["animatore", f"Twin {n}", "", "manovalanza", "tornei", 10, 0, 250, "Hop"] for n in range(20)]
    deck = new_deck(client, "automatic", cards=kept_set(client, "oratorio", lines))
    client.post(f"{deck}/trial", json={"improve": True, "rivals": ["auto-1"], "games": 200})
    assert "No swap gave a clear gain" in finished_trial(client, deck)


@pytest.mark.parametrize(
    ("start", "rivals", "cause"),
    [
        ("empty", ["musica"], "needs exactly 50"),
        ("tornei", [], "from 1 to 12"),
        ("tornei", ["/etc/hosts"], "not a choice"),
    ],
)
def test_a_trial_needs_a_legal_deck_and_known_rivals(client, start, rivals, cause):
    assert cause in client.post(f"{new_deck(client, start)}/trial", json={"rivals": rivals}).json()["reason"]


def test_a_trial_can_be_stopped(client):
    deck = new_deck(client, "tornei")
    assert client.post(f"{deck}/trial", json={"improve": True, "rivals": ["musica"]}).json()["running"]
    assert "Starting here stops that" in client.get(new_deck(client)).text
    assert client.delete(f"{deck}/trial").json() == {"html": "", "running": False}


@pytest.mark.parametrize("box", ["link", "list"])
def test_a_deck_of_ones_own_set_never_lands_in_another_set_unasked(client, box):
    lines = edited(exported("oratorio"), giorgio={"bs": 990})
    own = kept_set(client, "oratorio", lines)
    sharing = state_of(client, new_deck(client, "tornei", cards=own, name="Forte"))["parts"]["sharing"]
    text = html.unescape(re.search(f'(?s)id="share-{box}"[^>]*>(.*?)</textarea>', sharing)[1])
    imported = client.post("/decks/import", data={"text": text}).text
    assert ('value="Forte"' in imported, 'data-count="990"' in imported) == (True, True)

    client.cookies = {TOKEN_COOKIE: TOKENS[1]}
    assert "a card set that this browser lacks" in client.post("/decks/import", data={"text": text}).text
    again = kept_set(client, "oratorio", lines)
    assert 'data-count="990"' in client.post("/decks/import", data={"text": text, "cards": again}).text


@pytest.mark.parametrize("form", ["link", "code", "link without the set's name or mark"])
@pytest.mark.slow
def test_a_shared_deck_opens_in_its_own_set_or_says_that_this_is_missing(client, form):
    lines = edited(exported("oratorio"), giorgio={"bs": 990})
    own = kept_set(client, "oratorio", lines, name="Klass 4B")
    sharing = state_of(client, new_deck(client, "tornei", cards=own))["parts"]["sharing"]
    link = html.unescape(re.search(r"http://\S+?(?=</textarea>)", sharing)[0])
    plain = f"/decks/shared/{share_code(TORNEI, built_in_set())}?cards={own}"
    link = {"link": link, "code": link.partition("?")[0]}.get(form, plain)

    client.cookies = {TOKEN_COOKIE: TOKENS[1]}
    page = client.get(link).text
    assert ("a card set that this browser lacks" in page, 'class="card ' in page) == (True, False)
    assert ("Klass 4B" in page) == (form == "link")
    anyway = html.unescape(re.search(r'href="(\?cards=standard[^"]*)"', page)[1])
    assert "Save to my decks" in client.get(link.partition("?")[0] + anyway).text
    kept_set(client, "oratorio", [lines[0], *lines[:0:-1]], name="From a friend")
    assert 'data-count="990"' in client.get(link).text


def test_a_form_that_is_sent_twice_makes_one_deck(client):
    once = re.search(r'name="once" value="(\w+)"', client.get("/decks").text)[1]
    (deck,) = {new_deck(client, "automatic", once=once) for _ in range(2)}
    for _ in range(2):
        client.post(f"{deck}/copy", data={"once": once})
        client.post("/decks/import", data={"text": "3 Sara", "once": once})
    assert len(decks_on_shelf(client)) == 3


@pytest.mark.slow
def test_proposals_outlast_later_trials_until_they_no_longer_apply(client, monkeypatch):
    gain = Gain(5.0, 1.0, 9.0, 100)

    def improve(cards, deck, rivals, seed, runner, *_):
        before = try_deck(cards, deck, rivals, 2, seed, runner).overall
        return Advice(
            swaps=[Swap("giorgio", "karaoke", 1, gain)], before=before, together=gain, deck=deck, games=2
        )

    monkeypatch.setattr("ludoteca.games.oratorio.ui.routes.trials.improve", improve)
    deck, other = new_deck(client, "tornei"), new_deck(client, "musica")
    for tried, improving in ((deck, True), (deck, False), (other, False)):
        client.post(f"{tried}/trial", json={"improve": improving, "rivals": ["merenda"], "games": 100})
        assert "How often it won" in finished_trial(client, tried)
        assert client.get(f"{deck}/trial").text.count("data-swaps") == 1
    swapped = TORNEI | {"giorgio": TORNEI["giorgio"] - 1, "karaoke": TORNEI.get("karaoke", 0) + 1}
    assert "data-swaps" not in change(client, deck, cards=swapped).json()["parts"]["trial"]
