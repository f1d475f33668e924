import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludoteca import BadDeck
from ludoteca.games.oratorio.decks.codes import link_query, share_code
from ludoteca.games.oratorio.decks.lists import MOST_BAD_LINES, BadDeckList, deck_list, read_deck_list
from ludoteca.games.oratorio.decks.rules import MOST_CARDS
from ludoteca.games.oratorio.decks.sources import any_deck, read_deck, ready_decks
from ludoteca.locale import translator
from tests.games.oratorio.cards import animatore, small_set
from tests.games.oratorio.random_games import REAL
from tests.sheets.saving import as_xlsx, workbook

QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=250)
PIECES = [*"0123 x#/=,;:\t\"'()[]-.*|\n\r\0", "Sara", "Deck", "Animatori", "card-0", "OR1", "Count", "Name"]
LOOKS_LIKE_A_LIST = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def read(text, cards=REAL):
    return read_deck_list(text, cards, "deck.txt")


def named(*names):
    return small_set(**{f"card-{place}": animatore() | {"name_en": name} for place, name in enumerate(names)})


def test_a_line_with_no_count_is_one_copy_of_the_whole_name():
    assert read("Torneo di Calcetto\nUn, Due, Tre, Stella!") == {
        "torneo-di-calcetto": 1,
        "un-due-tre-stella": 1,
    }


def test_a_name_is_found_in_any_language_and_spelling():
    text = "# Mine\n2 BAR DELL’ORATORIO\n1x  club cafe\n3\u00a0Caffe\u0300 Doppio\n"
    text += "\n0 Giorgio\n1 fotbollsturnering"
    assert read(text) == {"bar-dell-oratorio": 3, "caffe-doppio": 3, "torneo-di-calcetto": 1}


@pytest.mark.parametrize(
    "form",
    [
        *("3 @", "3x @", "3 x @", "3X@", "3× @", "x3 @", "3 st @", "3 - @", "03 @", "2 @\r\n@", "\ufeff3 @"),
        *("@ x3", "@ X 3", "@ ×3", "@ 3x", "@ (3)", "@ [x3]", "@: 3", "@ - 3", "@ 3"),
        *("- 3 @", "* @ x3", "•3 @", "1. 3 @", "- [x] 3 @", "- @\n- @\n- @"),
        *("3 @ # the best", "3 @#1", "@ x3 // 2 Sara", "// 1 Sara\n#1 Sara\n3 @", "---\n3 @\n===="),
        *("3\t@", "@\t3", "3;@", "@;3", "3,@", "@,3", '"3","@"', '3, "@"', "| 3 | @ |", '"3 @"', "3 @;;\n;;"),
        *("3.0 @", "3,0 @", "3,0;@", '"3,0","@"', "@\t3.00", ";3;@;", "3;@;Gioco", "3;@;# good"),
        *("sep=;\nAntal;Namn\n3;@", 'Card,Notes,Qty\n"@",keep 2,3', "Quantità\tCarta\n3\t@\n3\tTotale"),
        *("Count,Name\n3,@", '"# Mine, really";\n3;@', "Count Name\n3 @"),
        *(
            "Our deck for June\nVersion 2\n\nNr;Namn;Antal\n1;@;3",
            "```csv\n3 **@**\n```",
            "|Qty|Card|\n|:-|-|\n|3|@|",
        ),
    ],
)
@pytest.mark.parametrize("card_id", ["giorgio", "un-due-tre-stella"])
def test_every_way_to_write_a_count_reads_the_same(form, card_id):
    assert read(form.replace("@", REAL.by_id[card_id].name.get("it"))) == {card_id: 3}


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "Animatori",
            "ANIMATORI (20)",
            "Giochi:",
            "[Luoghi]",
            "Deck",
            "Totale: 50",
            "== Temi ==",
            "**Boss**",
        ),
        *("Materiali - 13", "Händelser (5 kort)", "Events;", "50 cards", "Summa\t50", "Deck: The best"),
        *("Imprevisti (5) # for now", "Total: 48/50", "Totale;50,0"),
    ],
)
def test_a_heading_is_passed_over(heading):
    assert read(f"{heading}\n2 Sara") == {"sara": 2}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("3 Giorgo", r'No card is called "Giorgo". Did you mean "Giorgio"\?'),
        *(
            (line, 'Did you mean "Giorgio"')
            for line in ("Giorgo:", "[Giorgo]", "Giorgo (3)", "3;Giorgo # ok")
        ),
        *((line, "No card is called") for line in ("3 Giorgio, 2 Sara", "3;Giorgio;Sra", "2 Sara x3")),
        *((line, "No card is called") for line in ("12 Materiali", "Animatori: 3 Sara", "x" * 5000)),
        *((line, "No card is called") for line in ("#REF!;Sara", "Sara;#N/A")),
        ("7;", "no card's name"),
        ("Our summer plan", "start it with #"),
        *(
            (f"{count} Sara", "not a number of copies")
            for count in ("-1", "1.5", "2,5", "1,000", "201", "1e9")
        ),
        *((line, "not a number of copies") for line in ("2. Sara", "Sara x-2", "Sara;1/2", "Sara -1")),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_line_is_refused_with_its_row_and_cause(line, complaint):
    with pytest.raises(BadDeck, match=f"deck.txt, row 3: .*{complaint}"):
        read(f"1 Leo\n\n{line}")


