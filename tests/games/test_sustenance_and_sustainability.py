from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

SustenanceAndSustainability = bundled("sustenance-and-sustainability")


@pytest.fixture
def night():
    return Sitting(SustenanceAndSustainability, quick=True)


def tries(night, stakes, seat="vampire-1"):
    return night.move(seat, "attempt").move(night.game.storyteller, "rule", stakes=stakes)


def test_a_whole_story():
    night = Sitting(SustenanceAndSustainability)
    for seat, side in (("vampire-1", 0), ("vampire-2", 1)):
        for _ in range(7):
            night.move(seat, night.match.offers(seat)[side].label)
    assert [", ".join(vampire["details"]) for vampire in night.game.vampires.values()] == [
        "influential, within you, haunting you, dangerous, costly, progressive, sustainable",
        "relentless, around you, dooming you, hidden, terrifying, personal, obsessive",
    ]
    opening = night.events("say")[-1]
    assert (opening.seat, "emergency meeting" in opening.text) == ("vampire-2", True)
    assert "attempt" not in night.moves("vampire-2")

    tries(night, "certain")
    assert (night.events("chip"), night.events("cue")[0].seat, night.match.due) == ([], "vampire-2", ["vampire-2"])
    night.move("vampire-2", "close_scene", teller="vampire-1")
    tries(night, "uncertain", "vampire-2").move("vampire-2", "take_pulse", pulse=94)
    assert night.events("chip")[0].chip.result == "last digit 4: setback"
    night.move("vampire-1", "propose").move("vampire-2", "agree").move("vampire-1", "answer")
    assert night.move("vampire-2", "answer").game.ending == "endured"


def opportunity(game, events):
    return events[0].chip.good


def test_half_of_all_digits_are_opportunities(night):
    assert tries(night, "uncertain").odds("vampire-1", "draw_pulse", opportunity)[True] == Fraction(1, 2)


def test_human_blood_strengthens_the_next_pulse_only(night):
    tries(night, "feeding").move("vampire-1", "take_pulse", pulse=65)
    assert tries(night, "uncertain").odds("vampire-1", "draw_pulse", opportunity)[True] == Fraction(7, 10)
    assert not night.move("vampire-1", "draw_pulse").game.vampires["vampire-1"]["strengthened"]


@pytest.mark.parametrize(("stakes", "doom"), [("tainted", "zombified"), ("deadly", "destroyed")])
def test_the_fallen_can_only_tell_scenes_and_the_last_to_fall_ends_it(night, stakes, doom):
    tries(night, stakes).move("vampire-1", "draw_pulse", fixed=[0])
    assert (night.game.vampires["vampire-1"]["doom"], night.moves("vampire-1")) == (doom, ["propose"])
    with pytest.raises(Refused):
        night.move("vampire-2", "close_scene", teller="vampire-2")
    night.move("vampire-2", "close_scene", teller="vampire-1")
    assert tries(night, stakes, "vampire-2").move("vampire-2", "take_pulse", pulse=120).game.ending == "extinct"


def test_only_a_mortal_risk_can_be_backed_out_of(night):
    assert tries(night, "deadly").move("vampire-1", "back_off").game.attempts == {}
    assert "back_off" not in tries(night, "uncertain").moves("vampire-1")


@pytest.mark.parametrize("pulse", [9, 999, "fast"])
def test_a_pulse_must_be_a_living_one(night, pulse):
    with pytest.raises(Refused, match="Beats a minute"):
        tries(night, "uncertain").move("vampire-1", "take_pulse", pulse=pulse)


def test_an_ai_storyteller_likens_the_deed_to_each_of_the_stakes(night):
    stakes = night.move("vampire-1", "attempt", deed="I hiss.").match.offer_of("vampire-2", "rule").fields["stakes"]
    assert (stakes.likeness.deed, stakes.likeness.otherwise) == ("I hiss.", "uncertain")
    assert set(stakes.likeness.examples) == set(stakes.options)
