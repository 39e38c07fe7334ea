"""What is put to the judge about a line, and what its yes does to the stage."""

import pytest

from support.directing import names, written


def yard():
    reading = {"goal": "find the ledger", "threat": "Rook", "people": ["Vera"], "place": "the yard"}
    notes, hero = "Vera sleeps late. The mill is shut.", "A clerk with a lantern and a spare tire."
    return written("I must find the ledger before Rook does.", notes, hero, places=["the mill"], **reading)


def asked(line, **moment):
    tell = yard()
    tell(line, **moment or {"outcome": "success"})
    return [tuple(doubt) for doubt in tell.doubts if doubt.question != "goal"]


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("I roll the spare tire under the wheels.", ("parting", "a spare tire")),
        ("I unscrew a fuse.", ("taking", "a fuse")),
        ("I turn the mill upside down.", ("arrival", "the mill")),
        ("I wonder aloud about Vera.", ("meeting", "Vera")),
        ("I think about Rook.", ("meeting", "Rook")),
    ],
)
def test_what_a_line_names_is_asked_about(line, doubt):
    assert asked(line) == [doubt]


@pytest.mark.parametrize(
    "line",
    [
        "I throw away the lantern.",
        "I signal with my lantern.",
        "I walk to the mill.",
        "I hug Vera.",
        "“Vera has the lantern, at the mill.”",
    ],
)
def test_nothing_is_asked_that_the_wording_settles(line):
    assert asked(line) == []


def test_nothing_is_asked_of_a_failure_or_an_ai_players_deed():
    line = "I roll the spare tire under the wheels."
    assert asked(line, outcome="failure") == asked(line, outcome="success", is_a_sidekicks=True) == []


def test_what_the_judge_upholds_is_on_the_stage_at_once():
    tell = yard()
    upheld = [("arrival", "the mill"), ("meeting", "Vera"), ("parting", "a spare tire"), ("taking", "a fuse")]
    tell("Done in a moment.", outcome="success", then="twist", upheld=upheld)
    stage = tell.stage
    assert (stage.place.name, names(stage.present)) == ("the mill", ["Vera"])
    assert names(stage.all("thing")) == ["a lantern", "a fuse"]
