"""Working an expression out.

The CEL library copies all that it is given, shuffles maps and counts no work. So the tree is walked here, over the
game's own state, and the library is given single operations: literals, arithmetic, conversions and unlike operands.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

import cel

from narrator.rulebook import limits
from narrator.rulebook.functions import FUNCTIONS, OF_CEL
from narrator.rulebook.limits import Fault, weight
from narrator.rulebook.scope import Scope
from narrator.rulebook.syntax import LOOPS, Node

_ALIKE: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
}
"""What means the same in Python as in CEL, between two whole numbers."""
_HOLDERS = (list, dict)
_GLANCING = {"get", "first", "last", "keys", "values", "slice"}
"""Functions that do not look inside the things in a list or a map, and give only what is there."""


Looped = tuple[Any, ...]
"""The thing in hand in each of the loops around a part, outermost first."""


class Reader(Protocol):
    def __call__(self, scope: Scope, looped: Looped = (), /) -> Any: ...


def reader(root: Node, source: str) -> Reader:
    return _Building(source, ()).reader(root)


def member(holder: Any, key: Any) -> Any:
    if isinstance(holder, dict) and isinstance(key, str) and key in holder:
        return holder[key]
    if isinstance(holder, list) and type(key) is int and 0 <= key < len(holder):
        return holder[key]
    raise Fault(f"there is no entry {key!r:.60} to look up", "test for it first, with 'in' or size()")


@dataclass(frozen=True, slots=True)
class _Building:
    """Has a method for each kind of node, which gives its reader."""

    source: str
    loops: tuple[str, ...]

    def reader(self, node: Node) -> Reader:
        if node.kind == "method" and node.word in LOOPS:
            return self.loop(node.word, *node.parts)
        if (node.kind, node.word) == ("call", "has"):
            return self.has(node.parts[0].word, self.reader(node.parts[0].parts[0]))
        built: Reader = getattr(self, f"of_{node.kind}")(node.word, *map(self.reader, node.parts))
        return built

    def of_literal(self, written: str) -> Reader:
        try:
            value = _program(written).execute({})
        except ValueError:
            raise ValueError(f"{written} is out of range") from None
        return lambda scope, looped=(): value

    def of_name(self, name: str) -> Reader:
        if name in self.loops:
            at = -1 - self.loops[::-1].index(name)
            return lambda scope, looped=(): looped[at]

        def read(scope: Scope, looped: Looped = ()) -> Any:
            if name in scope.given:
                return scope.given[name]
            if reader := scope.game.readers.get(name):
                return reader(scope)
            raise Fault(f"'{name}' has no value at this point", "use it only after the step that gives it")

        return read

    def of_list(self, _: str, *items: Reader) -> Reader:
        return lambda scope, looped=(): [_paid(item(scope, looped), scope) for item in items]

    def of_map(self, _: str, *parts: Reader) -> Reader:
        def read(scope: Scope, looped: Looped = ()) -> Any:
            found = [_paid(part(scope, looped), scope) for part in parts]
            return dict(sorted(zip(map(str, found[::2]), found[1::2], strict=True), key=operator.itemgetter(0)))

        return read

    def of_field(self, name: str, holder: Reader) -> Reader:
        def read(scope: Scope, looped: Looped = ()) -> Any:
            found = holder(scope, looped)
            return found[name] if type(found) is dict and name in found else member(found, name)

        return read

    def of_index(self, _: str, holder: Reader, key: Reader) -> Reader:
        def read(scope: Scope, looped: Looped = ()) -> Any:
            found, at = holder(scope, looped), key(scope, looped)
            return found[at] if type(found) is dict and type(at) is str and at in found else member(found, at)

        return read

    def has(self, name: str, holder: Reader) -> Reader:
        def read(scope: Scope, looped: Looped = ()) -> Any:
            if not isinstance(found := holder(scope, looped), dict):
                raise self.mixed()
            return name in found

        return read

    def of_sign(self, sign: str, operand: Reader) -> Reader:
        if sign == "!":
            return lambda scope, looped=(): not self.truth(operand(scope, looped))
        return lambda scope, looped=(): self.ask("-a", scope, operand(scope, looped))

    def of_choice(self, _: str, holds: Reader, first: Reader, second: Reader) -> Reader:
        return lambda scope, looped=(): (first if self.truth(holds(scope, looped)) else second)(scope, looped)

    def of_operator(self, sign: str, left: Reader, right: Reader) -> Reader:
        if sign in ("&&", "||"):
            return self.logic(sign == "||", left, right)
        alike, asked = _ALIKE.get(sign), f"a {sign} b"
        equality = sign in ("==", "!=")

        def read(scope: Scope, looped: Looped = ()) -> Any:
            one, other = left(scope, looped), right(scope, looped)
            if alike and type(one) is int is type(other):
                return alike(one, other)
            # Python finds more things equal than CEL does, such as 1 and true.
            if alike and equality and (one != other or one is None or isinstance(one, str)):
                if isinstance(one, _HOLDERS):
                    _paid(one, scope)
                return alike(one, other)
            if sign == "in" and isinstance(one, str) and isinstance(other, _HOLDERS):
                scope.spend(len(other))
                return one in other
            if sign == "+" and type(one) is type(other) and isinstance(one, (list, str)):
                return _paid(one + other, scope)
            return self.ask(asked, scope, one, other)

        return read

    def logic(self, decisive: bool, left: Reader, right: Reader) -> Reader:
        """As CEL has it, either side can decide, even if the other is a mistake."""

        def read(scope: Scope, looped: Looped = ()) -> Any:
            try:
                if self.truth(left(scope, looped)) is decisive:
                    return decisive
            except Fault as fault:
                scope.spend(limits.LOOKUP)
                try:
                    if right(scope, looped) is decisive:
                        return decisive
                except Fault:
                    pass
                raise fault
            return self.truth(right(scope, looped))

        return read

    def of_method(self, name: str, *given: Reader) -> Reader:
        return self.of_call(name, *given, form="a.{}(b)")

    def of_call(self, name: str, *given: Reader, form: str = "{}(a)") -> Reader:
        if name in OF_CEL and len(given) != 1 + (name != "size" and "." in form):
            raise ValueError(f"{name}() cannot take so many values; the manual shows how it is used")
        if name == "size":
            return lambda scope, looped=(): _size(given[0](scope, looped))
        if name in OF_CEL:
            asked = form.format(name)
            return lambda scope, looped=(): self.ask(asked, scope, *[each(scope, looped) for each in given])
        function, glances = FUNCTIONS.get(name), name in _GLANCING

        def read(scope: Scope, looped: Looped = ()) -> Any:
            values = []
            for each in given:
                values.append(each(scope, looped))  # noqa: PERF401 - a comprehension is one more call in Python 3.11
            try:
                scope.spend(limits.LOOKUP + (len(values[0]) if glances else weight(values)))
                value = (function or getattr(scope, name))(*values)
            except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
                raise Fault(f"{name}() cannot take {', '.join(map(repr, values))[:80] or 'nothing'}") from None
            return value if glances or isinstance(value, int) else _paid(value, scope)

        return read

    def loop(self, kind: str, among: Node, each: Node, *body: Node) -> Reader:
        inner = _Building(self.source, (*self.loops, each.word))
        things, (holds, *then) = self.reader(among), map(inner.reader, body)
        one_pass, truth = limits.LOOKUP + len(self.source), self.truth

        def read(scope: Scope, looped: Looped = ()) -> Any:
            if not isinstance(found := things(scope, looped), _HOLDERS):
                raise Fault("only a list or a map can be gone through")
            scope.spend(len(found) * one_pass)
            if kind == "map" and not then:
                return [_paid(holds(scope, (*looped, thing)), scope) for thing in found]
            if kind in ("all", "exists"):
                return (all if kind == "all" else any)(truth(holds(scope, (*looped, thing))) for thing in found)
            kept = [thing for thing in found if truth(holds(scope, (*looped, thing)))]
            if then:
                return [_paid(then[0](scope, (*looped, thing)), scope) for thing in kept]
            return kept if kind == "filter" else len(kept) == 1

        return read

    def truth(self, value: object) -> bool:
        if value is True or value is False:
            return value
        raise self.mixed()

    def ask(self, operation: str, scope: Scope, a: Any, b: Any = None) -> Any:
        scope.spend(limits.LOOKUP + weight(a) + weight(b))
        try:
            return _program(operation).execute({"a": a, "b": b})
        except TypeError:
            raise self.mixed() from None
        except Exception as error:
            raise Fault(f"“{self.source}” cannot be worked out ({str(error).partition('. ')[0]})") from None

    def mixed(self) -> Fault:
        fix = "compare with == or size() to get true or false, and convert with string(), int() or double()"
        return Fault(f"“{self.source}” mixes values of different kinds", fix)


_program = lru_cache(maxsize=4096)(cel.compile)


def _paid(value: Any, scope: Scope) -> Any:
    """Whatever goes into a new list or map is weighed, so that none can be made to hold more than the limit."""
    scope.spend(weight(value))
    return value


def _size(value: object) -> int:
    if not isinstance(value, (list, dict, str)):
        raise Fault(f"size() cannot take {value!r}")
    return len(value)
