"""The card editor's routes."""

import io
import re
import threading

import pytest
from PIL import Image

from ludoteca.core.registry import spec_of
from ludoteca.editor import lab_tasks
from ludoteca.editor.edited_set import EditedSet
from ludoteca.lab.runner import Runner
from ludoteca.play.seats import hashed
from ludoteca.server import lab_runs
from ludoteca.server.routes import editor_lab
from ludoteca.sheets.rows import Sheet
from ludoteca.storage.edited_sets import EditedSets
from tests.play.helpers import TOKENS
from tests.server.deck_helpers import keep_address, kept_set, new_deck, upload
from tests.server.helpers import bearer, text_of
from tests.server.test_sharing import join, publish
from tests.server.watching import eventually
from tests.sheets.saving import as_csv, edited, exported

HEADER = [
    "kind",
    "name_it",
    "name_en",
    "type",
    "carica",
    "ruolo",
    "bs",
    "cost",
    "damage",
    "attack_it",
    "Note",
]
SMALL = [
    HEADER,
    ["animatore", "Ugo", "Ugo", "", "Boss", "Fika", "90", "2 Palloni", "30", "Tiro", "da rifare"],
    ["materiale", "Palloni", "", "Palloni", "", "", "", "", "", "", ""],
]


class Editing:
    """One set in the editor."""

    def __init__(self, client, game, source=None, sheet=None):
        self.client, self.game = client, game
        if sheet is None:
            self.address = client.post("/editor", data={"game": game, "source": source}).url.path
        else:
            self.address = f"/editor/{game}/{kept_set(client, game, sheet)}"
        self.id = self.address.rpartition("/")[2]

    @property
    def history(self):
        engine = self.client.app.state.open_tables.store.engine
        return EditedSets(engine, hashed(TOKENS[0])).open(self.game, self.id)[1]

    @property
    def rows(self):
        return {row["id"]: row for row in EditedSet(self.game, self.history.sheet).rows}

    def post(self, path, **fields):
        return self.client.post(self.address + path, data={"revision": self.history.revision} | fields)

    def add(self, **fields):
        return self.post("/cards", **fields).url.path.rpartition("/")[2]

    def change(self, card, column, now, was=None, **more):
        was = self.rows.get(card, {}).get(column, "") if was is None else was
        body = {"column": column, "was": was, "now": now, **more}
        return self.client.patch(f"{self.address}/cards/{card}?lang=it", json=body)

    def photograph(self, card, content):
        fields = {"game": self.game, "set_id": self.id, "card": card, "was": self.rows[card]["picture"]}
        return self.client.post("/editor/photo", data=fields, files={"photo": ("a.jpg", content)})

    def answer(self, subject, **question):
        address = f"{self.address}/lab/{subject}"
        assert self.client.post(address, json=question).status_code == 200
        eventually(lambda: "<progress" not in self.client.get(address).json()["html"])
        return text_of(self.client.get(address).json()["html"])


def photo(colour):
    raw = io.BytesIO()
    Image.new("RGB", (900, 600), colour).save(raw, "JPEG")
    return raw.getvalue()


@pytest.fixture
def quick_lab(monkeypatch):
    monkeypatch.setattr(lab_runs, "Runner", lambda *_, **__: Runner())
    monkeypatch.setattr(lab_runs, "REPORT_SECONDS", 0.02)
    monkeypatch.setattr(lab_tasks, "MOST_CARD_GAMES", 50)
    monkeypatch.setattr(lab_tasks, "REPORT_GAMES", 10)


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_a_set_in_the_making_says_what_is_missing_and_breaks_no_page(client, game):
    mine = Editing(client, game, "empty")
    pages = [mine.address + below for below in ("", "/history", "/balance")]
    pages += ["/", "/cards", "/decks", "/me", "/rooms/new", f"/cards/{game}/{mine.id}"]
    assert "What is still missing" in client.get(mine.address).text
    assert [page for page in pages if client.get(page).status_code != 200] == []
    cards = [mine.add(kind=kind) for kind in spec_of(game).card_editor.new_cards]
    assert "Unfinished" not in client.get(mine.address).text
    assert (
        "This must be filled in"
        in client.patch(
            f"{mine.address}/cards/{cards[0]}", json={"column": "name_en", "was": "New card", "now": " "}
        ).json()["html"]
    )
    assert "A card has no name" in client.get(mine.address).text
    assert "Finish this card first" in mine.post(f"/cards/{cards[0]}/try").text
    assert [page for page in pages if client.get(page).status_code != 200] == []
    assert "too few finished cards" in client.post(f"{mine.address}/lab/report", json={}).text