@pytest.mark.parametrize("row", ["Leo,", "Leo,2,5", "Leo,#DIV/0!"])
def test_under_a_header_a_doubtful_count_is_refused(row):
    with pytest.raises(BadDeck, match=r"row 3: .* not a number of copies"):
        read(f"Name,Count\nSara,2\n{row}")


@pytest.mark.parametrize(
    "text", ["Giorgo\nName,Count\nSara,2", "2 Leo\nPlan\nName,Count", "Name,Count\nPlan"]
)
def test_only_what_is_above_a_header_and_like_no_card_passes_as_a_title(text):
    with pytest.raises(BadDeck, match="No card is called"):
        read(text)


@pytest.mark.parametrize(
    ("names", "line", "complaint"),
    [
        (["Helper"], "2 Helper", "Use an id: card-0, helper"),
        (["Amici", "3 Amici"], "3 Amici", 'Write "3 card-0" or "1 card-1"'),
        (["Room", "Room (2)"], "Room (2)", "two ways"),
        (["Deck"], "Deck", 'Write "1 card-0" or "# Deck"'),
        (["Room", "Room 1"], "Room 2", "No card is called"),
        (["Fan", "Fan #1"], "2 Fan #2", "No card is called"),
        (["Boss 12"], "Boss 13", 'Did you mean "Boss 12"'),
        (["Ledaren"], "Ledare", 'Did you mean "Ledaren"'),
    ],
)
def test_a_line_that_could_mean_two_things_is_refused(names, line, complaint):
    with pytest.raises(BadDeck, match=complaint):
        read(line, named(*names))


def test_names_that_look_like_something_else_are_still_names():
    cards = named("#1 Fan", "=Sum", "007", "Pero", "Però")
    deck = read("#1 Fan\n2;'=Sum\n3 007\nPero\n2 Però", cards)
    assert list(deck.values()) == [1, 2, 3, 1, 2]


def test_all_bad_lines_are_reported_at_once_and_in_the_readers_language():
    with pytest.raises(BadDeckList) as refusal:
        read("3 Giorgo\n2 Sara\n-1 Leo")
    assert refusal.value.deck == {"sara": 2}
    assert [str(line)[:15] for line in refusal.value.lines] == ["deck.txt, row 1", "deck.txt, row 3"]
    assert "rad 1: Inget kort heter ”Giorgo”. Menade du" in translator("sv").say(refusal.value.reason)


