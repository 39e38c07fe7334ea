from fractions import Fraction

import pytest

from narrator.core import Refused, odds
from narrator.games.moonsick_family import MoonsickFamily
from narrator.games.moonsick_family.pack import Bag
from support.sitting import Sitting

A, B = "packmate-1", "packmate-2"


def pack(first=None, second=None, **state):
    return Sitting(MoonsickFamily, 2, quick=True).arrange(wolves={A: first or {}, B: second or {}}, **state)


def facing(night, rating, response=""):
    night.move(A, "attempt").move("gm", "rate", rating=rating)
    return night.move(B, response) if response else night


def outcome(events):
    return next(event.cue.outcome for event in events if event.cue)


def test_a_whole_night():
    night = pack(bag={"sweet": 4, "spicy": 1})
    facing(night, 3, "help_out").move(A, "draw", hunger=0, fixed=["sweet", "spicy"])
    assert outcome(night.match.events) == "failure"
    facing(night, 2).move(A, "draw", hunger=2)
    assert (outcome(night.match.events), len(night.game.bag)) == ("success", 3)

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
    night = pack({"moonsick": 3}).move(A, "confide", words="I ran.").arrange(bag={"sweet": 9, "spicy": 0})
    assert night.move(A, "confide", words="i ran").game.wolves[A].moonsick == 2


def test_each_wolf_has_one_secret_a_scene():
    night = pack({"moonsick": 3}, {"moonsick": 1}, bag={"sweet": 28, "spicy": 0}).move(A, "confide")
    assert ("confide" in night.moves(A), "confide" in night.moves(B)) == (False, True)
    assert [scene.text for scene in facing(night, 1).move(A, "draw", hunger=0).events("scene")] == ["Midnight"]
    assert "confide" in night.moves(A)


def test_a_meal_takes_a_piece_and_the_last_one_ends_the_night():
    night = pack({"hunger": 3}, bag={"sweet": 2, "spicy": 0}).move(A, "transform").move(A, "feed")
    assert (len(night.game.bag), night.game.wolves[A].hunger) == (1, 2)
    assert night.move(A, "feed").game.ending == "eaten"


def test_the_pack_is_waited_for_only_when_asked():
    night = facing(pack(), 3)
    assert (night.match.due, "help_out" in night.moves(B)) == ([A], True)
    assert night.move(A, "ask_for_help").match.due == [B]
    assert "ask_for_help" not in night.move(B, "stand_by").moves(A)


def test_a_wolf_is_made_on_one_form_which_skips_what_a_save_has_answered():
    night = Sitting(MoonsickFamily, 2).arrange(answers={"given": {A: {"terror": "Vans."}}})
    assert list(night.match.offer_of(A, "introduce").fields) == ["hunger", "risk", "bond"]
    assert night.move(B, "introduce").move(A, "introduce").game.phase == "running"


def test_moonsick_ten_is_for_ever_and_a_pack_of_beasts_ends_the_game():
    night = pack({"moonsick": 9}, {"moonsick": 9}).move(A, "transform").expire()
    assert (night.moves(A), night.match.now) == ([], 60)
    assert night.move(B, "transform").expire().game.ending == "beasts"
