from fractions import Fraction

import pytest

from narrator.core import Refused, odds
from narrator.core.chance import Seeded
from narrator.core.dice import Dice
from narrator.core.events import Chip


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
        ("D66", "1d66"),
        ("4df+2", "4dF+2"),
        ("4d6k3", "4d6kh3"),
        ("4d6 KH3", "4d6kh3"),
        ("4d6d1", "4d6dl1"),
        ("2d20kl – 1", "2d20kl1-1"),
        ("5d10!kh2+d4!", "5d10!kh2+1d4!"),
        ("d20+3 to hit the orc", "1d20+3 # to hit the orc"),
        ("d20 kill", "1d20 # kill"),
        ("d20+3 dex", "1d20+3 # dex"),
        ("2d6, for room-3 (DC 15)", "2d6 # for room-3 (DC 15)"),
        ("2d6 [fire]", "2d6 # [fire]"),
        ("2d6 攻撃", "2d6 # 攻撃"),
        ("d20#+1 sword, then 2d6", "1d20 # +1 sword, then 2d6"),
        ("d6 #", "1d6"),
        ("d6 a\u202eb\x1b\nc", "1d6 # ab c"),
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
        *((nonsense, "not a roll") for nonsense in ["banana", "2d", "2d6 3", "2d6+", "d6++1", "1.5d6", "d²", "3d6!!"]),
        ("d6 " + "a" * 201, "comment in 200"),
        ("2d6kh3", "cannot keep 3 of 2d6"),
        ("2d6kh0", "cannot keep 0"),
        ("2d6dl2", "cannot drop 2 of 2d6"),
        ("d1!", "2 to 1,000 sides"),
        ("4dF!", "cannot explode"),
    ],
)
def test_refusals_say_why(typed, why):
    with pytest.raises(Refused, match=why):
        Dice.parse(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("2d6r1", "2d6 r1", "5d10>7", "5d10 >= 7", "3d6 * 10", "3d6 x10", "3d6 / 2", "4d6 drop lowest", "4d6 kh 3"),
        *("d20 + str", "d20 to hit +3", "d20 plus 3", "2d6 fire + 1d4 cold", "d20, d8", "d20 d8", "d20 with advantage"),
    ],
)
def test_what_was_meant_to_change_the_roll_is_never_taken_as_a_comment(typed):
    with pytest.raises(Refused, match="not a roll"):
        Dice.parse(typed)


@pytest.mark.parametrize(
    ("typed", "fallen", "faces", "total"),
    [
        ("d66", "3 5", "3 5", 35),
        ("d666+1", "6 1 2", "6 1 2", 613),
        ("2d66kl1", "4 1 2 6", "(4) (1) 2 6", 26),
        ("4d6kh3", "2 6 2 5", "2 6 (2) 5", 13),
        ("2d20kl1+1", "17 4", "(17) 4", 5),
        ("4d6dl1", "3 1 4 6", "3 (1) 4 6", 13),
        ("d20-3d6dh1", "10 3 1 4", "10 3 1 (4)", 6),
        ("4dF", "1 -1 0 -1", "+ − 0 −", -1),
        ("3d6!", "6 2 3 6 1", "6 2 3 6 1", 18),
        ("2d6!dl1", "6 2 3", "6 (2) 3", 9),
    ],
)
def test_totals(typed, fallen, faces, total):
    chip = Dice.parse(typed).roll(Seeded(seed=1, fixed=fallen.split()))
    assert " ".join(f"({piece.face})" if piece.dropped else piece.face for piece in chip.pieces) == faces
    assert chip.result == str(total)


def test_a_dropped_die_is_said_to_be_so_and_stays_so_in_a_save():
    chip = Dice.parse("2dFkh1").roll(Seeded(seed=1, fixed=["0", "1"]))
    assert [str(piece) for piece in Chip(**chip.model_dump()).pieces] == ["0 on a dF (dropped)", "+ on a dF"]


def test_explosions_end():
    assert len(Dice.parse("d2!").roll(Seeded(seed=1, fixed=["2"] * 500)).pieces) == 101


def test_the_odds_of_a_d66_and_of_advantage():
    def totals(typed):
        return odds(lambda chance: int(Dice.parse(typed).roll(chance).result))

    assert totals("d66") == {10 * tens + units: Fraction(1, 36) for tens in range(1, 7) for units in range(1, 7)}
    assert totals("2d20kh1") == {total: Fraction(2 * total - 1, 400) for total in range(1, 21)}


def test_every_die_is_shown_with_the_total():
    chip = Dice.parse("2d8-d4+3").roll(Seeded(seed=1, fixed=["8", "5", "2"]))
    assert [str(piece) for piece in chip.pieces] == ["8 on a d8", "5 on a d8", "2 on a d4"]
    assert chip.result == "14"


def test_the_odds_of_two_dice():
    found = odds(lambda chance: int(Dice.parse("2d6").roll(chance).result))
    assert found == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
