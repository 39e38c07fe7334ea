"""Expressions are walked in Python, and held here to what the CEL library makes of them whole."""

from random import Random

import cel
import pytest

from narrator.rulebook import Fault
from narrator.rulebook.expressions import expression
from narrator.rulebook.scope import Scope
from support.rulebooks import sit

GIVEN = {"n": 3, "f": 1.5, "w": "ab", "yes": True, "ns": [1, 0, 3], "ws": ["ab", "c"], "m": {"ab": 1}, "nil": None}
LEAVES = {
    "int": ["n", "0", "1", "7", "0x10", "m.ab", "m.gone", "x"],
    "bool": ["yes", "true", "false", "has(m.ab)", "has(m.gone)"],
    "text": ["w", "'c'", '""', r"'a\'b'"],
    "list": ["ns", "[]", "[true]", "[1.0, 0, 3,]"],
    "any": ["f", "1e3", ".5", "nil", "null", "m", "{'ab': true}", "ws"],
}
FORMS = {
    "int": [
        *(f"{{int}} {sign} {{int}}" for sign in "+-*/%"),
        *("-({int})", "size({list})", "{list}.size()", "({list})[{int}]", "m[{text}]", "int({any})"),
        "{bool} ? {int} : {int}",
    ],
    "bool": [
        *(f"{{{kind}}} {sign} {{{kind}}}" for kind in ("int", "text", "any") for sign in ("==", "!=", "<", ">=")),
        *("{bool} && {bool}", "{bool} || {bool}", "!({bool})", "{list} == {list}", "{any} in {list}"),
        *("{text} in ws", "{text} in m", "({text}).startsWith({text})"),
        *(f"({{list}}).{loop}(x, {{bool}})" for loop in ("all", "exists", "exists_one")),
    ],
    "text": ["{text} + {text}", "string({int})", "ws[{int}]"],
    "list": [
        *("[{any}, {int}]", "{list} + {list}", "({list}).map(x, {int})", "({list}).filter(x, {bool})"),
        "({list}).map(x, {bool}, {int})",
    ],
    "any": ["{int}", "{bool}", "{text}", "{list}", "double({int})"],
}


def written(random, kind, depth):
    """Mostly of the kind that is asked for, and sometimes a mistake."""
    kind = "any" if random.random() < 0.05 else kind
    if not depth or random.random() < 0.2:
        return random.choice(LEAVES[kind])

    class Parts(dict):
        def __missing__(self, inner):
            return written(random, inner, depth - 1)

    source = random.choice(FORMS[kind]).format_map(Parts())
    return f"({source})" if random.random() < 0.5 else source


def outcome(work, mistake):
    try:
        return repr(work())
    except mistake:
        return "a mistake"


def test_an_expression_means_what_the_library_says():
    random, game, sound = Random(0), sit("state: {}").game, 0
    for _ in range(3000):
        source = written(random, "any", 4)
        try:
            ours, theirs = expression(source), cel.compile(source)
        except ValueError:
            with pytest.raises(ValueError, match="Failed to parse"):
                cel.compile(source)
            continue
        expected = outcome(lambda: theirs.execute(GIVEN), Exception)  # noqa: B023
        assert outcome(lambda: ours.read(Scope(game, dict(GIVEN))), Fault) == expected, source  # noqa: B023
        sound += expected != "a mistake"
    assert sound > 1500


def test_a_loop_hides_a_name_only_inside_itself():
    assert expression("luck + size(bag.map(luck, luck + others(luck)))").names == {"luck", "bag", "names"}
