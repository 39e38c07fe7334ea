import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

SmallSpaces = bundled("small-spaces")

WREN, OTTO = "settler-1", "settler-2"


def moved_in():
    home = Sitting(SmallSpaces)
    while home.game.phase == "moving_in":
        home.move(home.match.due[0], "answer")
    return home


def test_a_card_holds_one_word():
    with pytest.raises(Refused, match="at most 1 word"):
        moved_in().move(WREN, "write_cards", complication="a slow leak")


def test_every_card_is_played_once_over_weeks_and_then_months():
    home = moved_in().move(WREN, "write_cards", complication="leak", emotion="joy")
    home.move(OTTO, "write_cards", complication="mould", emotion="joy")
    themes, headings = [], []
    for seat in (WREN, OTTO) * 2:
        themes.append(home.game.theme)
        headings += [event.text for event in home.events("scene")]
        home.move(seat, "frame", present=[])
    assert sorted(themes) == ["joy", "joy", "leak", "mould"]
    assert (headings, home.game.ending) == (["Week 1", "Week 2", "Month 2", "Month 3"], "settled")


def test_only_those_brought_into_a_scene_answer_it():
    home = Sitting(SmallSpaces, 3, quick=True).move(WREN, "frame", present=["settler-3"])
    assert home.match.due == ["settler-3"]
    assert home.move("settler-3", "join_in").match.due == [OTTO]
