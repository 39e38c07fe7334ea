import pytest

from narrator.core import Refused
from narrator.games.you_had_a_time_machine import YouHadATimeMachine
from support.sitting import Sitting


def clues_in_hand(room):
    room.move(*room.match.due, "face")
    for seat in room.game.players:
        room.move(seat, "answer")
    return room


def decide(room, *votes):
    clues_in_hand(room).move(room.game.reader, "read_clue", first="Run", second="Hide")
    for seat, choice in zip(room.game.players, votes, strict=True):
        room.move(seat, "vote", choice=choice)
    return room


@pytest.fixture
def room():
    return Sitting(YouHadATimeMachine, 3, quick=True)


def test_five_split_votes_fix_it(room):
    for reader in (1, 2, 3, 1, 2):
        assert room.game.reader == f"traveller-{reader}"
        decide(room, "Run", "Hide", "Hide")
    assert [(past.course, past.went_well) for past in room.game.decisions] == [("Hide", True)] * 5
    assert (room.game.ending, room.game.winners) == ("fixed", room.game.players)


def test_a_unanimous_vote_is_followed_turns_out_badly_and_spoils_the_end(room):
    (event,) = decide(room, "Run", "Run", "Run").events("cue")
    assert (event.cue.outcome, room.game.decisions[0].course) == ("failure", "Run")
    for _ in range(4):
        decide(room, "Run", "Hide", "Run")
    assert (room.game.ending, room.game.winners) == ("failed", [])


def test_the_reader_breaks_a_tie():
    room = decide(Sitting(YouHadATimeMachine, 4, quick=True), "Run", "Hide", "Run", "Hide")
    assert room.match.due == ["traveller-1"]
    (decision,) = room.move("traveller-1", "break_tie", course="Hide").game.decisions
    assert (decision.course, decision.went_well) == ("Hide", True)


def test_the_two_courses_must_differ(room):
    with pytest.raises(Refused, match="two different courses"):
        clues_in_hand(room).move("traveller-1", "read_clue", first="Run!", second="run")


def test_no_clue_is_read_until_everyone_holds_an_object(room):
    room.move("traveller-3", "face").move("traveller-1", "answer").move("traveller-2", "answer")
    assert room.match.due == ["traveller-3"]
