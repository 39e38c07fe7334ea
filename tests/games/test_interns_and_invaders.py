import pytest

from support.sitting import Sitting, bundled

Interns = bundled("interns-and-invaders")

WREN, OTTO = "intern-1", "intern-2"


def tried(office, dice, answer="none"):
    return office.move(WREN, "attempt").move("gm", "judge_attempt", call="uncertain", answer=answer, fixed=dice)


@pytest.mark.parametrize(
    ("dice", "answer", "result"),
    [
        ([3, 3], "none", "a failure"),
        ([3, 3], "hobbies", "a partial success"),
        ([3, 4], "weakness", "a failure"),
        ([4, 5], "none", "a partial success"),
        ([4, 5], "strength", "a complete success"),
    ],
)
def test_an_interview_answer_changes_the_roll(dice, answer, result):
    office = tried(Sitting(Interns, quick=True), dice, answer)
    assert next(each.chip for each in office.match.events if each.chip).result.endswith(result)


def test_what_is_certain_takes_no_roll():
    office = Sitting(Interns, quick=True).move(WREN, "attempt").move("gm", "judge_attempt", call="certain")
    assert not any(each.chip for each in office.match.events)


def test_complete_successes_uncover_the_goal_and_then_the_weakness():
    office = Sitting(Interns, quick=True)
    for known in (["Threat"], ["Threat", "Goal"], ["Threat", "Goal", "Weakness"]):
        assert list(office.match.view(WREN)[0].rows) == known
        tried(office, [6, 6])


def test_it_ends_only_when_all_agree():
    office = Sitting(Interns, 2, quick=True).move(WREN, "propose")
    assert office.game.ending is None
    agree = next(offer for offer in office.match.offers(OTTO) if offer.final)
    assert office.move(OTTO, agree.label).game.ending == "clocked_out"
