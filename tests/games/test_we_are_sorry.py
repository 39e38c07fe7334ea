from fractions import Fraction

import pytest

from support.sitting import Sitting, bundled

WeAreSorry = bundled("we-are-sorry")


@pytest.fixture
def cat():
    return Sitting(WeAreSorry, 3).move("cat-1", "declare", urge="Eat.")


def test_a_whole_morning(cat):
    cat.move("cat-2", "let_pass").move("cat-3", "let_pass")
    assert (cat.events("chip"), cat.events("cue")[0].text) == ([], "The cat obeys: “Eat.”")
    cat.move("narrator", "spare_john").move("cat-3", "declare", urge="Climb.").move("cat-1", "disagree", urge="Dig.")
    cat.move("cat-2", "disagree", urge="Sleep.", fixed=["heads", "tails", "heads"])
    assert (cat.game.urges, cat.match.due) == ({"cat-3": "Climb.", "cat-2": "Sleep."}, ["narrator"])
    cat.move("narrator", "mutate", change="Two bodies.")
    assert (cat.game.changes, cat.game.deeds, cat.game.urges) == (["Two bodies."], 2, {})
    assert cat.move("narrator", "trap_john").game.ending == "trapped"


def test_only_those_in_conflict_toss_and_a_lone_head_has_its_way(cat):
    cat.move("cat-2", "disagree", urge="Hide.").move("cat-3", "let_pass", fixed=["tails", "heads"])
    assert len(cat.events("chip")[0].chip.pieces) == 2
    assert (cat.events("cue")[0].text, cat.game.changes) == ("The cat obeys: “Hide.”", [])


def test_the_odds_of_a_quarrel_between_two(cat):
    def result(game, _):
        return "changes" if game.urges else "acts" if game.deeds else "does nothing"

    found = cat.move("cat-2", "let_pass").odds("cat-3", "disagree", result)
    assert found == {"changes": Fraction(1, 4), "acts": Fraction(1, 2), "does nothing": Fraction(1, 4)}


def test_nothing_new_is_declared_until_everyone_has_answered(cat):
    cat.move("cat-2", "let_pass")
    assert [cat.moves(seat) for seat in cat.game.players] == [[], [], ["disagree", "let_pass"]]


@pytest.mark.parametrize(("changes", "tempted"), [(2, False), (3, True)])
def test_an_ai_narrator_does_not_trap_john_early(changes, tempted):
    cat = Sitting(WeAreSorry).arrange(changes=["Legs."] * changes, deeds=4, john_in_doubt=True)
    assert bool(cat.match.offer_of("narrator", "trap_john").appeal) == tempted
