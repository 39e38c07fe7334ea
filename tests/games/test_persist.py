import pytest

from narrator.core import Refused
from narrator.games.persist import Persist
from narrator.games.persist.sheets import five
from support.sitting import Sitting

A, B, C = EVERYONE = ("player-1", "player-2", "player-3")


@pytest.fixture
def table():
    table = Sitting(Persist, 3)
    for seat in EVERYONE:
        table.move(seat, "write_sheet", truths="t1, t2, t3, t4, t5", talents="a; b; c; d; e")
    for seat in EVERYONE:
        table.move(seat, "introduce")
    return table.move(B, "forbid", topic="Fire").move(A, "ready").move(B, "ready").move(C, "ready")


def test_a_whole_game(table):
    for number, talent in enumerate("abcd", 1):
        for seat in EVERYONE:
            table.move(seat, "inflict", talent=talent)
        for seat in EVERYONE:
            table.move(seat, "respond", talent="e", truth=f"t{number}")
    wren = table.game.characters[A]
    assert ([blow.writer for blow in wren.blows], wren.talents_left, wren.truths_left) == ([B, C, B, C], ["e"], ["t5"])
    assert table.move(A, "tell").move(B, "tell").move(C, "tell").game.ending == "smiling"


def test_a_crossed_out_talent_cannot_be_used(table):
    with pytest.raises(Refused, match="choose from b, c, d or e"):
        table.move(B, "inflict", talent="a").move(A, "respond", talent="a")


def test_limits_are_kept(table):
    with pytest.raises(Refused, match="“Fire” is off limits"):
        table.move(B, "inflict", event="A fire, at night.")
    assert table.move(B, "inflict", event="Wren is fired.").game.characters[A].reeling


def test_a_sheet_is_seen_only_by_its_owner_and_holder(table):
    assert ["Wren's truths" in str(table.match.view(seat)) for seat in (A, B, C, None)] == [True, True, False, False]


def test_a_leaver_hands_on_the_sheet_and_one_player_cannot_go_on(table):
    assert table.move(B, "leave").game.characters[A].holder == C
    assert table.move(C, "leave").game.ending == "stopped"


def test_a_list_on_lines_keeps_its_commas():
    assert five("1. kind, mostly\n2. b\n\n- c\nd\ne") == ["kind, mostly", "b", "c", "d", "e"]


@pytest.mark.parametrize(("talents", "why"), [("a; b; c; d", "not 4"), ("a; b; c; d; A!", "different")])
def test_a_sheet_needs_five_different_talents(talents, why):
    with pytest.raises(Refused, match=why):
        Sitting(Persist).move(A, "write_sheet", talents=talents)
