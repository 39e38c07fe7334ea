from collections import Counter
from fractions import Fraction

import pytest

from narrator.core import Deck, Refused, odds
from narrator.core.chance import Seeded
from narrator.errors import NarratorError

SEVEN = [16, 18, 7, 20, 5, 20, 8, 10]


def test_a_seed_gives_the_same_rolls_in_every_release():
    assert Seeded(seed=7).dice(8, 20) == SEVEN


def test_saved_chance_goes_on_where_it_stopped():
    chance = Seeded(seed=7)
    chance.dice(3, 20)
    assert Seeded.model_validate_json(chance.model_dump_json()).dice(5, 20) == SEVEN[3:]


def test_a_die_is_fair():
    counts = Counter(Seeded(seed=1).dice(6000))
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_squared < 20.5  # One fair die in a thousand would exceed this.


def test_fixed_results_come_first_and_must_be_possible():
    chance = Seeded(seed=1, fixed=["Heads", "6", "7"])
    assert (chance.toss(), chance.roll()) == (True, 6)
    with pytest.raises(NarratorError, match="'7', but this d6 can only give: 1, 2"):
        chance.roll()


def test_odds_follow_draws_that_depend_on_earlier_ones():
    found = odds(lambda chance: chance.roll(2) if chance.toss() else sum(chance.dice(2, 2)))
    assert found == {1: Fraction(1, 4), 2: Fraction(3, 8), 3: Fraction(1, 4), 4: Fraction(1, 8)}


def test_an_empty_deck_or_pile_says_so():
    with pytest.raises(Refused, match="the deck is empty"):
        Deck().draw(Seeded(seed=1))
    with pytest.raises(Refused, match="nothing left for this omen"):
        Seeded(seed=1).draw([], "omen")
