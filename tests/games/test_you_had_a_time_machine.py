import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

YouHadATimeMachine = bundled("you-had-a-time-machine")


def decide(room, *votes):
    room.move(*room.match.due, "read_clue", first="Run", second="Hide")
    for seat, choice in zip(room.game.players, votes, strict=True):
        room.move(seat, "cast_vote", choice=choice)
    return room


@pytest.fixture
def room():
    return Sitting(YouHadATimeMachine, 3, quick=True)


def test_five_split_votes_fix_it(room):
    for reader in (1, 2, 3, 1, 2):
        assert room.match.due == [f"traveller-{reader}"]
        decide(room, "Run", "Hide", "Hide")
    assert [(past["course"], past["went_well"]) for past in room.game.decisions] == [("Hide", True)] * 5
    assert (room.game.ending, room.game.winners) == ("fixed", room.game.players)


def test_a_unanimous_vote_is_followed_turns_out_badly_and_spoils_the_end(room):
    event, _ = decide(room, "Run", "Run", "Run").events("cue")
    assert (event.cue.outcome, room.game.decisions[0]["course"]) == ("failure", "Run")
    for _ in range(4):
        decide(room, "Run", "Hide", "Run")
    assert (room.game.ending, room.game.winners) == ("failed", [])


def test_the_reader_breaks_a_tie():
    room = decide(Sitting(YouHadATimeMachine, 4, quick=True), "Run", "Hide", "Run", "Hide")
    assert room.match.due == ["traveller-1"]
    (decision,) = room.move("traveller-1", "break_tie", course="Hide").game.decisions
    assert (decision["course"], decision["went_well"]) == ("Hide", True)


def test_the_two_courses_must_differ(room):
    with pytest.raises(Refused, match="two different courses"):
        room.move("traveller-1", "read_clue", first="Run!", second="run")


def test_the_narrator_poses_a_decision_unless_a_player_does(room):
    assert (room.game.matter in room.events("cue")[-1].cue.facts, room.match.due) == (True, ["traveller-1"])
    decide(room.move("traveller-2", "face", matter="Who drives?"), "Run", "Hide", "Run")
    assert room.game.decisions[0]["matter"] == "Who drives?"


def test_everyone_picks_one_object_and_a_voters_is_shown_with_the_votes(room):
    room.move("traveller-1", "read_clue", thing="A mug.", first="Run", second="Hide")
    assert list(room.match.offer_of("traveller-1", "cast_vote").fields) == ["choice"]
    assert not room.move("traveller-2", "cast_vote", thing="A key.").match.events
    room.move("traveller-1", "cast_vote").move("traveller-3", "cast_vote", thing="A map.")
    assert [(said.seat, said.text) for said in room.events("say")] == [
        ("traveller-2", "A key."),
        ("traveller-3", "A map."),
    ]


@pytest.mark.parametrize(
    ("phase", "matter", "now"),
    [("facing", "", "Where do we start looking?"), ("looking", "Who drives?", "Who drives?")],
)
def test_an_old_save_goes_on_to_the_reading(room, phase, matter, now):
    assert decide(room.saved_at(1, phase=phase, matter=matter), "Run", "Hide", "Run").game.decisions[0]["matter"] == now


def test_an_old_save_that_was_over_opens(room):
    past = [{"matter": "Which?", "course": "Run", "went_well": True}] * 5
    assert room.saved_at(1, phase="facing", matter="", decisions=past, ending="fixed").match.over
