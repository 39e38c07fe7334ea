import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

Persist = bundled("persist")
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
    assert [blow["writer"] for blow in table.game.characters[A]["blows"]] == [B, C, B, C]
    left = [[item.text for item in listing.items if not item.struck] for listing in table.match.view(A)[-2:]]
    assert left == [["t5"], ["e"]]
    assert table.move(A, "tell").move(B, "tell").move(C, "tell").game.ending == "smiling"


def test_a_full_table_may_fill_every_sheet():
    table = Sitting(Persist, 6, quick=True)
    blow = {"writer": B, "event": "e" * 1000, "response": "r" * 1000}
    blow |= dict.fromkeys(("talent_lost", "talent_used", "truth_lost"), "t" * 120)
    full = {seat: sheet | {"blows": [blow] * 4} for seat, sheet in table.game.characters.items()}
    assert len(table.arrange(characters=full, phase="telling", ending="smiling").match.view(A)) == 3 * 6


def test_a_crossed_out_talent_cannot_be_used(table):
    with pytest.raises(Refused, match="choose from b, c, d or e"):
        table.move(B, "inflict", talent="a").move(A, "respond", talent="a")


def test_limits_are_kept(table):
    with pytest.raises(Refused, match="“Fire” is off limits"):
        table.move(B, "inflict", event="A fire, at night.")
    assert "respond" in table.move(B, "inflict", event="Wren is fired.").moves(A)


def test_a_sheet_is_seen_only_by_its_owner_and_holder(table):
    assert ["Wren's truths" in str(table.match.view(seat)) for seat in (A, B, C, None)] == [True, True, False, False]


def test_a_leaver_hands_on_the_sheet_and_one_player_cannot_go_on(table):
    assert table.move(B, "leave").game.characters[A]["holder"] == C
    assert table.move(C, "leave").game.ending == "stopped"


def test_a_list_on_lines_keeps_its_commas():
    table = Sitting(Persist).move(A, "write_sheet", truths="1. kind, mostly\n2. b\n\n- c\nd\ne")
    assert table.game.characters[A]["truths"] == ["kind, mostly", "b", "c", "d", "e"]


@pytest.mark.parametrize(("talents", "why"), [("a; b; c; d", "not 4"), ("a; b; c; d; A!", "different")])
def test_a_sheet_needs_five_different_talents(talents, why):
    with pytest.raises(Refused, match=why):
        Sitting(Persist).move(A, "write_sheet", talents=talents)


def test_a_blow_is_kept_from_someone_who_had_the_sheet_only_before_it(table):
    for seat in EVERYONE:
        table.move(seat, "inflict", event=f"First, from {seat}.", talent="a")
    for seat in EVERYONE:
        table.move(seat, "respond", talent="e")
    table.move(C, "inflict", event="Second.", talent="b")
    known = {secret.words: set(secret.known_to) for secret in table.game.secrets()}
    assert (known[f"First, from {B}."], known["Second."]) == ({A, B, C}, {A, C})
