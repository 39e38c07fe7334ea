import pytest

from narrator.core import dictionary, words


@pytest.mark.parametrize(
    ("word", "part", "headword"),
    [
        ("RUN", "verb", "run"),
        ("ran", "verb", "run"),
        ("scarves", "noun", "scarf"),
        ("hungriest", "adjective", "hungry"),
        ("drawbridge", "noun", "drawbridge"),
        ("orc", "noun", "orc"),
        ("ox", "noun", "ox"),
    ],
)
def test_ordinary_words_and_their_inflections_are_known(word, part, headword):
    assert dictionary.senses(word)[part] == headword


@pytest.mark.parametrize("word", ["unr", "runned", "the", ""])
def test_anything_else_has_no_sense(word):
    assert dictionary.senses(word) == {}


def test_pages_follow_one_another_and_each_offers_every_part_of_speech():
    pages = dictionary.pages()
    assert len(pages) > 50
    assert all(len(page[part]) >= 2 for page in pages for part in dictionary.PARTS)
    entries = [word for page in pages for word in sorted({word for part in page.values() for word in part})]
    assert entries == sorted(set(entries))
    assert not {"moron", "bastard", "slave"} & set(entries)


def test_suggestions_can_be_spelled_and_are_polite():
    found = dictionary.spellable("HUNGRY")
    assert (found[0], "run" in found) == ("hungry", True)
    assert all(words.can_spell(word, "HUNGRY") for word in found)
    assert "moron" not in dictionary.spellable("MORON")
    assert (dictionary.spellable("RNA"), dictionary.spellable("QXZ")) == (("ran",), ())
