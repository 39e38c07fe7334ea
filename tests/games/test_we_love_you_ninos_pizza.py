from itertools import combinations

import pytest

from narrator.core import Refused, words
from narrator.games.we_love_you_ninos_pizza import LAST_RESORTS, WeLoveYouNinosPizza
from support.sitting import Sitting

THEFT = "ZZZQQQXXXP"


@pytest.fixture
def alone():
    return Sitting(WeLoveYouNinosPizza, 1, quick=True)


def test_five_stages_with_a_sign_from_everyone_after_each():
    shop = Sitting(WeLoveYouNinosPizza, 2).move("mourner-2", "answer").move("mourner-1", "answer")
    for stage in ("Denial", "Bargaining", "Anger", "Depression", "Acceptance"):
        assert (shop.game.stage.name, shop.game.ending) == (stage, None)
        shop.move("mourner-1", "answer").move("mourner-2", "answer", fixed=THEFT)
        assert "write_sign" not in shop.moves("mourner-2")
        assert (len(shop.game.pile), shop.game.pile.count("P"), shop.game.pile.count("Z")) == (68, 2, 0)
        shop.move("mourner-1", "write_sign", sign="Open, café!", fixed="AAABBBCCCD")
        shop.move("mourner-2", "write_sign", sign="zzz")
    assert [sign.text for sign in shop.game.signs] == ["OPEN, CAFÉ!", "ZZZ"] * 5
    assert shop.game.ending == "remembered"


@pytest.mark.parametrize(
    ("sign", "why"),
    [
        ("Pizza", r"Z \(2 needed, none left\)"),
        ("Pepper", r"P \(3 needed, 2 left\)"),
        ("We need cheese", r"E \(6 needed, 3 left\)"),
        ("Open at 5", r"5 \(1 needed, none left\)"),
        ("…", "at least one letter"),
    ],
)
def test_a_sign_must_come_from_the_pile(alone, sign, why):
    with pytest.raises(Refused, match=why):
        alone.move("mourner-1", "answer", fixed=THEFT).move("mourner-1", "write_sign", sign=sign)


def test_no_theft_leaves_a_player_without_an_example(alone):
    assert len(LAST_RESORTS) > 10 // 3
    assert all(len(set(one + other)) == len(one + other) for one, other in combinations(LAST_RESORTS, 2))
    game = alone.move("mourner-1", "answer", fixed="AAAEEEIIIO").game
    assert {words.can_spell(sign, game.pile) for sign in game.possible_signs()} == {True}


def test_a_stage_can_be_replaced_until_it_is_answered(alone):
    alone.move("mourner-1", "replace_stage", instead_of="Denial", name="Fog", question="What day is it?")
    alone.move("mourner-1", "What day is it?")
    with pytest.raises(Refused, match="choose from Bargaining"):
        alone.move("mourner-1", "replace_stage", instead_of="Fog")
