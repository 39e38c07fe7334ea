import pytest

from narrator.core import Refused
from narrator.games.goblin_voltron import GoblinVoltron
from support.sitting import Sitting

DIFFERENT, SOME_ALIKE, ALIKE = ("Bow", "Bite", "Run"), ("Bow", "bow!", "Run"), ("Bow", "BOW", "bow.")


@pytest.fixture
def coat():
    return Sitting(GoblinVoltron, 3, quick=True)


def act(coat, cards, move="do_something", **values):
    coat.move(coat.game.on_top, move, **values)
    for seat, card in zip(coat.game.players, cards, strict=True):
        coat.move(seat, "write", card=card)
    return coat


def test_a_whole_caper(coat):
    assert len(coat.game.steps) == 3
    coat.move("goblin-1", "take_problem").move("gm", "name_problem", problem="Fire")
    act(coat, DIFFERENT).move("gm", "compare", chaos="Total").move("gm", "name_problem", problem="Goose")
    assert (coat.game.steps_done, coat.game.problems, coat.game.on_top) == (1, ["Fire", "Goose"], "goblin-2")
    act(coat, ALIKE)
    assert (coat.game.steps_done, coat.game.problems) == (1, ["Goose"])
    act(coat, SOME_ALIKE).move("gm", "compare", chaos="Controlled")
    assert (coat.game.steps_done, coat.game.problems) == (2, ["Goose"])
    act(act(coat, DIFFERENT).move("gm", "compare", chaos="Cool"), ALIKE)
    assert (coat.game.ending, coat.game.problems, coat.game.strikes) == ("done", [], 0)


def test_the_same_words_are_always_alike(coat):
    with pytest.raises(Refused, match="choose from some alike"):
        act(coat, SOME_ALIKE).move("gm", "compare", chaos="Total")


def test_fixing_clears_two_problems_gains_no_step_and_can_make_another(coat):
    act(coat.arrange(aim="step", problems=["A", "B", "C"]), DIFFERENT, "fix_it", problems=["A", "C"])
    coat.move("gm", "compare", chaos="Total").move("gm", "name_problem", problem="D")
    assert (coat.game.problems, coat.game.steps_done, coat.game.strikes) == (["B", "D"], 0, 0)


def test_an_obstacle_cannot_be_answered_by_fixing(coat):
    assert coat.arrange(problems=["A", "B"]).moves("goblin-1") == ["do_something", "take_problem"]


def test_a_problem_cannot_be_named_twice(coat):
    with pytest.raises(Refused, match="already have"):
        coat.arrange(problems=["Fire"]).move("goblin-1", "take_problem").move("gm", "name_problem", problem="fire!")


@pytest.mark.parametrize(("steps_done", "ending"), [(1, "busted"), (2, "done")])
def test_a_third_strike_comes_only_on_the_goblins_turn_and_the_last_step_beats_it(coat, steps_done, ending):
    coat.arrange(problems=["A", "B"], strikes=2, steps_done=steps_done)
    assert coat.move("goblin-1", "take_problem").move("gm", "name_problem").game.strikes == 2
    assert act(coat, SOME_ALIKE).move("gm", "compare", chaos="Controlled").game.ending == ending


@pytest.mark.parametrize(("strikes", "favourite"), [(0, "do_something"), (1, "fix_it")])
def test_ai_goblins_stop_to_fix_only_when_they_cannot_outrun_the_strikes(coat, strikes, favourite):
    offers = coat.arrange(aim="step", problems=["A", "B"], strikes=strikes).match.offers("goblin-1")
    assert max(offers, key=lambda offer: offer.appeal).move == favourite


def test_cool_chaos_while_fixing_clears_a_third_problem(coat):
    act(coat.arrange(aim="step", problems=["A", "B", "C", "D"]), ALIKE, "fix_it", problems=["A", "C"])
    assert coat.game.problems == ["D"]