def test_a_rename_keeps_ids_decks_own_columns_and_costs(client, database_url):
    mine = Editing(client, "oratorio", sheet=SMALL)
    deck = new_deck(client, "automatic", cards=mine.id)
    mine.change("ugo", "name_it", "  Don   <b>Ugo ", was="Ugo")
    mine.change("palloni", "name_it", "Cerchi")
    ugo = mine.rows["ugo"]
    assert (ugo["name_it"], ugo["name_en"], ugo["Note"]) == ("Don <b>Ugo", "Don <b>Ugo", "da rifare")
    assert "The set can be played" in (page := client.get(mine.address).text) and "<b>Ugo" not in page
    assert client.get(f"{deck}/state").json()["cards"].keys() == {"ugo", "palloni"}
    assert mine.post("/history", action="undo").status_code == 200
    assert mine.rows["ugo"]["cost"] == "2 Palloni"


def test_a_card_that_an_effect_names_can_be_renamed_and_is_missed_when_deleted(client):
    twin = ["imprevisto", "Cerca", *[""] * 9, 'search 1 "Ugo Bianchi"']
    named = [SMALL[1][0], "Ugo Bianchi", "", *SMALL[1][3:], ""]
    mine = Editing(client, "oratorio", sheet=[[*HEADER, "effect"], named, [*SMALL[2], ""], twin])
    assert "smettono di funzionare: Cerca" in mine.change("ugo-bianchi", "name_it", "Ada").json()["html"]
    assert "Ada" in text_of(client.get(f"{mine.address}/cards/cerca").text)
    assert "Finish the card Cerca" in mine.post("/cards/ugo-bianchi/delete").text
    assert "Begin it again" in client.get(f"{mine.address}/cards/cerca").text


def test_a_card_of_another_kind_keeps_what_that_kind_accepts(client):
    mine = Editing(client, "oratorio", sheet=SMALL)
    card = mine.add(kind="gioco")
    mine.change(card, "effect", "draw 3")
    mine.change(card, "kind", "imprevisto")
    assert (mine.rows[card]["effect"], mine.rows[card]["picture"]) == ("draw 3", "❗")
    mine.change(card, "picture", "⚽")
    mine.change(card, "kind", "animatore")
    assert (mine.rows[card].get("effect"), mine.rows[card]["picture"]) == (None, "⚽")
    mine.post("/history", action="undo")
    assert mine.rows[card]["effect"] == "draw 3"
    mine.change("ugo", "kind", "tema")
    assert mine.rows["ugo"].keys() == {"id", "kind", "name_it", "name_en", "effect", "picture", "Note"}


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_a_card_is_finished_whatever_kind_it_becomes(client, game):
    mine, (first, *others) = Editing(client, game, "empty"), spec_of(game).card_editor.new_cards
    card = mine.add(kind=first)
    for kind in (*others, first):
        mine.change(card, "kind", kind)
        assert mine.rows[card]["kind"] == kind
        assert EditedSet(game, mine.history.sheet).problems_of(card) == []


def test_a_bad_upload_can_be_mended(client):
    mine = Editing(client, "oratorio", "empty")
    rows = [{"kind": "animatroe", "name_it": "Ugo", "picture": "🏠"}, {"kind": "gioco", "name_it": "Ugo"}]
    rows.append(
        {"id": "a b", "kind": "materiale", "name_it": "Colla", "type": "Creativo", "effect": "draw 1"}
    )
    mine.id = EditedSets(client.app.state.open_tables.store.engine, hashed(TOKENS[0])).add(
        "oratorio", "Bad", Sheet.from_dict({"name": "", "rows": rows}), {}
    )
    mine.address = f"/editor/oratorio/{mine.id}"
    cards = re.findall(r'class="holder" href="[^"]*/cards/([^"]*)"', client.get(mine.address).text)
    assert sorted(cards) == ["card-1", "card-2", "ugo"]
    assert all(client.get(f"{mine.address}/cards/{card}").status_code == 200 for card in cards)
    assert mine.change("ugo", "kind", "tema", was="animatroe").status_code == 200
    for card, line in (("ugo", "draw 1"), ("card-1", "draw 1"), ("card-2", "")):
        assert mine.change(card, "effect", line).status_code == 200
    assert "Da completare" not in client.get(mine.address).text


