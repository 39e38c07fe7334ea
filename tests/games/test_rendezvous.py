from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

Rendezvous = bundled("rendezvous")

ONE, TWO = "visitor-1", "visitor-2"


def talk(meeting):
    describer, listener = ONE, TWO
    for reaction in Rendezvous.book.tables["reactions"]:
        meeting.move(describer, "describe").move(listener, reaction)
        describer, listener = listener, describer
    return meeting


def test_a_whole_meeting():
    meeting = Sitting(Rendezvous).move(ONE, "decide", answer="awkward").move(TWO, "roll", fixed=[3])
    meeting.move(ONE, "roll", fixed=[1]).move(TWO, "decide", answer="the beach at night")
    assert list(meeting.game.past.values()) == ["awkward", "ambition", "loss", "the beach at night"]
    assert list(talk(meeting).game.spent.values()) == [TWO, ONE] * 3
    assert (meeting.moves(ONE), meeting.moves(TWO)) == (["vote"], ["vote"])


def test_each_row_of_a_table_is_as_likely():
    found = Sitting(Rendezvous).odds(ONE, "roll", lambda game, events: game.past["How you were"])
    assert list(found.values()) == [Fraction(1, 5)] * 5


def test_a_reaction_is_spent_for_both():
    meeting = Sitting(Rendezvous, quick=True).move(ONE, "describe").move(TWO, "Come closer").move(TWO, "describe")
    assert len(meeting.moves(ONE)) == 5
    with pytest.raises(Refused):
        meeting.move(ONE, "Come closer")


@pytest.mark.parametrize(
    ("mine", "yours", "asked", "ending"),
    [
        ("together", "together", "weight", "together"),
        ("separately", "separately", "weight", "separately"),
        ("together", "separately", "parting", "torn"),
    ],
)
def test_the_private_choices_set_the_last_question_and_the_ending(mine, yours, asked, ending):
    meeting = talk(Sitting(Rendezvous, quick=True)).move(ONE, "vote", choice=mine)
    assert not meeting.match.events
    meeting.move(TWO, "vote", choice=yours).move(ONE, "answer").move(TWO, "answer")
    assert (list(meeting.game.answers.of(TWO)), meeting.game.ending) == ([asked], ending)
