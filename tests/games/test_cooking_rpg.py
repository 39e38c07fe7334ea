from fractions import Fraction

import pytest

from narrator.core import Refused
from narrator.games.cooking_rpg import CookingRpg
from support.sitting import Sitting

HEAD, SOUS = "chef-1", "chef-2"


@pytest.fixture
def kitchen():
    return Sitting(CookingRpg).move(HEAD, "vote", choice=HEAD).move(SOUS, "vote", choice=HEAD)


def test_a_whole_meal(kitchen):
    kitchen.move(HEAD, "choose", dish="Pancakes").move(HEAD, "cook", fixed=[5]).move(SOUS, "cook", fixed=[13])
    kitchen.move(SOUS, "Invent a mess", mess="Skip it.").move(HEAD, "Invent another mess", mess="Rest it in a hat.")
    kitchen.move(HEAD, "cook", fixed=[1]).move(HEAD, "Invent a mess", mess="Sit on it.")
    kitchen.move(SOUS, "cook", fixed=[12]).move(SOUS, "Invent a mess", mess="Fold it.").move(HEAD, "allow")
    kitchen.move(HEAD, "cook", fixed=[20])
    assert [(step.skill, step.result, step.mess) for step in kitchen.game.steps] == [
        ("Mixing", "passed", ""),
        ("Other", "messed up", "Rest it in a hat."),
        ("Cutting", "ruined", "Sit on it."),
        ("Frying", "messed up", "Fold it."),
        ("Plating", "perfect", ""),
    ]
    assert kitchen.move(SOUS, "answer").move(HEAD, "answer").game.ending == "served"


@pytest.mark.parametrize(
    ("step", "head", "sous"),
    [("Bake", 11, 14), ("Chop", 13, 16), ("Sauté", 10, 13), ("Serve", 4, 6), ("Stir", 5, 7), ("Boil", 11, 14)],
)
def test_the_odds_of_each_skill(kitchen, step, head, sous):
    kitchen.move(SOUS, "paste", recipe=f"Stew\n{step} it.")
    for chef, target in ((HEAD, head), (SOUS, sous)):
        found = kitchen.arrange(head=chef).odds(HEAD, "cook", lambda game, _: game.steps[0].result)
        faces = {"ruined": 1, "messed up": target - 2, "passed": 20 - target, "perfect": 1}
        assert found == {result: Fraction(count, 20) for result, count in faces.items()}


@pytest.mark.parametrize(
    "recipe",
    [
        "Soup\nChop the leeks. Simmer them.",
        "\ufeffSoup\r\n\r\nIngredients\r\n2 leeks\r\n1.5 l stock\r\n\r\n1. Chop the\r\nleeks.\r\n2) Simmer them.\r\n",
        "# Soup\n## Ingredients\n- 2 leeks\n## Method:\n- Chop the leeks.\n- Simmer them.",
        "Soup\nStep 1\nChop the leeks.\nStep 2\nSimmer them.",
    ],
)
def test_a_pasted_recipe_becomes_steps(kitchen, recipe):
    game = kitchen.move(HEAD, "paste", recipe=recipe).game
    steps = [("Chop the leeks.", "Cutting"), ("Simmer them.", "Other"), ("Plate it up.", "Plating")]
    assert (game.dish, [(step.text, step.skill) for step in game.steps]) == ("Soup", steps)


@pytest.mark.parametrize(
    ("recipe", "why"),
    [("Soup", "lines below"), ("Soup\nIngredients\nleeks\nChop.", "Method"), ("Soup\n" + "Stir.\n" * 61, "at most 60")],
    ids=["no steps", "no method", "too long"],
)
def test_a_recipe_that_cannot_be_read_is_refused(kitchen, recipe, why):
    with pytest.raises(Refused, match=why):
        kitchen.move(HEAD, "paste", recipe=recipe)


def test_only_the_head_chef_corrects_a_skill(kitchen):
    assert kitchen.move(HEAD, "choose").move(HEAD, "correct", skill="Baking").game.step.skill == "Baking"
    assert "correct" not in kitchen.moves(SOUS)


def test_a_mess_must_be_safe_and_the_ai_never_invents_one(kitchen):
    kitchen.move(HEAD, "choose").move(HEAD, "cook", fixed=[1])
    assert [offer.label for offer in kitchen.match.offers(HEAD) if offer.appeal] == ["Pick a mess"]
    with pytest.raises(Refused, match="unsafe"):
        kitchen.move(HEAD, "Invent a mess", mess="Set the pan on fire.")


def test_a_tied_election_is_drawn_by_lot():
    found = (
        Sitting(CookingRpg).move(HEAD, "vote", choice=HEAD).odds(SOUS, "vote", lambda game, _: game.head, choice=SOUS)
    )
    assert found == {HEAD: Fraction(1, 2), SOUS: Fraction(1, 2)}
