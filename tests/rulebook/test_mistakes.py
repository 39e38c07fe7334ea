"""A mistake is told with its line, whether it is found on loading or in play. So is a passed limit."""

import pytest

from narrator.library.files import FileMistake
from support.rulebooks import rules_of, sit

STATE = "state: {luck: 1, word: a, bag: [], turns: {is: turns}}\nmoves:\n  try:\n    do:\n      - note: Well.\n      - "


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("sya: word", "did you mean 'say'"),
        ("{tell: Go, sentenses: 2}", "did you mean 'sentences'"),
        ("{note: Well, well}", "put quotes round a text that has a comma"),
        ("{note: Well?}", "put quotes round text that holds ?"),
        ("note: {word}", "needs quotes"),
        ("note: It is {wrod}.", "did you mean 'word'"),
        ("note: It is {word.", "never closed"),
        ("add: {lukc: 1}", "did you mean 'luck'"),
        ("add: {turns: 1}", "no value in 'state' called 'turns'"),
        ("set: {luck: luck and 1}", "write &&"),
        ("set: {luck: summ(bag)}", "did you mean 'sum'"),
        ("set: {luck: \"word.matches('a')\"}", "no function called 'matches'"),
        ("go: night", "no phase called 'night'"),
        ("end: ovre", "did you mean 'over'"),
        ("rest", "no procedure called 'rest'"),
        ("pass_turn: luck", "no turns called 'luck'"),
        ("roll: 2d6 + luck", "under 'plus'"),
        ("roll: 500d6", "at most 100 dice"),
        ("{roll: d6, results: {high: {}}}", "write it as 4, 2-6"),
        (f"set: {{luck: {'1 + ' * 200}1}}", "at most 500 characters"),
        (f"set: {{luck: {'(' * 20}1{')' * 20}}}", "at most 12 deep"),
        (f"set: {{luck: '{'!' * 200}true'}}", "at most 100 operators"),
        ("set: {luck: 'size(bag, 1)'}", "size() cannot take"),
        ('set: {bag: "bag.// \\n map(x, x)"}', "no comments"),
    ],
    ids=lambda each: each[:30],
)
def test_a_mistake_is_found_on_loading(step, said):
    with pytest.raises(FileMistake) as caught:
        rules_of(STATE + step)
    assert str(caught.value).startswith("book.yaml:6: ")
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("terms: {a: b + 1, b: a}", "leads back to itself"),
        ("procedures: {a: [b], b: [{if: true, do: a}]}", "leads back to itself"),
        (f"terms: {{{''.join(f't{at}: t{at + 1}, ' for at in range(30))}t30: 1}}", "more than 24 deep"),
        ("state: {players: 0}", "already used"),
        ("state: {offers: 0}", "already used"),
        ("state: {luck: {start: 9, most: 3}}", "outside its own bounds"),
        ("state: {luck: {start: 0, seen_by: owner}}", "add 'per: player'"),
        ("roles: {a: {seats: 1-2}, b: {seats: 1-2}}", "more than one role varies"),
        ("roles: {a: {seats: 1-40}}", "up to 12"),
        ("roles: {gm: {voice: gm}}", "from 1 to 12 players"),
    ],
)
def test_a_mistake_in_what_is_declared(text, said):
    with pytest.raises(FileMistake, match=f"book.yaml:1: .*{said}"):
        rules_of(text)


DOUBLED = ".map(x, x + x + x + x)" * 16


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("set: {luck: word}", "'luck' holds a whole number"),
        ("set: {luck: 'power(2, 40)'}", "gives at most"),
        ("set: {luck: 'power(-2, 0.5)'}", "a whole exponent"),
        ("set: {luck: luck + word}", "different kinds"),
        ("set: {luck: 1 / 0}", "cannot be worked out"),
        ("say: bag[3]", "no entry 3"),
        ("say: last(bag)", "last() cannot take []"),
        ("pick: bag", "nothing left"),
        ("{note: Hm., to: word}", "'a' is not a seat"),
        ("{roll: d6, results: {9: {}}}", "no band covers"),
        ("roll: '{luck * 999}d6'", "at most 100 dice"),
        ("say: range(999999999)", "more than 200,000"),
        (f"say: '[word]{DOUBLED}'", "past 200,000"),
        (f"say: '[word]{'.map(x, [x, x, x, x])' * 16}'", "past 200,000"),
        ("say: '[range(9999)].map(big, range(9999).map(x, big))'", "too much work"),
        ("say: '[range(9999)].map(big, range(9999).all(x, big != [x]))'", "too much work"),
        ("{set: {bag: [[[[[[[1]]]]]]], 'bag[0][0]': [[[[[[[1]]]]]]]}}", "nests at most"),
        ("say: range(999).map(a, range(999).map(b, range(999).map(c, 1)))", "too much work"),
        ("{for_each: {a: range(999)}, then: {for_each: {b: range(999)}, add: {luck: 1}}}", "too much work"),
        ("{for_each: {a: range(99)}, set: {word: word + word}}", "past 200,000"),
        ("{for_each: {a: range(99)}, set: {luck: luck * 9}}", "cannot be kept"),
        ("{for_each: {a: range(99)}, set: {bag: [bag]}}", "nests at most"),
        ("{for_each: {a: range(999)}, note: Again.}", "at most 500 things"),
    ],
    ids=lambda each: each[:30],
)
def test_a_mistake_is_found_in_play(step, said):
    table = sit(STATE + step)
    with pytest.raises(FileMistake) as caught:
        table.move("p-1", "try")
    assert str(caught.value).startswith("book.yaml:6: ")
    assert said in str(caught.value)


@pytest.mark.parametrize(
    "phases",
    [
        "{a: {begin: {go: b}}, b: {begin: {go: a}}}",
        "{a: {until: true, then: {go: a}}}",
        "{a: {each: nobody, then: {go: a}}}",
    ],
)
def test_phases_that_chase_each_other_are_stopped(phases):
    with pytest.raises(FileMistake, match=r"book.yaml:1: .*(24 deep|too much work)"):
        sit(f"phases: {phases}")


@pytest.mark.parametrize("marks", ["{ford: [3, 0]}", "{ford: [1]}", "[1, 1]"])
def test_a_mark_must_be_on_the_map(marks):
    with pytest.raises(FileMistake, match=r"book.yaml:1: .*on the map"):
        sit(f"sheet: [{{map: Here, width: 3, height: 3, marks: {marks}}}]").match.view(None)


def test_a_timer_that_never_moves_on_is_stopped():
    with pytest.raises(FileMistake, match="due again at once"):
        sit("timers: [{at: 5, do: {note: Ring.}}]").expire()
