import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

PastYourBedtime = bundled("past-your-bedtime")


@pytest.fixture
def bed():
    bed = Sitting(PastYourBedtime).move("child", "share_points", stats={"imagination": 9, "safety": 1})
    return bed.move("child", "choose_setting").move("parent", "Begin the story")


def test_a_whole_bedtime(bed):
    bed.move("child", "Interrupt with safety").move("parent", "tell").move("child", "stir", too="boring")
    assert (bed.game.sleepy, bed.game.awake, bed.game.stats["safety"]) == (0, 1, 0)
    for sleepy in range(1, 7):
        assert bed.move("parent", "tell").move("child", "Interrupt with imagination").game.sleepy == sleepy
    assert (bed.moves("child"), bed.game.stats["imagination"]) == ([], 3)
    bed.move("parent", "finish")
    assert (bed.game.ending, bed.game.winners) == ("asleep", ["child", "parent"])


def test_exactly_ten_points_are_shared():
    with pytest.raises(Refused, match="exactly 10"):
        Sitting(PastYourBedtime).move("child", "share_points", stats={"safety": 11})


def test_an_empty_stat_cannot_interrupt(bed):
    with pytest.raises(Refused, match="cannot make the move"):
        bed.move("child", "Interrupt with adventure")


def test_the_child_may_interrupt_a_parent_who_hesitates(bed):
    assert bed.move("child", "listen").move("child", "interrupt").game.sleepy == 1


def test_each_part_stirs_the_child_once_at_most(bed):
    bed.move("child", "interrupt").move("parent", "stir")
    assert "stir" not in bed.moves("parent") + bed.moves("child")


def test_four_awake_ends_bedtime_and_sleepy_never_goes_below_zero(bed):
    for _ in range(3):
        bed.move("child", "stir").move("parent", "tell")
    bed.move("child", "stir")
    assert (bed.game.ending, bed.game.sleepy, bed.game.winners) == ("awake", 0, [])


def test_the_setting_stays_in_sight(bed):
    assert bed.game.setting in str(bed.match.view("parent")[2])
