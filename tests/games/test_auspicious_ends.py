from fractions import Fraction
from random import Random

import pytest

from support.sitting import Sitting, bundled

AuspiciousEnds = bundled("auspicious-ends")


@pytest.fixture
def week():
    return Sitting(AuspiciousEnds, 3, quick=True)


def invoking(count):
    return {key: "yes" if at < count else "no" for at, key in enumerate(("be", "do", "die"))}


@pytest.mark.parametrize(("marks", "ending"), [(6, "averted"), (5, "endured"), (3, "endured"), (2, "fallen")])
def test_a_whole_week(week, marks, ending):
    for day in range(7):
        if day:
            week.move("gm", "dream")
        week.move("dreamer-3", "act").move("dreamer-2", "invoke", **invoking(0), fixed=[5 if day < marks else 4])
        assert [deed["succeeded"] for deed in week.game.today] == [day < marks]
        for seat in week.game.players:
            assert week.moves("gm") == []
            week.move(seat, "turn_in")
        week.move("gm", "judge", fulfilled="yes" if day < marks else "no")
    assert (
        sum(dream["fulfilled"] for dream in week.game.dreams),
        len({dream["omen"] for dream in week.game.dreams}),
    ) == (marks, 7)
    assert week.game.predictions["dreamer-1"][2]["words"] in str(week.match.view("dreamer-1"))
    for seat in week.game.players:
        week.move(seat, "answer")
    assert week.game.ending == ending


@pytest.mark.parametrize(("count", "chance"), list(enumerate(["1/3", "5/9", "19/27", "65/81"])))
def test_each_omen_adds_a_die(week, count, chance):
    week.move("dreamer-1", "act")
    found = week.odds("dreamer-3", "invoke", lambda game, _: game.today[0]["succeeded"], **invoking(count))
    assert found[True] == Fraction(chance)


def test_only_your_fate_weighs_your_deed_and_only_with_your_omens(week):
    week.move("dreamer-1", "act")
    assert [seat for seat in week.game.names if "invoke" in week.moves(seat)] == ["dreamer-3"]
    week.move("dreamer-3", "invoke", be="no", do="yes", die="no")
    omen = week.game.predictions["dreamer-1"][1]["omen"]
    assert [note.text for note in week.events("note")] == [f"Wren's Fate sets a die on {omen}."]


def test_by_lot_a_fate_adds_fewer_than_one_die_a_deed(week):
    offer, random = week.move("dreamer-1", "act").match.offer_of("dreamer-3", "invoke"), Random(0)
    dice = [list(offer.sample(random).values()).count("yes") for _ in range(500)]
    assert sum(dice) / len(dice) == pytest.approx(0.6, abs=0.1)


def test_an_ai_gm_never_marks_a_day_on_which_nothing_succeeded(week):
    week.move("dreamer-1", "act").move("dreamer-3", "invoke", **invoking(0), fixed=[4])
    for seat in week.game.players:
        week.move(seat, "turn_in")
    offer = week.match.offer_of("gm", "judge")
    assert not offer.ruling
    assert {offer.sample(Random(seed))["fulfilled"] for seed in range(30)} == {"no"}


def test_a_sleeping_fate_still_weighs_deeds(week):
    assert week.move("dreamer-3", "turn_in").move("dreamer-1", "act").moves("dreamer-3") == ["invoke"]


def test_the_omen_is_public_and_the_prediction_is_the_fates_alone(week):
    prediction = week.game.predictions["dreamer-2"][0]
    views = {seat: repr(week.match.view(seat)) for seat in week.game.names}
    assert all(prediction["omen"] in view for view in views.values())
    assert [seat for seat, view in views.items() if prediction["words"] in view] == ["dreamer-1"]


def test_a_full_table_is_dealt_seven_different_omens_each():
    hands = Sitting(AuspiciousEnds, 6).game.hands
    assert len({omen for hand in hands.values() for omen in hand}) == 49
