import numpy as np
import pytest

from narrator.voices.referee.likeness import liken


def embed(texts):
    """A text that ends in a number has that cosine with one that does not."""
    cosines = [float(text.split()[-1]) if text[-1].isdigit() else 1 for text in texts]
    return np.array([[cosine, (1 - cosine**2) ** 0.5] for cosine in cosines])


def test_one_near_phrase_counts_for_less_than_two():
    examples = {"fluke": ["0.7", "0.1", "0.1"], "steady": ["0.6", "0.5", "0.1"]}
    assert liken(embed, "a deed", examples) == {"fluke": 0.4, "steady": 0.55}


def test_an_option_with_one_phrase_is_compared_with_the_best_of_another():
    assert liken(embed, "a deed", {"lone": ["0.5"], "many": ["0.7", "0.1", "0.1"]}) == {"lone": 0.5, "many": 0.7}


@pytest.mark.parametrize(
    ("deed", "phrase", "embedded"),
    [("inch up", "I climb", "I inch up"), ("i inch up", "I climb", "i inch up"), ("inch up", "climbing", "inch up")],
)
def test_a_deed_is_put_in_the_first_person_if_the_examples_are(deed, phrase, embedded):
    seen = []
    liken(lambda texts: seen.extend(texts) or embed(texts), deed, {"agility": [phrase]})
    assert seen == [embedded, phrase]
