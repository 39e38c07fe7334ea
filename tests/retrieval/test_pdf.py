"""A PDF reads as it looks."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.library.files import FileMistake
from narrator.retrieval import pdf as reader
from support.documents import at, down, pdf

LEFT = ["Whoever lights the lamp may", "ask one more question of", "the ferryman."]
RIGHT = ["A broken oar ends the", "crossing at once, and all", "must swim."]


def read(*pages, **encryption):
    return reader.read_pdf(Path("a.pdf"), pdf(*pages, **encryption), 1000)


def grid(*rows, y=100):
    return [at(50 + 90 * x, y + 17 * row, cell) for row, cells in enumerate(rows) for x, cell in enumerate(cells)]


def rows_of(text):
    lines = (line for line in text.splitlines() if line.startswith("|") and "---" not in line)
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


@pytest.mark.parametrize(
    ("drawn", "text"),
    [
        ([at(50, 100, "1½ miles, 10² feet")], "1½ miles, 10² feet"),
        ([at(50, 100, "15"), at(64.4, 96, "1", 10), at(70.4, 100, " coins")], "15¹ coins"),
        ([at(50, 100, "5"), at(57.2, 96, "12", 8)], "5¹²"),
        ([at(50, 100, "3"), at(57.2, 96, "rd", 8)], "3rd"),
        ([at(50, 100, "H"), at(57.2, 103, "2", 8), at(62, 100, "O")], "H₂O"),
        (["BT /F1 12 Tf 50 700 Td (10) Tj 4 Ts (2) Tj ET"], "10²"),
        ([at(x, 100, "15 coins") for x in (50, 50.3)], "15 coins"),
        ([at(50, 100, "Roll"), at(82, 100, "two"), at(107, 100, "dice")], "Roll two dice"),
        ([at(50, 128, "O", 48), *down(80, 100, "nce upon", "a time", "it rained.")], "Once upon\na time\nit rained."),
        (["BT /F1 12 Tf 0 1 -1 0 100 100 Tm (On its side) Tj ET"], "On its side"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_no_number_or_word_is_changed(drawn, text):
    assert read(drawn) == text


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["a two-", "handed axe"], "a two-handed axe"),
        (["the bis-", "cuits"], "the biscuits"),
        (["10-", "20 feet"], "10-20 feet"),
        (["then re-", "sign it"], "then re-sign it"),
        (["Jevallik, or Jeval-", "lik"], "Jevallik, or Jevallik"),
        (["a rain-bow, a rain-", "bow"], "a rain-bow, a rain-bow"),
    ],
)
def test_a_hyphen_goes_only_from_a_word_known_to_have_none(lines, text):
    assert read(down(50, 100, *lines)) == text


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (0, 3, 1, 4, 2, 5), (3, 4, 5, 0, 1, 2)])
def test_columns_are_read_in_turn_however_they_are_drawn(order):
    columns = [*down(50, 130, *LEFT), *down(320, 130, *RIGHT)]
    page = [
        at(50, 100, "Crossing", 18),
        *(columns[place] for place in order),
        at(50, 200, "End", 18),
        at(50, 220, "Go."),
    ]
    assert read(page) == "\n\n".join(["# Crossing", "\n".join(LEFT + RIGHT), "# End", "Go."])


def test_an_empty_cell_keeps_its_place_even_overleaf():
    first = [["Name", "Cost", "Weight"], ["Club", "", "4"], ["", "", "5"], ["Long sword", "15", ""]]
    second = [["Sling", "", "1"]]
    feet = [[at(250, 820, f"Page {number}", 9)] for number in (1, 2)]
    assert rows_of(read([*grid(*first), *feet[0]], [*grid(*second, y=90), *feet[1]])) == first + second


def test_a_cell_of_several_lines_is_one_cell():
    page = [at(50, 107, "1"), *down(90, 100, *LEFT[:2]), at(50, 132, "2"), *down(90, 132, *RIGHT[1:])]
    assert rows_of(read(page)) == [["1", " ".join(LEFT[:2])], ["2", " ".join(RIGHT[1:])]]


def test_a_centred_head_stands_over_its_column():
    page = [at(100, 100, "Name"), at(300, 100, "Cost"), at(50, 117, "Axe"), at(220, 117, "6")]
    assert rows_of(read(page)) == [["Name", "Cost"], ["Axe", "6"]]


def test_a_secret_ends_at_the_next_heading_in_type_as_large(index):
    lines = [
        ("Twist {for=gm}", 18),
        ("More", 14),
        ("The butler is a wolf.", 12),
        ("Hats", 18),
        ("Bring one or two.", 12),
    ]
    data = pdf([at(50, 100 + 40 * place, *line) for place, line in enumerate(lines)])
    index.add_upload("House.PDF", data, "binary-trinity")
    found = index.search("binary-trinity", "butler", k=50)
    assert [(each.heading, each.text) for each in found if each.source == "House.PDF"] == [("Hats", lines[-1][0])]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 8), st.integers(0, 12)), min_size=1, max_size=30, unique=True), st.randoms())
def test_whatever_the_layout_every_word_is_read_once(places, random):
    texts = [random.choice(["ox", "7", "an ox and a big yak", "Title"]) for _ in places]
    drawn = [
        at(20 + 210 * x, 100 + 13 * y, text, random.choice([12, 12, 16]))
        for (x, y), text in zip(places, texts, strict=True)
    ]
    assert Counter(filter(str.isalnum, read(drawn).split())) == Counter(" ".join(texts).split())


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_one_that_needs_no_password_opens(algorithm):
    assert read([at(50, 100, "Hello")], user_password="", owner_password="x", algorithm=algorithm) == "Hello"


@pytest.mark.parametrize(
    ("pages", "encryption", "message"),
    [
        ([[]], {}, "run OCR"),
        ([[at(50, 100, "Hello")]], {"user_password": "x"}, "locked"),
        ([[at(50, 100, "Hello")]] * 3, {}, "more than 2 pages"),
        ([[at(50, 100, "Hello" * 150)]] * 2, {}, "too much text"),
    ],
)
def test_one_that_cannot_be_used_says_why(monkeypatch, pages, encryption, message):
    monkeypatch.setattr(reader, "MAX_PAGES", 2)
    with pytest.raises(FileMistake, match=message):
        read(*pages, **encryption)


def test_one_that_is_cut_short_is_called_damaged():
    with pytest.raises(FileMistake, match="damaged"):
        reader.read_pdf(Path("a.pdf"), pdf([at(50, 100, "Hello")])[:200], 1000)
