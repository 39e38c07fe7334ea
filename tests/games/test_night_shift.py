from fractions import Fraction

import pytest

from support.sitting import Sitting, bundled

NightShift = bundled("night-shift")

WREN, OTTO = "clerk-1", "clerk-2"


def shift():
    night = Sitting(NightShift).move(WREN, "clock_in", points={"interest": 5, "disinterest": 0})
    return night.move(OTTO, "clock_in", points={"interest": 2, "disinterest": 3})


def test_seven_points_are_shared_and_no_stat_is_under_one():
    assert shift().game.stats == {WREN: {"interest": 6, "disinterest": 1}, OTTO: {"interest": 3, "disinterest": 4}}


@pytest.mark.parametrize(("seat", "move", "sixths"), [(WREN, "engage", 6), (WREN, "ignore", 1), (OTTO, "engage", 3)])
def test_a_die_and_the_stat_must_reach_seven(seat, move, sixths):
    night = shift().move("manager", "send_in")
    found = night.odds(seat, move, lambda game, events: next(each.chip.good for each in events if each.chip))
    assert found[True] == Fraction(sixths, 6)


def test_failing_to_ignore_draws_you_in():
    night = shift().move("manager", "send_in").move(WREN, "ignore", fixed=[5])
    assert "Wren cannot look away" in night.match.events[-1].cue.facts


def test_after_four_visitors_the_clerks_pick_who_answers_for_it():
    night = shift()
    for _ in range(4):
        night.move("manager", "ring_the_bell").move(OTTO, "ignore").move(WREN, "engage")
    night.move(WREN, "vote", choice=OTTO).move(OTTO, "vote", choice=OTTO).move("manager", "Have words with Otto")
    assert (night.game.ending, night.game.winners) == ("survived", [WREN])
