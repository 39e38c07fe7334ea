from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

FinalGirls = bundled("final-girls")


def turn(night, seat, die, place="palm"):
    return night.move(seat, "roll", fixed=[die]).move(seat, "answer", answer=f"He caught my {place}.")


def test_a_whole_night():
    night = Sitting(FinalGirls, 3)
    turn(night, "girl-1", 3, "cheek")
    turn(night, "girl-2", 6, "throat")
    turn(night, "girl-3", 1)
    turn(night, "girl-1", 3, "knee")
    assert (night.match.due, night.moves("girl-2")) == (["girl-3"], [])
    turn(night, "girl-3", 6, "ribs")
    assert night.game.marks == {"girl-1": ["cheek", "knee"], "girl-2": ["throat"], "girl-3": ["palm", "ribs"]}
    assert night.moves("girl-1") == ["triumph"]
    night.move("girl-1", "triumph")
    assert (night.game.ending, night.game.winners) == ("survived", ["girl-1", "girl-2", "girl-3"])


@pytest.mark.parametrize(("die", "word"), list(enumerate(["killer", "away", "strength", "lose", "much", "death"], 1)))
def test_the_die_picks_the_question(die, word):
    night = Sitting(FinalGirls).move("girl-1", "roll", fixed=[die])
    assert word in night.match.offer_of("girl-1", "answer").label


def test_one_roll_in_six_is_death():
    assert Sitting(FinalGirls).odds("girl-1", "roll", lambda _, events: events[0].chip.good)[False] == Fraction(1, 6)


def test_an_answer_that_names_no_place_is_marked_by_lot_and_the_narrator_replies():
    night = Sitting(FinalGirls).move("girl-1", "roll", fixed=[2])
    night.move("girl-1", "answer", answer="I ran.", fixed=["knee"])
    assert (night.game.marks, night.match.due) == ({"girl-1": ["knee"]}, ["girl-2"])
    assert "I ran." in night.events("cue")[0].cue.facts


@pytest.mark.parametrize(("rolled", "move"), [(2, "roll"), (6, "triumph")])
def test_a_save_that_awaited_a_mark_opens_on_the_next_turn(rolled, move):
    night = Sitting(FinalGirls).saved_at(1, phase="marking", rolled=rolled)
    assert (night.game.marks, night.moves("girl-2")) == ({"girl-1": ["cheek"]}, [move])


def test_nobody_plays_alone():
    with pytest.raises(Refused, match="2 to 8"):
        Sitting(FinalGirls, 1)
