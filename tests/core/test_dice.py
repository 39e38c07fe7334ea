from fractions import Fraction

import pytest

from narrator.core import Refused, odds
from narrator.core.chance import Seeded
from narrator.core.dice import Dice


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2d6", "2d6"),
        ("d20+3", "1d20+3"),
        (" 2 D 6 − 1 ", "2d6-1"),
        ("d%", "1d100"),
        ("3+2d8-d4-1", "2d8-1d4+2"),
        ("-d6+0", "-1d6"),
        ("20d1000+1000", "20d1000+1000"),
    ],
)
def test_notation(typed, read):
    assert str(Dice.parse(typed)) == read
    assert Dice.parse(read) == Dice.parse(typed)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (" ", "Say what to roll"),
        ("7", "no die"),
        ("0d6", "1 to 20 dice"),
        ("11d6+10d4", "1 to 20 dice"),
        ("99999999999999d6", "1 to 20 dice"),
        ("d1", "2 to 1,000 sides"),
        ("d1001", "2 to 1,000 sides"),
        ("d6-1001", "at most 1,000"),
        ("d6" + "+1" * 30, "at most 60 characters"),
        *((nonsense, "not a roll") for nonsense in ["banana", "2d", "2d6 3", "2d6+", "d6++1", "1.5d6", "d²", "4d6kh3"]),
    ],
)
def test_refusals_say_why(typed, why):
    with pytest.raises(Refused, match=why):
        Dice.parse(typed)


def test_every_die_is_shown_with_the_total():
    chip = Dice.parse("2d8-d4+3").roll(Seeded(seed=1, fixed=["8", "5", "2"]))
    assert [str(piece) for piece in chip.pieces] == ["8 on a d8", "5 on a d8", "2 on a d4"]
    assert chip.result == "14"


def test_the_odds_of_two_dice():
    found = odds(lambda chance: int(Dice.parse("2d6").roll(chance).result))
    assert found == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
