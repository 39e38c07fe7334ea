from fractions import Fraction

import pytest

from narrator.core import Likeness, Refused
from support.sitting import Sitting, bundled

TheHeffalumpsGraveyard = bundled("the-heffalumps-graveyard")

REST, REFUSE = "Lay it to rest, and grow up", "Refuse, and stay young"


def tries(dream, seat, *dice):
    for die in dice:
        unskilled = dict.fromkeys(dream.move(seat, "attempt").match.offer_of("gm", "rule").fields, "No")
        dream.move("gm", "rule", fixed=[die], **unskilled)
    return dream


@pytest.fixture
def alone():
    return Sitting(TheHeffalumpsGraveyard, quick=True)


@pytest.mark.parametrize(
    ("choices", "ending"), [((REST, REST), "grown"), ((REST, REFUSE), "parted"), ((REFUSE, REFUSE), "young")]
)
def test_a_whole_journey(choices, ending):
    dream = Sitting(TheHeffalumpsGraveyard, 2, quick=True)
    tries(dream, "child-1", 3, 4)
    assert (dream.game.pursuit, dream.game.through, dream.match.due) == (1, ["child-1"], ["child-2"])
    tries(dream, "child-2", 6)
    for move in ("Choose an encounter", "Invent an encounter"):
        tries(tries(dream.move("gm", move), "child-2", 5), "child-1", 4)
    assert (dream.game.phase, len(dream.game.encounters)) == ("gate", 3)
    tries(tries(dream, "child-1", 1, 2, 6), "child-2", 4)
    assert dream.move("child-1", choices[0]).move("child-2", choices[1]).game.ending == ending


@pytest.mark.parametrize(
    ("first", "second", "chance"),
    [("No", "No", "1/2"), ("Yes", "No", "3/4"), ("No", "Yes", "3/4"), ("Yes", "Yes", "7/8")],
)
def test_each_skill_adds_a_die(alone, first, second, chance):
    alone.move("child-1", "attempt")
    found = alone.odds("gm", "rule", lambda _, events: events[0].chip.good, first=first, second=second)
    assert found[True] == Fraction(chance)


def test_an_ai_gm_weighs_each_skill_against_the_deed_by_itself(alone):
    fields = alone.move("child-1", "attempt", deed="I leap.").match.offer_of("gm", "rule").fields.values()
    likenesses = [Likeness("I leap.", {"Yes": [skill]}, "No") for skill in alone.game.toys["child-1"]["skills"]]
    assert [field.likeness for field in fields] == likenesses


@pytest.mark.parametrize(("failures", "phase"), [(3, "travelling"), (4, "ambush")])
def test_two_children_have_a_longer_head_start(failures, phase):
    dream = tries(Sitting(TheHeffalumpsGraveyard, 2, quick=True), "child-1", *[1] * failures, 4)
    assert tries(dream, "child-2", 4).game.phase == phase


def test_the_group_must_agree_on_two_different_skills():
    dream = Sitting(TheHeffalumpsGraveyard, 2).move("child-1", "bring").move("child-2", "bring")
    with pytest.raises(Refused, match="two different"):
        dream.move("child-1", "introduce", first="Fly", second="fly!")
    dream.move("child-1", "introduce").move("child-2", "introduce").move("child-1", "approve")
    dream.move("child-2", "query", owner="child-1").move("child-1", "introduce", first="hop", second="hide")
    assert dream.move("child-2", "approve").game.phase == "packing"
    assert dream.move("child-1", "approve").game.phase == "travelling"
    assert dream.game.toys["child-1"]["skills"] == ["hop", "hide"]


def test_three_failures_bring_the_china_doll_who_steals_skills(alone):
    skills = alone.game.toys["child-1"]["skills"]
    assert tries(alone, "child-1", 1, 2, 3, 4).game.phase == "ambush"
    toy = tries(alone, "child-1", 1, 1).game.toys["child-1"]
    assert (toy["skills"], toy["stolen"]) == ([], skills[::-1])
    alone.move("child-1", "attempt", fixed=[4])
    assert (alone.game.phase, alone.game.pursuit) == ("travelling", 0)


def test_mr_sausages_hears_three_pleas(alone):
    tries(alone.arrange(phase="gate"), "child-1", 1, 2, 3)
    assert (alone.game.toys["child-1"]["fate"], alone.game.ending) == ("turned away", "young")
