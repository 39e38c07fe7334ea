from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core import Allocation, Choice, Choices, Line, Number, Place, Refused, Text

COLOUR = Choice("Colour", {"r": "Red", "g": "Green"})
PAIR = Choices("Pair", ("a", "b", "c"), 2, 2)
BID = Number("Bid", 0, 400)
STEPS = Allocation("Steps", ("wit", "grit"), 5)
WORDS = Line("Words", ("hello",), most=12)
LETTER = Text("Letter", ("Dear you,\nhello",))
SPOT = Place("Spot", 4, 3)
FIELDS = (COLOUR, PAIR, BID, STEPS, WORDS, LETTER, SPOT)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["wit", "grit", "x"]), inner),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        (COLOUR, " green ", "g"),
        (COLOUR, "R", "r"),
        (PAIR, ["C", "a"], ["c", "a"]),
        (BID, " 40", 40),
        (BID, 40.0, 40),
        (STEPS, {"wit": "5"}, {"wit": 5, "grit": 0}),
        (WORDS, "\ufeff cafe\u0301\r\n au\u202e ", "café au"),
        (LETTER, "one  \r\ntwo\n", "one\ntwo"),
        (SPOT, [[3, 2]], [(3, 2)]),
    ],
)
def test_values_are_read_as_people_give_them(field, typed, value):
    assert field.parse(typed) == value


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        (COLOUR, "blue", "choose from Red or Green"),
        (PAIR, ["a"], "choose 2"),
        (PAIR, ["a", "A"], "each only once"),
        (BID, 401, "from 0 to 400"),
        (BID, True, "whole number"),
        (STEPS, {"wit": 6, "grit": -1}, "below 0"),
        (STEPS, {"wit": 1, "grit": 1}, "exactly 5, not 2"),
        (WORDS, "  ", "write something"),
        (WORDS, "x" * 13, "at most 12"),
        (SPOT, [[4, 0]], "off the map"),
    ],
)
def test_a_refusal_names_its_cause(field, typed, reason):
    with pytest.raises(Refused, match=reason):
        field.parse(typed)


@settings(derandomize=True, deadline=None, database=None)
@given(JSON)
def test_anything_is_either_refused_or_read_as_a_stable_value(anything):
    for field in FIELDS:
        with suppress(Refused):
            value = field.parse(anything)
            assert field.parse(value) == value


@pytest.mark.parametrize("field", FIELDS)
def test_samples_are_legal(field):
    for seed in range(20):
        sample = field.sample(Random(seed))
        assert field.parse(sample) == sample


@pytest.mark.parametrize(("last", "ending"), [("Go", "Go."), ("Go.", "Go."), ("Go?", "Go?"), ("Go!", "Go!")])
def test_a_refused_choice_ends_in_one_stop(last, ending):
    with pytest.raises(Refused) as refusal:
        Choice("Plan", ("Stay", last)).parse("Hide")
    assert str(refusal.value) == f"Plan: choose from Stay or {ending}"