def test_the_report_on_junk_is_bounded():
    with pytest.raises(BadDeckList) as refusal:
        read("junk\n" * 1000)
    assert len(refusal.value.lines) == MOST_BAD_LINES + 1
    assert "were not checked" in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("x" * 100_001, "too large"), ("Deck\n" * 2001, "2000 lines"), ("150 Sara\n51 Leo", "201 cards")],
    ids=["size", "lines", "cards"],
)
def test_the_limits_are_held(text, complaint):
    with pytest.raises(BadDeck, match=complaint):
        read(text)


def test_a_list_is_written_by_kind_in_the_chosen_language():
    deck = {"bar-dell-oratorio": 1, "sara": 2, "leo": 0}
    assert deck_list(deck, REAL) == "2 Sara\n1 Bar dell'Oratorio\n"
    assert deck_list(deck, REAL, "en", "Mine\n3 Leo") == "# Mine 3 Leo\n2 Sara\n1 Club Café\n"


@pytest.mark.parametrize("language", ["en", "sv", "it"])
def test_the_ready_decks_read_back(language):
    for deck in ready_decks(REAL).values():
        assert read(deck_list(deck, REAL, language)) == deck


@QUICK
@given(
    st.lists((LOOKS_LIKE_A_LIST | st.text(max_size=8)).filter(str.strip), min_size=1, max_size=4),
    st.integers(1, 3),
    LOOKS_LIKE_A_LIST,
)
@pytest.mark.slow
def test_a_list_reads_back_whatever_the_cards_are_called(names, count, title):
    names = [*names, f"{count} {names[0]}", f"{names[0]} x{count}", f"{count} card-0", f"# {title}"]
    cards, deck = named(*names), {f"card-{place}": count for place in range(len(names))}
    assert read_deck(deck_list(deck, cards, "en", title), cards, "deck.txt") == deck


@QUICK
@given(LOOKS_LIKE_A_LIST | st.text(st.characters()))
def test_any_text_gives_a_deck_or_a_clear_error(text):
    try:
        deck = read_deck(text, REAL, "deck.txt")
    except BadDeck as error:
        assert translator("it").say(error.reason)
    else:
        assert all(card_id in REAL.by_id and 0 < count <= MOST_CARDS for card_id, count in deck.items())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
@pytest.mark.parametrize(
    "text", ["3 Leaders’ Meeting", "3\u00a0Sara", "3 – Leo", "3 CAFFÈ DOPPIO", "3 Fröken Lidia\r\n2 Sportivo"]
)
def test_a_very_short_file_reads_in_every_encoding(tmp_path, text, encoding):
    (tmp_path / "deck.txt").write_bytes(text.encode(encoding))
    assert any_deck(tmp_path / "deck.txt", REAL) == read(text)


def test_a_workbook_is_a_deck_list_whose_rows_keep_their_numbers(tmp_path):
    lines = [["My deck"], [], ["Namn", "Antal"], ["Un, Due, Tre, Stella!", 2], ["Sara", 3]]
    (tmp_path / "deck.xlsx").write_bytes(as_xlsx(workbook(Deck=lines)))
    assert any_deck(tmp_path / "deck.xlsx", REAL) == {"un-due-tre-stella": 2, "sara": 3}
    (tmp_path / "deck.xlsx").write_bytes(as_xlsx(workbook(Deck=[*lines, ["Sarra", 1]])))
    with pytest.raises(BadDeck, match="row 6"):
        any_deck(tmp_path / "deck.xlsx", REAL)


@pytest.mark.parametrize(
    "message",
    [
        "Look at my deck: {link}",
        "Sara is best!\n<{link}>\nSee you at 3",
        "({link}).",
        "Min kod är {code}, testa!",
    ],
)
def test_a_link_or_a_code_is_found_among_other_words(message):
    code = share_code({"sara": 2}, REAL)
    text = message.format(code=code, link=f"http://example.org/decks/shared/{code}?name=Le+Volpi")
    assert read_deck(text, REAL, "pasted") == {"sara": 2}
    assert link_query(text) == ({"name": "Le Volpi"} if "{link}" in message else {})
    assert read_deck(f"# From {text.splitlines()[-1]}\nGiorgio", REAL, "pasted") == {"giorgio": 1}
