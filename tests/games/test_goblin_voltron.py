from collections import Counter

import pytest

from narrator.core import Refused
from narrator.evals.laws import playthrough
from support.sitting import Sitting, bundled

GoblinVoltron = bundled("goblin-voltron")

DIFFERENT, SOME_ALIKE, ALIKE = ("Bow", "Bite", "Run"), ("Bow", "bow!", "Run"), ("Bow", "BOW", "bow.")


@pytest.fixture
def coat():
    return Sitting(GoblinVoltron, 3, quick=True)


def act(coat, cards, move="do_something", **values):
    coat.move(*coat.match.due, move, **values)
    for seat, card in zip(coat.game.players, cards, strict=True):
        coat.move(seat, "write", card=card)
    return coat


def test_a_whole_caper(coat):
    assert len(coat.game.answers.to("step")) == 3
    coat.move("goblin-1", "take_problem").move("gm", "name_problem", problem="Fire")
    act(coat, DIFFERENT).move("gm", "compare", chaos="Total").move("gm", "name_problem", problem="Goose")
    assert (coat.game.steps_done, coat.game.problems, coat.match.due) == (1, ["Fire", "Goose"], ["goblin-2"])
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


@pytest.mark.parametrize("steps_done", [1, 2])
def test_a_third_strike_comes_only_on_the_goblins_turn_and_counts_on_the_last_step(coat, steps_done):
    coat.arrange(problems=["A", "B"], strikes=2, steps_done=steps_done)
    assert coat.move("goblin-1", "take_problem").move("gm", "name_problem").game.strikes == 2
    assert act(coat, SOME_ALIKE).move("gm", "compare", chaos="Controlled").game.ending == "busted"


def test_total_chaos_on_the_last_step_still_makes_its_problem(coat):
    act(coat.arrange(aim="step", problems=["A", "B"], strikes=2, steps_done=2), DIFFERENT)
    assert coat.move("gm", "compare", chaos="Total").move("gm", "name_problem").game.ending == "busted"


def test_goblins_have_only_one_idea_in_common():
    coat = Sitting(GoblinVoltron, 6, quick=True).move("goblin-1", "do_something")
    ideas = Counter(card for seat in coat.game.players for card in coat.match.offers(seat)[0].fields["card"].examples)
    assert [card for card, goblins in ideas.items() if goblins > 1] == ["Bow very low"]


def test_cool_chaos_while_fixing_clears_a_third_problem(coat):
    act(coat.arrange(aim="step", problems=["A", "B", "C", "D"]), ALIKE, "fix_it", problems=["A", "C"])
    assert coat.game.problems == ["D"]


def test_careless_goblins_are_busted_at_least_one_time_in_ten():
    endings = Counter(playthrough(GoblinVoltron, 3, seed)[-1].after.game.ending for seed in range(40))
    assert 4 <= endings["busted"] < 40
