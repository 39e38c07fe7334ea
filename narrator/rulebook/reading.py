"""An expression, read aloud. It has been compiled already, so its form can be trusted."""

import re

from narrator.core import listed

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\d+\.\d+|\w+|[=!<>]=|&&|\|\||\S""")
_OPERATORS = {
    "||": (2, "or"),
    "&&": (3, "and"),
    "==": (4, "is"),
    "!=": (4, "is not"),
    "<": (4, "is less than"),
    "<=": (4, "is at most"),
    ">": (4, "is more than"),
    ">=": (4, "is at least"),
    "in": (4, "is among"),
    "+": (5, "+"),
    "-": (5, "−"),
    "*": (6, "×"),
    "/": (6, "÷"),
    "%": (6, "modulo"),
}
_CHOOSING, _COMPARING, _WHOLE = 1, 4, 7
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
    return _Reader(source).phrase()[0]


def _within(phrase: Phrase, tightness: int) -> str:
    return f"({phrase[0]})" if phrase[1] < tightness else phrase[0]


class _Reader:
    def __init__(self, source: str) -> None:
        self._tokens = _TOKEN.findall(source)[::-1]

    def _next(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def _takes(self, token: str) -> bool:
        return self._tokens[-1:] == [token] and bool(self._tokens.pop())

    def phrase(self, tightness: int = _CHOOSING) -> Phrase:
        left = self._signed()
        while self._tokens and (operator := _OPERATORS.get(self._tokens[-1])) and operator[0] >= tightness:
            self._next()
            left = _joined(left, *operator, self.phrase(operator[0] + 1))
        if tightness == _CHOOSING and self._takes("?"):
            first, _, second = self.phrase(), self._next(), self.phrase()
            return f"{_within(first, 2)} if {left[0]}, or else {second[0]}", _CHOOSING
        return left

    def _signed(self) -> Phrase:
        if self._takes("-"):
            return f"−{_within(self._signed(), _WHOLE)}", _WHOLE
        if not self._takes("!"):
            return self._followed(self._single())
        words, tightness = self._signed()
        if tightness == _COMPARING and words.count(" is ") == 1 and " is not " not in words:
            return words.replace(" is ", " is not "), _COMPARING
        return f"not {_within((words, tightness), _WHOLE)}", _WHOLE

    def _single(self) -> Phrase:
        token = self._next()
        if token == "(":
            return next(iter(self._several(")")), ("", _WHOLE))
        if token in ("[", "{"):
            return listed(_within(each, 4) for each in self._several("]" if token == "[" else "}")) or "nothing", _WHOLE
        if token[:1] in ("'", '"'):
            return f"“{token[1:-1]}”" if token[1:-1] else "blank", _WHOLE
        if self._takes("("):
            return _called(token, self._several(")"))
        return _NAMES.get(token, token.replace("_", " ")), _WHOLE

    def _followed(self, thing: Phrase) -> Phrase:
        while True:
            holder = _within(thing, _WHOLE)
            if self._takes("["):
                key = _within(next(iter(self._several("]")), ("", _WHOLE)), _WHOLE)
                if key.isdecimal():
                    thing = f"{'the first' if key == '0' else f'number {int(key) + 1}'} of {holder}", _WHOLE
                else:
                    thing = key if holder == "names" else f"{holder} for {key}", _WHOLE
            elif not self._takes("."):
                return thing
            elif (name := self._next()) and self._takes("("):
                thing = _called(name, [thing, *self._several(")")])
            else:
                thing = _MEMBERS.get(name) or f"the {name.replace('_', ' ')} of {holder}", _WHOLE

    def _several(self, closing: str) -> list[Phrase]:
        found = []
        while self._tokens and not self._takes(closing):
            found.append(self.phrase())
            if not self._takes(","):
                self._takes(":")
        return found


def _joined(left: Phrase, tightness: int, operator: str, right: Phrase) -> Phrase:
    one, other = _within(left, tightness), _within(right, tightness + 1)
    counted = one.removeprefix("the number of ")
    if counted != one and left[1] == _WHOLE and other == "0" and operator in ("is", "is more than"):
        return f"there are {'no' if operator == 'is' else 'some'} {counted.removeprefix('the ')}", tightness
    return f"{one} {operator} {other}", tightness


def _called(name: str, given: list[Phrase]) -> Phrase:
    reading = _CALLS.get(f"{name}/{len(given)}")
    if reading == "{0}":
        return given[0]
    if reading is None:
        name = {"max": "highest", "min": "lowest"}.get(name, name.replace("_", " "))
        return f"the {name} of {listed(_within(each, _WHOLE) for each in given)}", _WHOLE
    loops = name in ("map", "filter", "all", "exists", "exists_one")
    words = reading.format(*(_within(each, _COMPARING if loops else _WHOLE) for each in given))
    return words.replace(
        "the number of the ", "the number of "
    ), 3 if loops else _COMPARING if name == "red" else _WHOLE
