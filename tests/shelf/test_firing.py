from collections import Counter
from random import Random

import pytest

from narrator.shelf.firing import Firing, Index
from narrator.shelf.portrayal import Portrayal
from support.shelved import card, lorebook, pack


def fired(entries, *messages, seed=1):
    index = Index(pack(lorebook([{"content": "It is so.", **entry} for entry in entries])).lore)
    return [entry.title for found in Firing(index, messages, Random(seed), lambda _: False).rounds() for entry in found]


def second(logic):
    return {"key": ["bell"], "keysecondary": ["tower", "night"], "selective": True, "selectiveLogic": logic}


@pytest.mark.parametrize(
    ("entry", "fires", "does_not"),
    [
        ({"key": ["eel"]}, "My steel hits an EEL!", "My steel breaks."),
        ({"key": ["eel"], "matchWholeWords": False}, "My steel breaks.", "My oar breaks."),
        ({"key": ["old bell"]}, "The old bells ring.", "The bell is old."),
        ({"key": ["Rose"], "caseSensitive": True}, "I call Rose.", "The sun rose."),
        ({"key": ["龙"]}, "我看见龙了", "我看见了"),
        ({"key": ["C++"]}, "I write c++.", "I write C."),
        ({"key": [r"/\bgh(o|\u00f6)sts?\b/i"]}, "GHÖSTS!", "Ghostly."),
        ({"key": ["/Eel/"]}, "An Eel.", "An eel."),
        ({"keys": ["eel|otter"], "use_regex": True}, "An Otter.", "A heron."),
        ({"keys": ["Dr. Who?"], "use_regex": True}, "Is it Dr. Who?", "Dry Wh"),
        (second(0), "The bell at night.", "The bell."),
        (second(1), "The bell at night.", "The bell in the tower at night."),
        (second(2), "The bell.", "The bell at night."),
        (second(3), "The bell in the tower at night.", "The bell at night."),
        (second(0) | {"selective": False}, "The bell.", "The tower."),
        ({"key": ["bell"], "content": "@@exclude_keys tower\nIt is so."}, "The bell.", "The bell tower."),
    ],
)
def test_keys(entry, fires, does_not):
    assert (len(fired([entry], fires)), len(fired([entry], does_not))) == (1, 0)


def test_two_messages_are_searched_unless_an_entry_says_otherwise():
    entries = [{"key": ["eel"]}, {"key": ["bell"]}, {"key": ["oar"], "scanDepth": 3}, {"key": ["fog"], "scanDepth": 1}]
    assert fired(entries, "Hello.", "An eel in fog.", "A bell and an oar.") == ["eel", "oar"]


def test_constants_need_no_key_and_the_highest_order_comes_first():
    entries = [{"comment": "Always", "constant": True, "order": 1}, {"key": ["eel"], "order": 9}]
    assert (fired(entries, "An eel."), fired(entries, "")) == (["eel", "Always"], ["Always"])


@pytest.mark.parametrize(
    ("first", "then", "said", "expected"),
    [
        ({}, {}, "An eel.", ["eel", "bell"]),
        ({"preventRecursion": True}, {}, "An eel.", ["eel"]),
        ({}, {"excludeRecursion": True}, "An eel.", ["eel"]),
        ({}, {"delayUntilRecursion": True}, "A bell.", []),
        ({}, {"delayUntilRecursion": True}, "An eel.", ["eel", "bell"]),
    ],
)
def test_one_entry_fires_another(first, then, said, expected):
    entries = [{"key": ["eel"], "content": "It guards the bell.", **first}, {"key": ["bell"], **then}]
    assert fired(entries, said) == expected


def test_groups_and_probabilities_go_by_their_weights():
    entries = [
        {"comment": "Often", "key": ["eel"], "group": "a", "groupWeight": 90},
        {"comment": "Seldom", "key": ["eel"], "group": "a, b", "groupWeight": 10},
        {"comment": "Half", "key": ["eel"], "probability": 50},
    ]
    counts = Counter(title for seed in range(200) for title in fired(entries, "An eel.", seed=seed))
    assert counts["Often"] + counts["Seldom"] == 200
    assert 8 < counts["Seldom"] < 35
    assert 75 < counts["Half"] < 125
    assert fired([entries[0], entries[1] | {"groupOverride": True}], "An eel.") == ["Seldom"]


def test_a_pattern_that_would_backtrack_for_ever_ends():
    entries = [{"comment": "Trap", "key": ["/^(a+)+$/m"]}]
    assert (fired(entries, "a" * 2000 + "!"), fired(entries, "a" * 2000)) == ([], ["Trap"])


def test_a_card_of_lists_and_chat_is_put_into_plain_words():
    description = (
        '[{{char}}\'s Mind= "sly", "vain", "kind", "bold", "slow", "loud"]\n[Looks("tall" + "wet"); Genre: farce]\n'
        '<START>\n{{user}}: "Who are you?"\n{{char}}: *She spits.* "I row, and I ask no questions of anyone."'
    )
    portrayal = Portrayal(pack(card(description=description, personality="", first_mes="")).character)
    assert portrayal.summary() == "Odile's Mind: sly, vain, kind, bold, slow. Looks: tall, wet."
    assert portrayal.manner == "sly, vain, kind, bold, slow"
    assert portrayal.lines == ["I row, and I ask no questions of anyone."]
