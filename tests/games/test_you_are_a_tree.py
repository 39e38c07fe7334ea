from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

YouAreATree = bundled("you-are-a-tree")


def planted(bark="smooth", leaves="lobed"):
    return Sitting(YouAreATree).move("tree-1", "take_root", bark=bark, leaves=leaves)


def test_two_whole_lives():
    wood = Sitting(YouAreATree, 2).move("tree-1", "take_root")
    assert wood.match.due == ["tree-2"]
    wood.move("tree-2", "take_root")
    for dice, next_age in (((1, 1), "Middle-aged"), ((4, 2), "Old"), ((2, 3), "Fallen")):
        for seat, die in zip(("tree-1", "tree-2"), dice, strict=True):
            assert wood.match.due == [seat]
            wood.move(seat, "roll", fixed=[die]).move(seat, "recall")
        assert wood.events("scene")[0].text == next_age
    assert [tree["seasons"] for tree in wood.game.trees.values()] == [[1, 4, 2], [1, 2, 3]]
    assert wood.move("tree-1", "answer").move("tree-2", "answer").game.ending == "fallen"


@pytest.mark.parametrize(
    ("die", "bark", "leaves", "words"),
    [
        (1, "smooth", "lobed", ["earliest", "first animal", "inside you", "first human"]),
        (2, "scaly", "ribbed", ["cut into", "happiest", "squirrels", "comfort"]),
        (3, "furrowed", "pinnate", ["saddest", "birds", "humans", "dreams"]),
        (4, "peeling", "serrated", ["wood", "first death", "your death", "nearest"]),
    ],
)
def test_all_sixteen_questions(die, bark, leaves, words):
    other_bark, other_leaves = ("scaly", "ribbed") if die == 1 else ("smooth", "lobed")
    trees = [(bark, other_leaves), (other_bark, leaves), (bark, leaves), (other_bark, other_leaves)]
    for traits, word in zip(trees, words, strict=True):
        assert word in planted(*traits).move("tree-1", "roll", fixed=[die]).match.offer_of("tree-1", "recall").label


def test_a_season_never_comes_twice():
    wood = planted().move("tree-1", "roll", fixed=[3]).move("tree-1", "recall")
    found = wood.odds("tree-1", "roll", lambda game, _: game.trees["tree-1"]["seasons"][-1])
    assert found == dict.fromkeys([1, 2, 4], Fraction(1, 3))


@pytest.mark.parametrize("world", [["ancient"], ["ancient", "ancient"], ["ancient", "surreal", "chaotic"]])
def test_the_world_takes_two_words(world):
    with pytest.raises(Refused):
        Sitting(YouAreATree).move("tree-1", "take_root", world=world)
