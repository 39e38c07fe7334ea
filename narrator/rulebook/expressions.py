"""CEL, made fit for a game: maps keep their order, and all work is counted."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any, Protocol

import cel

from narrator.rulebook import limits
from narrator.rulebook.functions import FUNCTIONS, OF_CEL, OF_THE_TABLE
from narrator.rulebook.limits import Fault, weight

_STRING = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_STRINGS = re.compile(_STRING)
_LOOP = re.compile(rf"{_STRING}|(?P<loop>\.\s*(?:map|filter|all|exists|exists_one|existsOne)\s*\(\s*(?P<name>\w*))")
_UNREAD = re.compile(r"//|`|\w§|§§|['\"]")
"""Comments, and raw or triple quotes, in which a loop could hide from `_LOOP`. § stands for a string."""
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_SMALL, _MOST_RESULTS = 1000, 32
_ROOT = re.compile(
    rf"{_STRING}|\.\s*\w+|\d\w*|(?:(?P<size>size\()|(?P<has>has\s*\(\s*))?(?P<root>[A-Za-z_]\w*+)(?!\s*\()|\w+",
    re.ASCII,
)
_FIELD = re.compile(r"\.[A-Za-z_]\w*+(?!\s*\()", re.ASCII)
_BLIND_TO_ORDER = {"get", "count", "fill"}
_WORDS_OF_CEL = {"true", "false", "null"}
_SLIPS = {r"\band\b": "&&", r"\bor\b": "||", r"\bnot\b": "!", r"(?<![=!<>])=(?!=)": "=="}


class Names(Protocol):
    """What an expression needs of the place where it is worked out."""

    def __getitem__(self, name: str) -> Any: ...
    def spend(self, work: int) -> int: ...


Reader = Callable[[Any], Any]


@dataclass(frozen=True, slots=True)
class Expression:
    read: Reader
    names: frozenset[str]


def nearest(word: str, known: Any) -> str | None:
    close = get_close_matches(word, list(known), n=1)
    return f"did you mean '{close[0]}'?" if close else None


@lru_cache(maxsize=4096)
def expression(source: str) -> Expression:
    """Raises `ValueError` for one that cannot be read."""
    source = source.strip()
    _check_form(source)
    if source not in _WORDS_OF_CEL and (steps := path(source)):
        return _lookup(*steps)
    try:
        program = cel.compile(source)
    except ValueError as error:
        bare = _STRINGS.sub("", source)
        slips = [f"write {right}" for slip, right in _SLIPS.items() if re.search(slip, bare)]
        fix = slips[0] if slips else "check its brackets, and put text in 'single quotes'"
        raise ValueError(f"“{source}” is not an expression; {fix}") from error
    called = {name for name in program.functions() if _NAME.fullmatch(name)} - OF_CEL
    for name in sorted(called - {*FUNCTIONS, *OF_THE_TABLE}):
        fix = nearest(name, [*FUNCTIONS, *OF_THE_TABLE, *OF_CEL]) or "the manual lists them"
        raise ValueError(f"there is no function called '{name}'; {fix}")
    looped = {found["name"] for found in _LOOP.finditer(source) if found["loop"]}
    names = frozenset(program.variables()) - looped | ({"names"} if called & OF_THE_TABLE else set())
    lean, inputs = _hoisted(source, looped)
    inputs |= {"names": itemgetter("names")} if called & OF_THE_TABLE else {}
    loops = [found for found in _LOOP.finditer(lean) if found["loop"]]
    gone_through = None
    if len(loops) == 1 and (alias := re.search(r"(?<![\w.])_\d+_$", lean[: loops[0].start()])):
        # A lone loop over something named runs once, so it can be paid for beforehand.
        gone_through, lean = "_all_", f"{lean[: alias.start()]}_all_{lean[alias.end() :]}"
        inputs[gone_through] = partial(_members, inputs[alias[0]] if alias[0] in lean else inputs.pop(alias[0]))
    elif loops:
        lean = _LOOP.sub(lambda found: f".walk(){found[0]}" if found["loop"] else found[0], lean)
        called.add("walk")
    mentions = max((lean.count(name) for name in inputs), default=0) or 1
    return Expression(_Program(cel.compile(lean), source, inputs, mentions, tuple(called), gone_through).read, names)


def _members(read: Reader, names: Names) -> list[Any]:
    return _gone_through(read(names))


def _gone_through(things: object) -> list[Any]:
    if not isinstance(things, list | dict):
        raise Fault("only a list or a map can be gone through")
    return list(things)


def _hoisted(source: str, looped: set[str]) -> tuple[str, dict[str, Reader]]:
    """The library copies all that it is given. So `toys[seat].name` is looked up beforehand, and `toys` stays here."""
    lean, at, readers = "", 0, {}
    aliases: dict[str, str] = {}
    while found := _ROOT.search(source, at):
        start, end = found.span("root")
        if start < 0 or found["root"] in looped or found["root"] in (*_WORDS_OF_CEL, "in"):
            lean, at = lean + source[at : found.end()], found.end()
            continue
        # `has` needs to see its field.
        end = end if found["has"] else _end_of_path(source, end, looped)
        if not (steps := path(source[start:end])):
            raise ValueError(f"“{source}” is not an expression; check its brackets")
        read = _lookup(*steps).read
        if found["size"] and source[end : end + 1] == ")":
            start, end, read = found.start(), end + 1, partial(_size, read)
        name = aliases.setdefault(source[start:end], f"_{len(aliases)}_")
        lean, at, readers[name] = lean + source[at:start] + name, end, read
    return lean + source[at:], readers


def _end_of_path(source: str, at: int, looped: set[str]) -> int:
    while True:
        if found := _FIELD.match(source, at):
            at = found.end()
        elif source[at : at + 1] == "[" and (end := closing(source, at)):
            if not looped.isdisjoint(_NAME.findall(source[at:end])):
                return at
            at = end + 1
        else:
            return at


def _size(read: Reader, names: Names) -> int:
    if not isinstance(value := read(names), list | dict | str):
        raise Fault(f"size() cannot take {value!r}")
    return len(value)


def path(source: str) -> tuple[str, list[str | Expression]] | None:
    """`toys[seat].skills` as its root and its keys, if that is all that the source is."""
    if not (root := _NAME.match(source)):
        return None
    keys: list[str | Expression] = []
    at = root.end()
    while at < len(source):
        if source[at] == "." and (member := _NAME.match(source, at + 1)):
            keys.append(member[0])
            at = member.end()
        elif source[at] == "[" and (end := closing(source, at)):
            keys.append(expression(source[at + 1 : end]))
            at = end + 1
        else:
            return None
    return root[0], keys


def closing(source: str, start: int) -> int | None:
    """Where the bracket at `start` is closed."""
    return next((at for at, depth in _depths(source, start) if depth == 0), None)


def _depths(source: str, start: int = 0) -> Iterator[tuple[int, int]]:
    depth = 0
    for found in re.compile(rf"{_STRING}|[(\[{{}}\])]").finditer(source, start):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        yield found.start(), depth


def _check_form(source: str) -> None:
    if len(source) > limits.EXPRESSION:
        raise ValueError(
            f"an expression has at most {limits.EXPRESSION} characters; give a part of it a name in 'terms'"
        )
    if any(depth > limits.BRACKETS for _, depth in _depths(source)):
        raise ValueError(f"brackets nest at most {limits.BRACKETS} deep; give a part a name in 'terms'")
    if _UNREAD.search(_STRINGS.sub("§", source)):
        raise ValueError(f"“{source}” is not an expression; close each quote, and use no comments or raw strings")


def _lookup(root: str, keys: list[str | Expression]) -> Expression:
    """Most expressions only name something, which needs no trip through the library."""
    if not keys:
        return Expression(itemgetter(root), frozenset([root]))

    def read(names: Names) -> Any:
        value = names[root]
        for key in keys:
            value = member(value, key if isinstance(key, str) else key.read(names))
        return value

    return Expression(read, frozenset([root]).union(*(key.names for key in keys if not isinstance(key, str))))


def member(holder: Any, key: Any) -> Any:
    if isinstance(holder, dict) and isinstance(key, str) and key in holder:
        return holder[key]
    if isinstance(holder, list) and type(key) is int and 0 <= key < len(holder):
        return holder[key]
    raise Fault(f"there is no entry {key!r} to look up", "test for it first, with 'in' or size()")


@dataclass(frozen=True, slots=True)
class _Program:
    compiled: cel.Program
    source: str
    inputs: dict[str, Reader]
    mentions: int
    """At most how often it mentions any one name."""
    called: tuple[str, ...]
    gone_through: str | None
    results: dict[str, tuple[Any, int]] = field(default_factory=dict)
    """Most of a game is the same after a move as before, so small results are kept by their inputs, with their cost."""

    def read(self, names: Names) -> Any:
        values, unknown = {}, None
        for name, read in self.inputs.items():
            try:
                values[name] = read(names)
            except Fault as fault:  # It matters only if the expression comes to need this name.
                unknown = unknown or fault
        inputs = repr(values)
        if known := self.results.get(inputs):
            names.spend(known[1])
            return known[0]
        before = names.spend(0)
        value = self._work_out(values, limits.LOOKUP + self.mentions * len(inputs), names, unknown)
        if len(inputs) <= _SMALL and (not isinstance(value, dict | list | str) or _is_small(value)):
            if len(self.results) >= _MOST_RESULTS:
                self.results.clear()
            self.results[inputs] = value, names.spend(0) - before
        return value

    def _work_out(self, values: dict[str, Any], work: int, names: Names, unknown: Fault | None) -> Any:
        names.spend(work)
        working = _Working(names, values, work, len(self.source))
        if self.gone_through in values:
            working.walk(values[self.gone_through])
        try:
            if self.called:
                functions: dict[str, Any] = {name: partial(working.call, name) for name in self.called}
                value = self.compiled.execute(cel.Context(values, functions))
            else:
                value = self.compiled.execute(values)
        except Exception as error:
            raise working.error or unknown or _explained(error, self.source) from None
        if working.error:
            raise working.error
        if value is None or isinstance(value, int | float):
            return value
        names.spend(weight(value))
        return _ordered(value, values, names)


@dataclass(slots=True)
class _Working:
    """The functions of one expression, while the library works it out."""

    names: Names
    values: dict[str, Any]
    work: int
    length: int
    heaviest: int = 0
    error: Fault | None = None
    """The library would turn it into text."""

    def call(self, name: str, *given: Any) -> Any:
        if self.error:
            return None
        try:
            self.names.spend(limits.LOOKUP + weight(given))
            arguments = [
                _ordered(each, self.values, self.names) if type(each) is dict and name not in _BLIND_TO_ORDER else each
                for each in given
            ]
            function = self.walk if name == "walk" else FUNCTIONS.get(name) or getattr(self.names, name)
            value = function(*arguments)
            self.names.spend(weight(value))
        except Fault as fault:
            self.error = fault
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
            self.error = Fault(f"{name}() cannot take {', '.join(map(repr, given))[:80] or 'nothing'}")
        else:
            if type(value) is dict and name not in _BLIND_TO_ORDER:
                self.values[f"{name}() {len(self.values)}"] = value
            return value
        return None

    def walk(self, given: object) -> list[Any]:
        """Every loop goes through here, and pays in advance for what it could build."""
        things = _gone_through(given)
        self.heaviest = max([self.heaviest, *map(weight, things)])
        self.names.spend(len(things) * (self.work + self.length * self.heaviest // 2) // 4)
        return things


def _is_small(value: object) -> bool:
    """A map is never kept, as it may be the game's own, which will change."""
    return len(text := repr(value)) <= _SMALL and "{" not in text


