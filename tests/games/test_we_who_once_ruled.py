from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

WeWhoOnceRuled = bundled("we-who-once-ruled")
A, B, C, D = (f"vampire-{number}" for number in range(1, 5))


def court(*masks):
    painted = {seat: {"red": red, "black": black} for seat, (red, black) in zip((A, B, C, D), masks, strict=False)}
    return Sitting(WeWhoOnceRuled, len(masks), quick=True).arrange(masks=painted)


def paint(night):
    return [(mask["red"], mask["black"]) for mask in night.game.masks.values()]


def test_a_whole_night():
    night = Sitting(WeWhoOnceRuled, 3, quick=True)
    night.move(A, "remember").move(B, "challenge").move(A, "smear", patches=10).move(B, "smear", patches=4)
    assert paint(night) == [(10, 0), (4, 1), (0, 0)]
    night.move(B, "regret", patches=2)
    assert paint(night) == [(10, 0), (6, 0), (0, 0)]

    night.move(C, "remember")
    assert night.moves(A) == [], "a full mask cannot challenge"
    night.move(B, "let_pass").move(A, "gloat").move(B, "gloat")
    night.move(A, "rage", victim=B).move(B, "defend").move(C, "vote", choice=A)
    assert (night.moves(B), night.game.turns.current) == (["haunt", "haunt"], C)

    night.move(C, "remember").move(A, "gloat").move(A, "rage", victim=C).move(C, "defend").move(B, "vote", choice=C)
    assert (night.game.ending, night.game.winners) == ("alone", [C])


@pytest.mark.parametrize(("typed", "said"), [("Rome.", "I once ruled… Rome."), ("i once ruled Rome.",) * 2])
def test_a_speech_opens_with_its_prompt(typed, said):
    assert court((0, 0), (0, 0), (0, 0)).move(A, "remember", words=typed).events("say")[0].text == said


def test_total_red_is_compared_and_a_tie_passes_the_turn():
    night = court((3, 0), (0, 0), (0, 0)).move(A, "remember").move(B, "challenge")
    night.move(A, "smear", patches=1).move(B, "smear", patches=4)
    assert (paint(night), night.moves(B)) == ([(4, 0), (4, 0), (0, 0)], ["remember"])


def test_a_black_mark_covers_red_when_no_patch_is_bare():
    night = court((9, 0), (8, 1), (0, 0)).move(A, "remember").move(B, "challenge").move(A, "smear").move(B, "smear")
    assert paint(night)[1] == (8, 2)


@pytest.mark.parametrize("patches", [1, 8])
def test_regret_covers_the_black_and_stays_on_the_mask(patches):
    with pytest.raises(Refused, match="from 2 to 7"):
        court((3, 2), (0, 0), (0, 0)).move(A, "regret", patches=patches)


def test_a_tied_vote_is_taken_again_and_then_falls_to_a_coin():
    night = court((10, 0), (0, 0), (0, 0), (0, 0)).move(A, "rage", victim=B).move(B, "defend")
    night.move(C, "vote", choice=A).move(D, "vote", choice=B).move(C, "vote", choice=A)
    next_up = night.odds(D, "vote", lambda game, _: (A in game.turns.order, game.turns.current), choice=B)
    assert next_up == {(True, C): Fraction(1, 2), (False, B): Fraction(1, 2)}


def test_only_the_twice_dead_are_silenced():
    night = court((10, 0), (0, 0), (0, 0)).move(A, "rage", victim=B).move(B, "defend").move(C, "vote", choice=A)
    assert [seat for seat in night.game.names if night.game.silenced(seat)] == [B]
