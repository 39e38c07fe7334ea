"""Every message, widget and field is drawn, and whatever it holds stays text."""

import html
from itertools import combinations
from typing import get_args, get_type_hints

import pytest

from narrator.core import Allocation, Choice, Choices, Line, Number, Place, Text, Widget, pieces, widgets
from narrator.core.chance import Seeded
from narrator.core.dice import Dice
from narrator.core.events import Chip
from narrator.core.log import Source
from narrator.llm.adjustable import Trial
from narrator.llm.client.listing import Listed
from narrator.table import Message
from narrator.table.state.traces import Exchange
from narrator.ui.labels import labels
from narrator.ui.markup import _TEMPLATES, render

TRAP = "<img src=x> \"' onload=x"
ITEMS = [widgets.Item(TRAP, TRAP, struck=True), widgets.Item(TRAP, current=True)]
WIDGETS = [
    widgets.Sheet(TRAP, {TRAP: TRAP, "Might": 2}),
    widgets.Track(TRAP, 2, 5),
    widgets.Track(TRAP, 2, 500),
    widgets.Pieces(TRAP, [*pieces.tokens([TRAP]), *pieces.dice([7], 20), *pieces.backs(), *pieces.coins([True])], TRAP),
    *(widgets.Listing(TRAP, ITEMS, look) for look in ("list", "document", "playlist")),
    widgets.Letters(TRAP, TRAP),
    widgets.Map(TRAP, 4, 3, [widgets.Mark(TRAP, [(0, 0), (3, 2)]), widgets.Mark(TRAP, [(1, 1)], "pencil")]),
    widgets.Feed(TRAP, [widgets.Post(TRAP, TRAP, TRAP, poll={TRAP: 0})]),
    widgets.Countdown(TRAP, 60),
]
FIELDS = [
    Choice(TRAP, [TRAP, "b"]),
    Choice(TRAP, [f"{TRAP} {number}" for number in range(30)]),
    Choices(TRAP, {TRAP: TRAP}, 0, 1),
    Number(TRAP, 1, 3),
    Allocation(TRAP, [TRAP, "b"], 5),
    Line(TRAP, [TRAP]),
    Text(TRAP, [TRAP]),
    Place(TRAP, 4, 3),
]


def assert_is_text(drawn):
    assert TRAP in html.unescape(drawn)
    assert "<img" not in drawn
    assert "' onload" not in drawn


@pytest.mark.parametrize("kind", sorted(set(get_args(get_type_hints(Message)["kind"])) - {"struck"}))
def test_a_message(kind):
    words = dict.fromkeys(("text", "name", "asked", "stand_in", "problem", "edited_by"), TRAP)
    chip = Chip(pieces=tuple(pieces.tokens([TRAP])), result=TRAP) if kind == "chip" else None
    sources = (Source(heading=TRAP, text=TRAP),)
    message = Message(id=1, kind=kind, chip=chip, private_to=(TRAP, TRAP), sources=sources, tellings=2, **words)
    assert_is_text(render("passage", messages=[message], has_a_say=True))


def test_the_dialogs_about_a_message_and_what_a_server_says():
    message = Message(id=1, kind="narration", text=TRAP, name=TRAP, sources=(Source(heading=TRAP, text=TRAP),))
    exchange = Exchange(told=[(TRAP, TRAP)], prompt_tokens=1, written_tokens=1, estimated=True, seconds=1)
    about = {"panel": "any", "it": message, "screen": {"me": {"host": True}, "can_undo": True}}
    assert_is_text(render("passage_tools", **about))
    assert_is_text(render("behind", **about, exchanges=[exchange], objection=TRAP))
    assert_is_text(render("old_line", **about, messages=[message]))
    assert_is_text(render("model_list", models=[Listed(TRAP)]))
    assert_is_text(render("trial", trial=Trial(False, TRAP)))


def test_every_widget():
    assert set(map(type, WIDGETS)) == set(get_args(Widget))
    for widget in WIDGETS:
        assert_is_text(_TEMPLATES.get_template("widgets.html").module.widget(widget))


def test_every_field():
    for field in FIELDS:
        assert_is_text(_TEMPLATES.get_template("fields.html").module.field(TRAP, field, WIDGETS))


def test_a_rules_page_has_markdown_but_no_html_or_images():
    drawn = _TEMPLATES.filters["markdown"]("**Roll** <script>x</script> ![a](/trap) [b](javascript:x)")
    assert "<strong>Roll</strong>" in drawn
    assert not [each for each in ("<script", "<img", 'href="javascript') if each in drawn]


def test_names_on_a_map_keep_apart_and_inside_it():
    places = {"The swimming hole": (0, 0), "The library": (1, 0), "The old cinema": (11, 8), "The bakery": (11, 8)}
    placed = labels([widgets.Mark(name, [point]) for name, point in places.items()], 12, 9)
    assert [label.text for label in placed] == list(places)
    assert not any(one.overlaps(other) for one, other in combinations(placed, 2))
    assert all(abs(label.x - 6) + label.width / 2 <= 6.001 and 0 < label.y < 9 for label in placed)


def test_a_dropped_die_is_crossed_out_and_labelled():
    chip = Dice.parse("2d20kh1").roll(Seeded(seed=1, fixed=["4", "17"]))
    drawn = render("passage", messages=[Message(id=1, kind="chip", chip=chip)], has_a_say=True)
    assert (drawn.count("<line "), drawn.count('aria-label="4 on a d20 (dropped)"')) == (1, 1)


@pytest.mark.parametrize(("text", "cites"), [("", False), ("A bell rings.", True)])
def test_a_plain_sentence_alone_drew_on_nothing(text, cites):
    sources = (Source(heading="Bells", text="They ring."),)
    message = Message(id=1, kind="narration", text=text, stand_in="It works.", sources=sources)
    assert ("Drew on" in render("passage", messages=[message], has_a_say=True)) == cites
