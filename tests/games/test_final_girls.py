from fractions import Fraction

import pytest

from narrator.core import Refused
from narrator.games.final_girls import FinalGirls
from support.sitting import Sitting


def turn(night, seat, die, place="palm"):
    return night.move(seat, "roll", fixed=[die]).move(seat, "answer").move(seat, "mark", place=place)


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


def test_the_turn_does_not_pass_until_the_mark_is_made():
    night = Sitting(FinalGirls).move("girl-1", "roll", fixed=[2]).move("girl-1", "answer")
    with pytest.raises(Refused):
        night.move("girl-2", "roll")


def test_nobody_plays_alone():
    with pytest.raises(Refused, match="2 to 8"):
        Sitting(FinalGirls, 1)
