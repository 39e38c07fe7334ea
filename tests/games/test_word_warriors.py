from fractions import Fraction

import pytest

from narrator.core import Refused, dictionary
from narrator.games.word_warriors import WordWarriors
from narrator.games.word_warriors.rules import NO_STRENGTH
from narrator.games.word_warriors.spelling import strength_of
from support.sitting import Sitting

KNIGHT, GM = "knight-1", "gm"
PAGE = {"adjective": ["scary"], "verb": ["scam"], "noun": ["scar", "scarf"]}


@pytest.fixture
def scar():
    quest = Sitting(WordWarriors, 1).arrange(pages={KNIGHT: PAGE})
    return quest.move(KNIGHT, "enlist", name="Scar", noun="scarf").move(GM, "set_quest")


def boasts(quest):
    return [str(strength) for strength in quest.game.strengths[KNIGHT]]


def test_the_dragon_drops_hungry_and_scar_learns_to_run(scar):
    assert (scar.game.names[KNIGHT], boasts(scar)) == ("Scar", ["I am scary", "I can scam", "I have a scarf"])
    scar.move(KNIGHT, "attempt").move(GM, "rule", difficulty="4", strength="I can scam")
    scar.move(GM, "weigh", fit="1", fixed=[3])
    assert (scar.events("cue")[0].cue.outcome, scar.moves(GM)) == ("failure", [])
    scar.move(KNIGHT, "attempt").move(GM, "rule", difficulty="4", strength="I am scary")
    scar.move(GM, "weigh", fit="2", fixed=[3])
    assert scar.events("chip")[0].chip.result == "3 + 2 for “I am scary” is above 4: success"
    scar.move(GM, "drop", word="hungry").move(KNIGHT, "spell", word="Run!")
    assert (scar.game.pool, boasts(scar)[-1]) == ("HGY", "I can run")
    assert scar.move(KNIGHT, "propose").game.ending == "told"


@pytest.mark.parametrize("difficulty", range(1, 8))
@pytest.mark.parametrize("bonus", range(3))
def test_the_roll_must_be_above_the_difficulty(scar, difficulty, bonus):
    scar.move(KNIGHT, "attempt")
    if bonus:
        scar.move(GM, "rule", difficulty=difficulty, strength="I am scary")
        odds = scar.odds(GM, "weigh", lambda game, _: game.successes, fit=bonus)
    else:
        odds = scar.odds(GM, "rule", lambda game, _: game.successes, difficulty=difficulty, strength=NO_STRENGTH)
    assert odds.get(1, 0) == Fraction(min(6, max(0, 6 + bonus - difficulty)), 6)


def test_a_certain_deed_has_no_roll_and_drops_nothing(scar):
    scar.move(KNIGHT, "attempt").move(GM, "rule", difficulty="0", strength="I can scam")
    assert (scar.events("chip"), scar.moves(GM)) == ([], [])


def test_a_knight_comes_from_one_page():
    with pytest.raises(Refused, match="choose from scar or scarf"):
        Sitting(WordWarriors, 1).arrange(pages={KNIGHT: PAGE}).move(KNIGHT, "enlist", noun="sword")


@pytest.mark.parametrize(
    ("word", "boast", "left"),
    [("a duck", "I have a duck", "RAN"), ("I spell to duck", "I can duck", "RAN"), ("ran", "I can run", "DUCK")],
)
def test_a_word_gives_the_meaning_asked_for(scar, word, boast, left):
    scar.arrange(pool="DUCKRAN").move(KNIGHT, "spell", word=word)
    assert (boasts(scar)[-1], scar.game.pool) == (boast, left)


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("unr", "not an adjective, verb or noun"),
        ("gun run", "one word"),
        ("runner", r"E \(1 needed, none left\)"),
        ("to hungry", "no verb “hungry”"),
        ("scary", "already say"),
    ],
)
def test_a_new_strength_is_a_real_new_word_from_the_pool(scar, word, why):
    with pytest.raises(Refused, match=why):
        scar.arrange(pool="HUNGRYSCA").move(KNIGHT, "spell", word=word)


@pytest.mark.parametrize("word", ["two words", "R2D2", "a" * 16])
def test_one_word_drops_at_a_time(scar, word):
    with pytest.raises(Refused, match="Drop one word"):
        scar.arrange(overcome="Scar won.").move(GM, "drop", word=word)


def test_deeds_are_judged_in_the_order_they_came():
    pair = Sitting(WordWarriors, 2, quick=True).move("knight-2", "attempt", deed="I hop.").move(KNIGHT, "attempt")
    assert pair.match.offer_of(GM, "rule").ruling.endswith("I hop.")
    assert "attempt" not in pair.moves("knight-2")


def test_an_ai_gm_likens_the_deed_to_the_word_of_each_strength(scar):
    likeness = scar.move(KNIGHT, "attempt", deed="I roar.").match.offer_of(GM, "rule").fields["strength"].likeness
    assert (likeness.deed, likeness.examples["I have a scarf"], likeness.otherwise) == (
        "I roar.",
        ("scarf",),
        NO_STRENGTH,
    )


def test_a_knight_who_knows_the_longest_words_can_still_spell_a_short_one(scar):
    known = [strength_of(word)[1].model_dump() for word in dictionary.spellable("MASTERING")[:8]]
    scar.arrange(pool="MASTERING", strengths={KNIGHT: known}).move(KNIGHT, "spell", word="a rat")
    assert boasts(scar)[-1] == "I have a rat"


@pytest.mark.parametrize(
    ("deed", "strength"),
    [
        ("I attack the biggest letter", NO_STRENGTH),
        ("I eat a sandwich", NO_STRENGTH),
        ("I shout at the guard", NO_STRENGTH),
        ("I take command of the ship", "I have a captain"),
        ("I am careful as I cross the bridge", "I am careful"),
    ],
)
def test_only_a_deed_that_suits_a_strength_is_most_like_it(lookups, deed, strength):
    page = {"adjective": ["careful"], "verb": ["care"], "noun": ["captain"]}
    quest = Sitting(WordWarriors, 1).arrange(pages={KNIGHT: page}).move(KNIGHT, "enlist").move(GM, "set_quest")
    likeness = quest.move(KNIGHT, "attempt", deed=deed).match.offer_of(GM, "rule").fields["strength"].likeness
    nearness = lookups.liken(likeness.deed, likeness.examples)
    assert max(nearness, key=nearness.get) == strength
