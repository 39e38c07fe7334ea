import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

ThreeWishes = bundled("three-wishes")


def met():
    return Sitting(ThreeWishes).move("heretic", "answer").move("demon", "answer")


def granted():
    return met().move("heretic", "wish").move("demon", "grant").move("demon", "grant").move("demon", "grant")


def test_a_wish_has_six_words_at_most_and_the_last_nine():
    assert met().move("heretic", "wish", two="Let me walk out of here").game.phase == "granting"
    with pytest.raises(Refused, match="at most 6 words"):
        met().move("heretic", "wish", two="Let me walk out of here alive")
    with pytest.raises(Refused, match="at most 9 words"):
        granted().move("heretic", "wish_again", plea="Let me walk out of here alive and go home")


def test_each_opening_is_used_once():
    cell = met().move("heretic", "wish").move("demon", "Yes, but…").move("demon", "Yes, and…")
    assert [offer.label for offer in cell.match.offers("demon")] == ["Well, almost, but not really, because…"]


def test_the_demon_must_change_one_word_of_the_last_wish():
    cell = granted().move("heretic", "wish_again", plea="let me live")
    assert cell.moves("demon") == ["reverse"] * 3
    with pytest.raises(Refused, match="same word"):
        cell.move("demon", "Reverse “live”", opposite="Live")
    cell.move("demon", "Reverse “live”", opposite="die")
    assert "“die” in place of “live”" in cell.match.events[0].text
    assert cell.move("demon", "answer").move("heretic", "answer").game.ending == "granted"
