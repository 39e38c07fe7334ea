from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

QuestGiver = bundled("quest-giver")
A, B, C, D = (f"player-{number}" for number in range(1, 5))


def interview(hall, hero):
    employer = hall.game.employers.current
    adventurers = hall.game.others(employer)
    for seat in adventurers:
        hall.move(seat, "write", character=f"Made by {seat}")
    hall.move(employer, "pitch")
    for seat in adventurers:
        hall.move(seat, "apply")
    return hall.move(employer, "hire", hero=hero)


def test_a_whole_game():
    hall = interview(Sitting(QuestGiver, 3), B)
    assert hall.game.characters == {B: f"Made by {C}", C: f"Made by {B}"}
    assert hall.move(A, "embark").game.queue == [C, A]
    hall.move(C, "pose").move(B, "solve").move(A, "vote", choice="yes").move(C, "vote", choice="no", fixed=[2, 5])
    hall.move(A, "pose").move(B, "solve").move(A, "vote", choice="no").move(C, "vote", choice="no", fixed=[4])
    assert hall.game.points == {A: 1, B: 2, C: 0}
    interview(hall, A).move(B, "skip_quest")
    interview(hall, B).move(C, "skip_quest")
    assert (hall.game.points, hall.game.ending, hall.game.winners) == ({A: 2, B: 3, C: 0}, "filled", [B])


def test_every_deal_that_gives_nobody_their_own_is_as_likely():
    hall = Sitting(QuestGiver, 4).move(B, "write").move(C, "write")
    found = hall.odds(D, "write", lambda game, events: tuple(game.writers[seat] for seat in (B, C, D)))
    assert found == {(C, D, B): Fraction(1, 2), (D, B, C): Fraction(1, 2)}


@pytest.mark.parametrize(("votes", "chance"), [("no no", "1/3"), ("yes no", "5/9"), ("yes yes", "19/27")])
def test_each_approval_adds_a_die(votes, chance):
    first, last = votes.split()
    hall = interview(Sitting(QuestGiver, 3), B).move(A, "embark").move(C, "pose").move(B, "solve")
    assert hall.moves(B) == []
    found = hall.move(A, "vote", choice=first).odds(C, "vote", lambda game, events: game.points[A], choice=last)
    assert found[1] == Fraction(chance)


def test_nobody_is_hired_until_all_have_answered():
    hall = Sitting(QuestGiver, 3, quick=True).move(A, "pitch").move(B, "apply").move(C, "apply").move(A, "question")
    with pytest.raises(Refused):
        hall.move(B, "apply").move(A, "hire")
    assert "hire" in hall.move(C, "apply").moves(A)


def test_the_employer_cannot_hire_themselves():
    with pytest.raises(Refused, match="choose from"):
        interview(Sitting(QuestGiver, 3), A)
