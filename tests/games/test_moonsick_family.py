from fractions import Fraction

import pytest

from narrator.core import Refused, odds
from narrator.games.moonsick_family import MoonsickFamily
from narrator.games.moonsick_family.pack import Bag
from support.sitting import Sitting

A, B = "packmate-1", "packmate-2"


def pack(first=None, second=None, **state):
    return Sitting(MoonsickFamily, 2, quick=True).arrange(wolves={A: first or {}, B: second or {}}, **state)


def facing(night, rating, response="stand_by"):
    night.move(A, "attempt").move("gm", "rate", rating=rating)
    return night.move(B, response) if rating > 1 else night


def outcome(events):
    return next(event.cue.outcome for event in events if event.cue)


def test_a_whole_night():
    night = pack(bag={"sweet": 3, "spicy": 1})
    facing(night, 3, "help_out").move(A, "draw", hunger=0, fixed=["sweet", "spicy"])
    assert outcome(night.match.events) == "failure"
    facing(night, 2).move(A, "draw", hunger=2)
    assert (outcome(night.match.events), len(night.game.bag)) == ("success", 2)

    assert night.move(A, "transform", now=10).match.deadline == 130
    assert outcome(night.move(A, "attempt").match.events) == "success"
    wolf = night.move(A, "feed").expire().game.wolves[A]
    assert (wolf.hunger, wolf.moonsick, wolf.change) == (1, 1, None)
    assert night.move(A, "confide").game.wolves[A].moonsick == 0
    assert facing(night, 3).move(A, "draw", hunger=0).game.ending == "eaten"


@pytest.mark.parametrize(("rating", "chance"), [(1, Fraction(5, 6)), (2, Fraction(29, 42))])
def test_the_odds_on_a_full_bag(rating, chance):
    assert facing(pack(), rating).odds(A, "draw", lambda _, events: outcome(events), hunger=0)["success"] == chance


def test_the_odds_of_three_sweet_pieces():
    assert odds(lambda chance: "spicy" in Bag().draw(3, chance))[False] == Fraction(29, 51)


def test_hunger_five_forces_the_change_which_wins_the_challenge_and_costs_three():
    night = facing(pack({"hunger": 4}), 3).move(A, "draw", hunger=1)
    assert (outcome(night.match.events), len(night.game.bag), night.match.deadline) == ("success", 36, 300)
    wolf = night.expire().game.wolves[A]
    assert (wolf.hunger, wolf.moonsick) == (4, 3)


def test_hunger_cannot_pass_five():
    with pytest.raises(Refused, match="from 0 to 1"):
        facing(pack({"hunger": 4}), 3).move(A, "draw", hunger=2)


def test_help_never_takes_a_draw_below_one():
    assert "help_out" not in facing(pack(), 1).moves(B)


def test_only_a_wolf_can_feed():
    assert "feed" not in pack({"hunger": 3}).moves(A)


def test_an_old_secret_brings_no_relief():
    night = pack({"moonsick": 3}).move(A, "confide", words="I ran.").move(A, "confide", words="i ran")
    assert night.game.wolves[A].moonsick == 2


def test_moonsick_ten_is_for_ever_and_a_pack_of_beasts_ends_the_game():
    night = pack({"moonsick": 9}, {"moonsick": 9}).move(A, "transform").expire()
    assert (night.moves(A), night.match.now) == ([], 60)
    assert night.move(B, "transform").expire().game.ending == "beasts"