def _ordered(value: Any, known: dict[str, Any], names: Names) -> Any:
    """The library shuffles a map. It gets back the order of the one that it came from, or else the alphabet's."""
    if isinstance(value, list):
        return [_ordered(each, known, names) if isinstance(each, list | dict) else each for each in value]
    if not isinstance(value, dict):
        return value
    for each in _maps_in(known, names):
        if each == value:
            return each
    return {str(key): _ordered(value[key], known, names) for key in sorted(value, key=str)}


def _maps_in(holder: Any, names: Names) -> Iterator[dict[str, Any]]:
    names.spend(len(holder))
    inner = [
        each for each in (holder.values() if isinstance(holder, dict) else holder) if isinstance(each, list | dict)
    ]
    yield from (each for each in inner if isinstance(each, dict))
    for each in inner:
        yield from _maps_in(each, names)


def _explained(error: Exception, source: str) -> Fault:
    if isinstance(error, KeyError | IndexError):
        return Fault(
            f"“{source}” looks up an entry that is not there ({error})", "test for it first, with 'in' or size()"
        )
    if isinstance(error, TypeError):
        fix = "compare with == or size() to get true or false, and convert with string(), int() or double()"
        return Fault(f"“{source}” mixes values of different kinds", fix)
    return Fault(f"“{source}” cannot be worked out ({str(error).partition('. ')[0]})")
