"""An expression, read aloud."""

from narrator.core import listed
from narrator.rulebook.syntax import CHOOSING, COMPARING, LOOPS, TIGHTNESS, WHOLE, Node, tree

_OPERATORS = {
    "||": "or",
    "&&": "and",
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
    "in": "is among",
    "+": "+",
    "-": "−",
    "*": "×",
    "/": "÷",
    "%": "modulo",
}
_NAMES = {
    "seat": "the player",
    "players": "the players",
    "narrator": "the narrator",
    "owner": "its owner",
    "turn": "whoever’s turn it is",
    "round": "the round",
    "moves": "the number of moves made",
    "phase": "the phase",
    "total": "the total",
    "winner": "the vote’s winner",
    "true": "true",
    "null": "nothing",
}
_MEMBERS = {
    "current": "whoever’s turn it is",
    "round": "the round",
    "order": "the seats that take turns",
    "waiting": "the seats yet to answer",
    "left": "the number of cards left",
}
_CALLS = {
    "size/1": "the number of {0}",
    "count/2": "how often {1} is in {0}",
    "index/2": "the place of {1} in {0}",
    "others/1": "the others after {0}",
    "max/1": "the highest of {0}",
    "min/1": "the lowest of {0}",
    "max/2": "the higher of {0} and {1}",
    "min/2": "the lower of {0} and {1}",
    "without/2": "{0} except {1}",
    "unused/2": "{0} not yet in {1}",
    "get/3": "{0} for {1} (or else {2})",
    "leaders/1": "whoever leads in {0}",
    "flat/1": "all {0}",
    "words/1": "words in {0}",
    "red/1": "{0} is red",
    "same_words/2": "{0} says the same as {1}",
    "has_phrase/2": "{0} contains {1}",
    "contains/2": "{0} contains {1}",
    "can_spell/2": "{0} can be spelled from {1}",
    "map/3": "{2} for each {1} of {0}",
    "filter/3": "each {1} of {0} for which {2}",
    "all/3": "{2} for every {1} of {0}",
    "exists/3": "{2} for some {1} of {0}",
    "exists_one/3": "{2} for exactly one {1} of {0}",
    **{f"{name}/1": "{0}" for name in ("string", "int", "double", "keys", "values", "name", "listed", "join")},
}

Phrase = tuple[str, int]
"""Words, and how tightly they hold together."""


def read_aloud(source: str) -> str:
    return _phrase(tree(source))[0]


def _within(phrase: Phrase, tightness: int) -> str:
    return f"({phrase[0]})" if phrase[1] < tightness else phrase[0]


def _phrase(node: Node) -> Phrase:
    word, parts = node.word, [_phrase(part) for part in node.parts]
    match node.kind:
        case "operator":
            return _joined(parts[0], TIGHTNESS[word], _OPERATORS[word], parts[1])
        case "choice":
            return f"{_within(parts[1], 2)} if {parts[0][0]}, or else {parts[2][0]}", CHOOSING
        case "sign":
            return (f"−{_within(parts[0], WHOLE)}", WHOLE) if word == "-" else _denied(*parts[0])
        case "call" | "method":
            return _called(word, parts)
        case "list" | "map":
            return listed(_within(each, COMPARING) for each in parts) or "nothing", WHOLE
        case "index":
            return _entry(_within(parts[0], WHOLE), _within(parts[1], WHOLE)), WHOLE
        case "field":
            return _MEMBERS.get(word) or f"the {word.replace('_', ' ')} of {_within(parts[0], WHOLE)}", WHOLE
    if word[0] in "'\"":
        return f"“{word[1:-1]}”" if word[1:-1] else "blank", WHOLE
    return _NAMES.get(word, word.replace("_", " ")), WHOLE


def _denied(words: str, tightness: int) -> Phrase:
    if tightness == COMPARING and words.count(" is ") == 1 and " is not " not in words:
        return words.replace(" is ", " is not "), COMPARING
    return f"not {_within((words, tightness), WHOLE)}", WHOLE


def _entry(holder: str, key: str) -> str:
    if key.isdecimal():
        return f"{'the first' if key == '0' else f'number {int(key) + 1}'} of {holder}"
    return key if holder == "names" else f"{holder} for {key}"


def _joined(left: Phrase, tightness: int, operator: str, right: Phrase) -> Phrase:
    one, other = _within(left, tightness), _within(right, tightness + 1)
    counted = one.removeprefix("the number of ")
    if counted != one and left[1] == WHOLE and other == "0" and operator in ("is", "is more than"):
        return f"there are {'no' if operator == 'is' else 'some'} {counted.removeprefix('the ')}", tightness
    return f"{one} {operator} {other}", tightness


def _called(name: str, given: list[Phrase]) -> Phrase:
    reading = _CALLS.get(f"{name}/{len(given)}")
    if reading == "{0}":
        return given[0]
    if reading is None:
        name = {"max": "highest", "min": "lowest"}.get(name, name.replace("_", " "))
        return f"the {name} of {listed(_within(each, WHOLE) for each in given)}", WHOLE
    loops = name in LOOPS
    words = reading.format(*(_within(each, COMPARING if loops else WHOLE) for each in given))
    return words.replace("the number of the ", "the number of "), 3 if loops else COMPARING if name == "red" else WHOLE
