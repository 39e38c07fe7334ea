import pytest

from narrator.voices.address import addressee, asks_something, is_to_all, without_address

NAMES = {"ann": "Ann", "otto": "Otto", "reyes": "Captain Reyes", "kit": "Kit <3", "mei": "美玲"}


@pytest.mark.parametrize(
    ("line", "seat"),
    [
        ("Otto, where are we?", "otto"),
        ("otto what do u think", "otto"),
        ("Hey Otto! Over here.", "otto"),
        ("OTTO: any ideas?", "otto"),
        ("Are you hurt, Otto?", "otto"),
        ("what do you think otto", "otto"),
        ("That was close. Otto, can you walk?", "otto"),
        ('"Reyes, who sent you?"', "reyes"),
        ("I ask the guard about Otto", None),
        ("I quietly ask Otto about Ann", "otto"),
        ("I turn to Captain Reyes and ask why", "reyes"),
        ("Otto, do you trust Ann?", "otto"),
        ("Otto and Ann, what now?", "otto"),
        ("@Kit <3 hello", "kit"),
        ("美玲，你好吗？", "mei"),
        ("Where is Otto?", None),
        ("Otto is hurt, isn't he?", None),
        ("Can I see Otto from here?", None),
        ("I ask Otto's horse", None),
        ("Ottoman, is it?", None),
    ],
)
def test_someone_who_is_spoken_to_is_told_from_someone_spoken_of(line, seat):
    assert addressee(line, NAMES) == seat


@pytest.mark.parametrize(
    ("line", "asks"),
    [
        ("How are you with bees?", True),
        ("how are you with bees", True),
        ("Tell me about your last job.", True),
        ("Otto, do you swim", True),
        ("What a mess!", False),
        ("I have done this twice before.", False),
    ],
)
def test_a_question_needs_no_mark(line, asks):
    assert asks_something(line) == asks


def test_everyone_may_be_asked_at_once():
    assert is_to_all("What do you two make of it?")
    assert not is_to_all("Is anyone following us?")


def test_only_a_name_that_is_called_is_kept_from_the_judge():
    assert without_address("Ann, I swim well.", NAMES) == "friend, I swim well."
    assert without_address("Five pounds, my dear Ann.", NAMES) == "Five pounds, my dear friend."
    assert without_address("Ann decides to swim.", NAMES) == "Ann decides to swim."
    assert without_address("Ann, terrified, runs away.", NAMES) == "Ann, terrified, runs away."
