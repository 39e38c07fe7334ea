from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.library.pages import Section
from narrator.retrieval.passages import MAX_WORDS, cut, windows
from narrator.retrieval.secrecy import sections_of_text

pieces = st.sampled_from(["roll ", "Done. ", "\n", "\n\n", "\n- ", "\n1. ", "“No!” ", "é\u00a0", "word " * 70])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(pieces, max_size=40).map("".join))
def test_cutting_keeps_every_word_in_order_and_within_the_limit(text):
    parts = cut(Section(heading="Rules", text=text, roles=("mole",)))
    assert [word for part in parts for word in part.text.split()] == text.split()
    assert all(0 < len(part.text.split()) <= MAX_WORDS and part.roles == ("mole",) for part in parts)
    assert " ".join(windows(text)).split() == text.split()


def test_a_long_section_is_cut_evenly_between_sentences():
    parts = cut(Section(heading="Rules", text="Roll the dice and pass them to your left now. " * 14))
    assert [len(part.text.split()) for part in parts] == [70, 70]


def test_titles_in_plain_text_become_headings():
    text = "Read this first.\n\nSetting Up\nDeal five cards.\nKeep one\n-----\nScoring:\n\nHearts count double."
    assert [(section.heading, section.text) for section in sections_of_text(Path("notes.txt"), text)] == [
        ("notes", "Read this first."),
        ("Setting Up", "Deal five cards.\nKeep one"),
        ("Scoring", "Hearts count double."),
    ]


def test_markdown_run_onto_one_line_loses_no_text():
    sections = sections_of_text(Path("notes.md"), "# Duel A quick game. ## Setting up Deal five. ### Ties Toss a coin.")
    assert [section.text for section in sections] == [
        "Duel A quick game.",
        "Setting up Deal five.",
        "Ties Toss a coin.",
    ]


@pytest.mark.parametrize(
    "sentence",
    ["城墙又冷又湿，远处传来钟声。", "「サイコロを二つ振って、出た目を足します。」", "ผู้เล่นแต่ละคนทอยลูกเต๋าสองลูก "],
)
def test_writing_without_spaces_is_cut_to_the_usual_size(sentence):
    parts = [part.text for part in cut(Section(heading="Rules", text=sentence * 200))]
    assert "".join(parts).replace(" ", "") == sentence.strip() * 200
    assert 100 < max(map(len, parts)) < 700
    assert " " in sentence or all(part.endswith(sentence) for part in parts)


def test_so_is_writing_with_no_stops_either():
    assert [len(part.text) for part in cut(Section(heading="Rules", text="龍" * 300))] == [120, 120, 60]
