from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

EverythingIGave = bundled("everything-i-gave-i-gave-for-you")

BOONS, FLAWS = ["Wit", "Grit", "Faith", "Luck"], ["Pride", "Rage", "Debt", "Fear"]


@pytest.fixture
def home():
    home = Sitting(EverythingIGave)
    for boon in BOONS:
        home.move("parent", "name_boon", boon=boon)
    for flaw in FLAWS:
        home.move("parent", "name_flaw", flaw=flaw)
    return home.move("parent", "hold", name="Kit")


def struggle(home, *dice):
    return home.move("parent", "face").move("parent", "roll", boon="none", flaw="none", fixed=dice)


def test_a_whole_childhood(home):
    trouble = home.game.trouble
    struggle(home, 2, 3).move("parent", "pass_on", flaw="Rage")
    assert home.game.trouble != trouble
    for lost, gift in zip(BOONS, ["Wit", "Music", "Faith", "Peace"], strict=True):
        struggle(home, 4, 4).move("parent", "give", lost=lost, gift=gift)
    assert (home.game.parent["boons"], home.game.parent["flaws"]) == ([], FLAWS)
    assert (home.game.child["boons"], home.game.child["flaws"]) == (["Wit", "Music", "Faith", "Peace"], ["Rage"])
    assert home.move("parent", "let_go").game.ending == "done"


@pytest.mark.parametrize(
    ("boon", "flaw", "chance"),
    [("none", "none", "3/4"), ("Wit", "none", "29/30"), ("none", "Rage", "29/72"), ("Wit", "Rage", "197/240")],
)
def test_the_odds(home, boon, flaw, chance):
    found = home.move("parent", "face").odds("parent", "roll", lambda game, _: game.phase, boon=boon, flaw=flaw)
    assert found["giving"] == Fraction(chance)


def test_a_flaw_of_their_own_comes_only_after_all_of_yours(home):
    for flaw in FLAWS:
        with pytest.raises(Refused):
            struggle(home, 1, 6).move("parent", "pass_on", flaw="Vanity")
        home.move("parent", "pass_on", flaw=flaw)
    with pytest.raises(Refused, match="nothing new"):
        struggle(home, 1, 6).move("parent", "pass_on", flaw="pride")
    assert home.move("parent", "pass_on", flaw="Vanity").game.child["flaws"] == [*FLAWS, "Vanity"]


def test_a_boon_that_was_given_up_no_longer_helps(home):
    struggle(home, 9, 1).move("parent", "give", lost="Wit").move("parent", "face")
    with pytest.raises(Refused):
        home.move("parent", "roll", boon="Wit")


def test_the_child_is_played_next_and_topped_up(home):
    home.arrange(phase="parting", child={"name": "Kit", "boons": BOONS, "flaws": FLAWS[:3]})
    home.move("parent", "carry_on").move("parent", "name_flaw", flaw="Haste").move("parent", "hold", name="Sol")
    assert home.game.parent == {"name": "Kit", "boons": BOONS, "flaws": [*FLAWS[:3], "Haste"]}
    assert home.game.child == {"name": "Sol", "boons": [], "flaws": []}
