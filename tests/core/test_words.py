import unicodedata
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core import Refused, words

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
WORD = st.sampled_from(["the", "king", "café", "don't", "naïve", "tax", "1,000", "Straße"])
SENTENCE = st.lists(WORD, min_size=1, max_size=8)
TILES = st.text(ascii_uppercase, min_size=1, max_size=12)


def test_words_are_split_as_a_reader_would_count_them():
    text = "“Don’t,” said the left-handed café_owner—twice: 1,000 times, 'really'."
    assert "|".join(words.split(text)) == "Don’t|said|the|left-handed|café|owner|twice|1,000|times|really"


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Don’t go!", "dont GO", True),
        ("Crème brûlée", "creme-brulee", True),
        ("Søren's œuvre", "Sorens oeuvre", True),
        ("go now", "now go", False),
        ("a way", "away", False),
    ],
)
def test_same_words(one, other, same):
    assert words.same_words(one, other) is same


@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("Well, the GOOSE is… loose!", "goose is loose", True),
        ("That is Wren’s hat", "Wren", True),
        ("That is Wren’s hat", "wren's hat", True),
        ("Pass the wrench", "Wren", False),
        ("The goose is not loose", "goose is loose", False),
        ("?", "!", False),
    ],
)
def test_contains_phrase(text, phrase, found):
    assert words.contains_phrase(text, phrase) is found


def test_spelling_takes_letters_and_names_each_that_is_short():
    assert words.spell("Rún!", "HUNGRY") == "HGY"
    with pytest.raises(Refused, match=r"A \(1 needed, none left\) and Z \(2 needed, 1 left\)"):
        words.spell("pizza", "PIZ")
    with pytest.raises(Refused, match="at least one letter"):
        words.spell("...", "PIZ")


@pytest.mark.parametrize(
    ("after", "told"),
    [
        ("geese pay tax", "deletes “All”"),
        ("All dukes pay tax!", "changes “geese” to “dukes”"),
        ("All left-handed geese pay tax.", "inserts “left-handed”"),
    ],
)
def test_one_edit_is_named(after, told):
    assert str(words.one_edit("All geese pay tax.", after)) == told


@pytest.mark.parametrize(
    ("after", "why"),
    [
        ("ALL GEESE, pay tax?", "No word is different"),
        ("All pay geese tax.", "changes “geese pay” to “pay geese”"),
        ("All geese", "deletes “pay tax”"),
        ("All geese pay no more tax", "inserts “no more”"),
    ],
)
def test_any_other_edit_is_refused(after, why):
    with pytest.raises(Refused, match=why):
        words.one_edit("All geese pay tax.", after)


@pytest.mark.parametrize(
    ("attempt", "slip"),
    [
        ("Mind the gap!", None),
        ("mind", "it stops 2 words short"),
        ("mind the gap please", "it runs on past the end, with “please”"),
        ("mind gap the", "word 2, “gap”, is out of order"),
        ("mind the step", "word 3, “step”, is wrong"),
    ],
)
def test_a_slip_of_memory_is_placed(attempt, slip):
    assert words.misrecalled(attempt, "mind the gap") == slip


@seeded
@given(SENTENCE, st.sampled_from([" ", ", ", " — ", "…\r\n"]))
def test_the_way_it_is_typed_never_matters(sentence, gap):
    plain = " ".join(sentence)
    fancy = unicodedata.normalize("NFD", f"“{gap.join(sentence).upper()}!”".replace("'", "’"))
    assert words.same_words(plain, fancy)
    assert words.contains_phrase(f"Well {fancy} then", plain)
    assert words.misrecalled(fancy, plain) is None


@seeded
@given(SENTENCE, st.integers(0, 7))
def test_one_word_anywhere_is_one_edit_and_two_are_not(sentence, at):
    at %= len(sentence)

    def spliced(*new, drop=0):
        return " ".join([*sentence[:at], *new, *sentence[at + drop :]])

    assert words.one_edit(spliced(), spliced("owl")) == words.Edit(new="owl")
    assert words.one_edit(spliced(), spliced(drop=1)) == words.Edit(old=sentence[at])
    assert words.one_edit(spliced(), spliced("owl", drop=1)) == words.Edit(sentence[at], "owl")
    with pytest.raises(Refused):
        words.one_edit(spliced(), spliced("owl") + " pie")


@seeded
@given(TILES, TILES)
def test_spelling_neither_makes_nor_loses_a_letter(word, spare):
    assert sorted(words.spell(word.lower(), spare + word)) == sorted(spare)
    assert words.can_spell(word, spare + word)
    assert not words.can_spell(word + spare, word)


@seeded
@given(st.text(max_size=30), st.text(max_size=30))
def test_any_text_is_recalled_exactly_when_its_words_are_the_same(one, other):
    assert words.misrecalled(one, one) is None
    assert (words.misrecalled(one, other) is None) == words.same_words(one, other)
