import pytest

from narrator.core import Closed, Game, Match, Refused, Role, Turns, Vote
from narrator.errors import NarratorError


class Ballots(Game):
    slug = "ballots"
    roles = (Role("voter", "Voter", 2, 3),)
    endings = {}
    version = 2

    vote: Vote = Vote()
    winners_so_far: list[str | None] = []

    def begin(self, play):
        self.vote.open(self.players)

    def offers(self, seat):
        yield from self.vote.offers(seat, "Which?", ("tea", "cake"), then=self.count)

    def count(self, play, tally):
        self.winners_so_far.append(tally.winner)
        self.begin(play)

    def view(self, seat):
        yield from ()

    @classmethod
    def upgrade(cls, state, version):
        return {"winners_so_far" if key == "results" else key: value for key, value in state.items()}


@pytest.fixture
def match():
    return Match.begin(Ballots, {"voter-1": "A", "voter-2": "B", "voter-3": "C"}, seed=1)


def test_offers_outlive_other_seats_moves_and_a_save_but_not_their_own_decision(match):
    ids = {seat: match.offers(seat)[0].id for seat in match.due}
    for seat, offer_id in ids.items():
        match = Match.restore(Ballots, match.apply(seat, offer_id, {"choice": "tea"}).snapshot())
    assert match.game.winners_so_far == ["tea"]
    for seat, offer_id in ids.items():
        with pytest.raises(Closed):
            match.apply(seat, offer_id, {"choice": "cake"})


def test_one_seat_cannot_answer_anothers_offer(match):
    with pytest.raises(Closed):
        match.apply("voter-1", match.offers("voter-2")[0].id, {"choice": "tea"})


def test_a_value_that_was_not_asked_for_is_refused(match):
    with pytest.raises(Refused, match="takes choice, not bribe"):
        match.apply("voter-1", match.offers("voter-1")[0].id, {"choice": "tea", "bribe": 1})


def test_an_older_save_is_upgraded_and_a_newer_one_refused(match):
    old = match.snapshot() | {"version": 1}
    old["state"]["results"] = [*old["state"].pop("winners_so_far"), "cake"]
    assert Match.restore(Ballots, old).game.winners_so_far == ["cake"]
    with pytest.raises(NarratorError, match="newer Narrator"):
        Match.restore(Ballots, match.snapshot() | {"version": 3})


def test_player_counts_are_enforced():
    assert Ballots.seating(3) == ["voter-1", "voter-2", "voter-3"]
    with pytest.raises(Refused, match="2 to 3 players, not 4"):
        Ballots.seating(4)


@pytest.mark.parametrize(("leaver", "current", "round"), [("a", "c", 1), ("b", "c", 1), ("c", "a", 2)])
def test_turns_survive_a_seat_leaving(leaver, current, round):
    turns = Turns(order=["a", "b", "c"], at=2)
    turns.remove(leaver)
    assert (turns.current, turns.round) == (current, round)