@pytest.mark.parametrize(
    ("column", "now", "reason"),
    [
        ("name_it", "x" * 121, "120"),
        ("bs", "-5", "numero intero"),
        ("cost", "9 Sportivo", "8 Materiali"),
        ("effect", "fly away", "non"),
        ("picture", "no such picture", "non è"),
        ("picture", "0" * 32 + ".jpg", "non"),
        ("id", "other", "non"),
        ("kind", "drago", "non"),
        ("Note", "mine now", "non"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(client, column, now, reason):
    mine = Editing(client, "oratorio", sheet=SMALL)
    refused = mine.change("ugo", column, now)
    assert (refused.status_code, mine.history.revision) == (400, 0)
    assert reason in refused.json()["reason"] and "fly" not in refused.text


def test_two_tabs_merge_other_cells_and_never_overwrite_one(client, database_url):
    mine = Editing(client, "barndomen", "standard")
    assert mine.change("torka", "halsa", "5", was="4").status_code == 200
    assert mine.change("torka", "kunskap", "7", was="2").status_code == 200
    assert mine.change("torka", "halsa", "5", was="4").status_code == 200
    lost = mine.change("torka", "halsa", "6", was="4")
    assert (lost.status_code, lost.json()["stored"], mine.history.revision) == (409, "5", 2)
    assert "Nell’altra scheda 5 Qui 6" in text_of(lost.json()["html"])

    for path, fields in (("/cards/torka/delete", {}), ("/history", {"action": "undo"})):
        assert "so nothing was done" in mine.post(path, revision=1, **fields).text
    assert mine.history.revision == 2
    mine.post("/cards/torka/delete")
    assert "eliminata" in mine.change("torka", "halsa", "6", was="5").json()["html"]
    mine.change("torka", "halsa", "6", was="5", bring_back=True)
    assert (mine.rows["torka"]["halsa"], mine.rows["torka"]["kunskap"]) == ("6", "7")


def test_two_versions_of_an_effect_are_shown_as_the_card_says_them(client):
    mine = Editing(client, "oratorio", "empty")
    lost = mine.change(mine.add(kind="imprevisto"), "effect", "draw 3", was="draw 2").json()["html"]
    assert "Pesca una carta. Qui Pesca 3 carte." in text_of(lost)


def test_a_copy_is_in_no_ready_deck_and_never_takes_a_deleted_card_s_id(client):
    deck = "deck: Estate"
    mine = Editing(client, "oratorio", sheet=[[*HEADER, deck], [*SMALL[1], "2"], [*SMALL[2], "48"]])
    first = mine.add(copy_of="ugo")
    assert (mine.rows[first]["name_en"], mine.rows[first]["attack_en"]) == ("Ugo (copy)", "Tiro")
    assert deck in mine.rows["ugo"] and deck not in mine.rows[first]
    mine.post(f"/cards/{first}/delete")
    assert mine.add(kind="animatore") != first


def test_photos_are_private_and_come_back_with_their_version(client, database_url):
    mine = Editing(client, "oratorio", "empty")
    assert "PNG" in mine.photograph("sportivo", b"no picture").json()["reason"]
    mine.photograph("sportivo", photo("red"))
    red, revision = f"/picture?of={mine.rows['sportivo']['picture']}", mine.history.revision
    assert Image.open(io.BytesIO(client.get(red).content)).width == 744
    assert "svg" in client.get(red, headers=bearer(TOKENS[1])).headers["content-type"]
    mine.photograph("sportivo", photo("blue"))
    kept_set(client, "oratorio", SMALL, replaces=mine.id)
    assert "Uploaded a new version" in client.get(f"{mine.address}/history").text
    mine.post("/history", to=revision)
    copy = Editing(client, "oratorio", mine.id)
    client.post(f"/cards/oratorio/{mine.id}/delete")
    assert red.endswith(copy.rows["sportivo"]["picture"])
    assert client.get(red).headers["content-type"] == "image/jpeg"


def test_only_its_owner_edits_a_set_and_a_reader_takes_a_copy(client):
    mine, reader = Editing(client, "oratorio", sheet=SMALL), bearer(TOKENS[1])
    for method, below in (
        ("GET", ""),
        ("POST", "/cards"),
        ("POST", "/cards/ugo/try"),
        ("DELETE", "/lab/report"),
    ):
        assert client.request(method, mine.address + below, headers=reader).status_code == 404
    assert (
        client.post("/editor", data={"game": "oratorio", "source": mine.id}, headers=reader).status_code
        == 404
    )
    shared = join(client, publish(client, f"/cards/oratorio/{mine.id}")).rpartition("/")[2]
    assert client.get(f"/editor/oratorio/{shared}").status_code == 404
    copy = client.post("/editor", data={"game": "oratorio", "source": shared})
    assert copy.url.path.startswith("/editor/") and "Ugo" in copy.text


def test_an_emoji_is_found_in_each_language(client):
    for language, words in (("en", "football"), ("sv", "fotboll"), ("it", "Pallone da calcio")):
        found = client.get("/editor/emoji", params={"words": words, "lang": language}).json()["html"]
        assert "⚽" in re.findall(r'value="(.+?)"', found)[:3]


def test_a_new_try_takes_the_place_of_the_last(client):
    mine = Editing(client, "barndomen", "empty")
    card = mine.add(kind="resource")
    first, second = (mine.post(f"/cards/{card}/try") for _ in range(2))
    assert "New card" in second.text and client.get(first.url.path).status_code == 404


@pytest.mark.slow
def test_an_answer_is_in_the_reader_s_language_and_goes_out_of_date(client, database_url, quick_lab):
    mine = Editing(client, "barndomen", "standard")
    assert "Bots played these 100 games" in mine.answer("card-torka")
    mine.change("torka", "name_it", "Arsura")
    assert "Hai fatto modifiche" not in (page := client.get(f"{mine.address}/cards/torka?lang=it").text)
    assert "margine di errore" in page
    assert "Hai fatto modifiche" in mine.change("torka", "halsa", "9").json()["html"]


@pytest.mark.slow
def test_the_report_measures_the_cards_and_a_suggestion_is_taken(client, quick_lab, monkeypatch):
    monkeypatch.setattr(spec_of("barndomen").card_editor.questions, "tuning_games", 20)
    sheet = exported("barndomen")
    pinned = {row[0]: {"pinned": "x"} for row in sheet[1:] if row[0] != "amina"}
    mine = Editing(client, "barndomen", sheet=edited(sheet, **pinned))
    assert "Drought" in mine.answer("report")
    assert "Take it" in mine.answer("tuning", aim="gentle")
    page = client.get(f"{mine.address}/balance").text
    card, column = (cell := re.search(r'name="cell" value="(.+?)"', page)[1]).split()
    before = mine.rows[card][column]
    assert "Taken" in mine.post("/balance", cell=cell).text and mine.rows[card][column] != before


@pytest.mark.slow
def test_a_small_set_s_report_names_its_ready_deck_and_blames_no_card(client, quick_lab):
    mine = Editing(client, "oratorio", sheet=[[*HEADER, "deck: Estate"], [*SMALL[1], "2"], [*SMALL[2], "48"]])
    report = mine.answer("report")
    assert "Estate" in report and "too small to compare" in report and "Ugo" not in report


def test_runs_are_limited_and_stopped(client, quick_lab, monkeypatch):
    stopped = threading.Semaphore(0)

    def endless(experiments):
        try:
            while True:
                experiments.run("", {})
        finally:
            stopped.release()

    monkeypatch.setattr(editor_lab, "task_for", lambda *_: lab_tasks.LabTask(endless, games=1))
    lab = Editing(client, "barndomen", "empty").address + "/lab/"
    answers = [client.post(f"{lab}{number}", json={}) for number in range(lab_runs.MOST_FOR_A_BROWSER + 1)]
    assert "<progress" in answers[-2].json()["html"] and "busy" in answers[-1].json()["reason"]
    eventually(lambda: "finishing other games" in client.get(f"{lab}1").text)
    assert "<progress" not in client.delete(f"{lab}0").json()["html"]
    assert stopped.acquire(timeout=60)


def test_a_game_with_no_editor_shows_no_way_to_it(client, monkeypatch):
    monkeypatch.setattr(spec_of("oratorio"), "card_editor", None)
    own = f"/cards/oratorio/{kept_set(client, 'oratorio', SMALL)}"
    assert [page for page in (own, "/cards/oratorio/standard") if "/editor" in client.get(page).text] == []
    assert client.get("/cards").text.count("Start with no cards") == 1
    assert "in the editor" not in upload(client, "oratorio", SMALL[::2]).text


def test_an_empty_set_s_export_can_be_uploaded_and_edited(client):
    workbook = client.get(f"/cards/barndomen/{Editing(client, 'barndomen', 'empty').id}/export.xlsx").content
    missing = upload(client, "barndomen", workbook, name="mine.xlsx").text
    preview = client.get(re.search(r'href="([^"]*/preview)"', missing)[1])
    kept = client.post(keep_address(preview)).url.path
    assert "The set has no cards yet" in client.get(kept.replace("/cards/", "/editor/")).text


def test_a_new_version_is_first_offered_the_place_of_its_own_set(client):
    mine, _other = (kept_set(client, "oratorio", SMALL, name=name) for name in ("Estate", "Inverno"))
    assert f'name="replaces" value="{mine}"' in client.get(f"/cards/oratorio/{mine}").text
    form = {"data": {"game": "oratorio", "replaces": mine}, "files": {"files": ("a.csv", as_csv(SMALL))}}
    preview = client.post("/cards", **form, headers={"Accept": "text/html"})
    assert "Replace Estate Keep as a new set Cancel" in text_of(preview.text)


def test_the_editor_tells_of_a_name_in_use_and_of_changes_to_publish(client):
    mine = Editing(client, "oratorio", sheet=SMALL)
    publish(client, f"/cards/oratorio/{mine.id}")
    assert "do not have yet" not in client.get(mine.address).text
    card = mine.add(kind="gioco")
    assert "do not have yet" in client.get(mine.address).text
    assert "ha questo nome" in mine.change(card, "name_it", "ugo").text
    assert "ha questo nome" not in mine.change(card, "name_it", "Ada").text
