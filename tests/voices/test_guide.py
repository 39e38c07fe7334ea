"""A rules answer is shown only as far as its passages bear it out."""

import pytest

from narrator.core.log import Source
from narrator.voices.grounding import Grounds
from narrator.voices.guide import NOT_COVERED, grounded
from narrator.voices.sentences import sentences

WOUNDS = "A fall gives one Wound. At three Wounds a climber is out."
ROPES = "A rope lets a climber roll again."
SOURCES = [Source(heading="Ropes", text=ROPES, source="a.md"), Source(heading="Wounds", text=WOUNDS, source="a.md")]
ASKED = "how many wounds before im out"
QUOTED = f"The nearest rule says: “{WOUNDS}”"


def shown(question, draft, sources=SOURCES):
    return " ".join(grounded(sentences([draft]), Grounds(question, "Summit", sources)))


@pytest.mark.parametrize(
    ("draft", "answer"),
    [
        ("You are out at 3 Wounds.", "You are out at 3 Wounds."),
        ("According to the passage, you are out at three Wounds.", "You are out at three Wounds."),
        ('You are out at three, as stated in the text: "At three Wounds."', "You are out at three."),
        ("You are out at three Wounds. Resting by a fire probably heals them.", "You are out at three Wounds."),
        ("You are out at five Wounds.", QUOTED),
        ("It depends on the weather and on the referee's judgement.", QUOTED),
        ("The rules do not specify that. At three Wounds a climber is out.", QUOTED),
        ("{}.", ""),
    ],
)
def test_an_answer_is_kept_trimmed_or_replaced_by_the_rule(draft, answer):
    assert shown(ASKED, draft) == answer


def test_a_denial_is_overruled_when_one_passage_has_the_whole_question():
    assert shown("does a fall give wounds", "The rules do not cover it.") == QUOTED


def test_what_is_not_covered_is_said_plainly_with_no_guess():
    draft = "The provided text does not mention yaks. However, it is likely that they carry the tents."
    assert shown("can I ride a yak", draft) == NOT_COVERED


def test_a_rule_about_something_else_is_not_passed_off_as_the_answer():
    assert shown("how do I tame a wild yak", "To tame a wild yak, roll again.").startswith(NOT_COVERED)


def test_with_no_passage_there_is_nothing_to_quote():
    assert shown(ASKED, "You are out at five Wounds.", sources=[]) == NOT_COVERED


@pytest.mark.parametrize(
    "draft",
    [
        "A fall gives a climber three Wounds.",
        "A rope gives one Wound to a climber.",
    ],
)
def test_an_answer_spliced_from_two_rules_is_replaced_by_the_rule(draft):
    assert shown("what does a fall give", draft) == QUOTED


def test_a_number_is_not_borrowed_from_the_other_half_of_a_rule():
    rule = "Three climbers carry two tents; five carry one."
    sources = [Source(heading="Camp", text=rule, source="a.md")]
    assert shown("how many tents for three", "Three climbers carry one tent.", sources).endswith(f"“{rule}”")
    assert shown("how many tents for three", "Three carry two tents.", sources) == "Three carry two tents."


def test_a_long_passage_is_quoted_from_the_rule_that_answers():
    filler = "The wind blows hard across the ridge all day and all night long. " * 5
    sources = [Source(heading="Odds and ends", text=filler + WOUNDS, source="a.md")]
    assert shown("what does a fall give", "It depends on the weather.", sources) == QUOTED


def test_a_denial_is_known_whatever_it_calls_the_rules():
    assert shown("how many yaks does a climber get", "The Ascent does not specify how many yaks.") == NOT_COVERED
