"""The four ways of writing something that is worked out in play: a value, a text, a list of texts and a place."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from narrator.rulebook import limits
from narrator.rulebook.expressions import expression, path
from narrator.rulebook.functions import shown
from narrator.rulebook.limits import Fault, weight
from narrator.rulebook.syntax import closing
from narrator.rulebook.working import member

if TYPE_CHECKING:
    from narrator.rulebook.scope import Scope

Reader = Callable[["Scope"], Any]


class Written:
    """Keeps what the designer wrote, which is also what it is dumped as."""

    schema: ClassVar[dict[str, Any]]

    def __init__(self, written: Any) -> None:
        self.written = written
        self.names: set[str] = set()
        """Those that it reads."""
        self._read = self._compile(written)

    def __call__(self, scope: "Scope") -> Any:
        try:
            return self._read(scope)
        except Fault as fault:
            fault.part = fault.part or self
            raise
        except RecursionError:
            raise Fault("this leads through too many long expressions", "shorten its terms", self) from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Written) and (type(self), self.written) == (type(other), other.written)

    def __hash__(self) -> int:
        return hash(str(self.written))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.written!r})"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _compile(self, written: Any) -> Reader:
        raise NotImplementedError

    def _expression(self, source: str) -> Reader:
        compiled = expression(source)
        self.names |= compiled.names
        return compiled.read

    def _text(self, written: Any) -> Reader:
        if isinstance(written, dict):
            if any(each is None for each in written.values()):
                raise ValueError("a text that begins with { needs quotes round it")
            cases = [
                (self._expression("true" if when == "else" else when), self._text(text))
                for when, text in written.items()
            ]
            return lambda scope: next((text(scope) for holds, text in cases if holds(scope)), "")
        if written is None or isinstance(written, list):
            raise ValueError("this should be a text; put quotes round it")
        parts = [
            self._expression(part) if is_slot else part for is_slot, part in slots(shown(written)) if part or is_slot
        ]
        if all(isinstance(part, str) for part in parts) and len(whole := "".join(map(str, parts))) <= limits.STEP:
            return lambda scope: whole

        def read(scope: "Scope") -> str:
            text = ""
            for part in parts:
                if isinstance(part, str):
                    text += part[1:] if part[0] == "." and _stops_twice(text, part) else part
                else:
                    text += said if type(said := part(scope)) is str else shown(said)
                    if len(text) > limits.VALUE:
                        weight(text)
            scope.spend(len(text) + 10 * len(parts))
            return text

        return read

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda given: cls(given.written if isinstance(given, Written) else given),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda each: each.written),
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return dict(cls.schema)


def _stops_twice(text: str, following: str) -> bool:
    """A slot may hold a whole sentence that someone typed."""
    return text[-1:] in (".", "!", "?", "…") and following[1:2] in ("", " ", "\n", "”", '"')


def slots(text: str) -> Iterator[tuple[bool, str]]:
    """A text's parts in order, and whether each is an expression. A doubled brace is a plain one."""
    at = 0
    while found := re.compile(r"\{\{|\}\}|\{").search(text, at):
        yield False, text[at : found.start()] + found[0][1:]
        at = found.end()
        if found[0] == "{":
            if (end := closing(text, found.start())) is None:
                raise ValueError("a { is never closed; close it, or write {{ for a plain one")
            yield True, text[at:end]
            at = end + 1
    yield False, text[at:]


def things_in(value: Any) -> list[Any]:
    """A list, a map's keys, or one thing alone."""
    return list(value) if isinstance(value, (list, dict)) else [] if value in (None, "") else [value]


class Value(Written):
    """An expression; a number, true, false or null; a list or record of values; or `{text: ...}`."""

    schema = {"description": "A CEL expression, or a plain number, list or record. Write words as {text: ...}."}

    def _compile(self, written: Any) -> Reader:
        if isinstance(written, str):
            return self._expression(written) if written else lambda scope: ""
        if isinstance(written, list):
            items = [self._compile(each) for each in written]
            return lambda scope: scope.weighed([item(scope) for item in items])
        if isinstance(written, dict):
            if list(written) == ["text"]:
                return self._text(written["text"])
            fields = {key: self._compile(each) for key, each in written.items()}
            return lambda scope: scope.weighed({key: field(scope) for key, field in fields.items()})
        return lambda scope: written

    def whole(self, scope: "Scope", least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
        value = self(scope)
        if type(value) is not int or not least <= value <= most:
            bounds = f" from {least:,} to {most:,}" if most < limits.NUMBER else ""
            raise Fault(f"this should be a whole number{bounds}, and is {value!r:.60}", part=self)
        return value

    def number(self, scope: "Scope") -> float:
        value = self(scope)
        if type(value) not in (int, float, bool) or not abs(value) <= limits.NUMBER:
            raise Fault(f"this should be a number, and is {value!r:.60}", part=self)
        return float(value)

    def things(self, scope: "Scope") -> list[Any]:
        return things_in(self(scope))

    def seats(self, scope: "Scope") -> list[str]:
        value = self(scope)
        seats = list(value) if isinstance(value, (list, dict)) else [value] if value else []
        names = scope.game.names
        for seat in seats:
            if not isinstance(seat, str) or seat not in names:
                raise Fault(f"{seat!r:.60} is not a seat", "name a role, or an expression that gives seats", self)
        return seats


class Text(Written):
    """Words with `{expressions}` in them, or a map from conditions to such words: the first that holds is used."""

    schema = {"type": ["string", "number", "object"], "description": "Words, with {expressions} in braces."}

    def _compile(self, written: Any) -> Reader:
        return self._text(written)


class Texts(Written):
    """A list of texts, a mapping from keys to texts, or an expression that gives either."""

    schema = {"type": ["array", "object", "string"], "description": "A list of texts, or an expression that gives one."}

    def _compile(self, written: Any) -> Reader:
        if isinstance(written, list | dict):
            texts = [self._text(each) for each in (written.values() if isinstance(written, dict) else written)]

            plain = [shown(each) for each in written]

            def read(scope: "Scope") -> Any:
                scope.spend(10 * len(texts))
                found = [text(scope) for text in texts]
                return dict(zip(written, found, strict=True)) if isinstance(written, dict) else found

            return read if "{" in str(written)[1:] or isinstance(written, dict) else lambda scope: plain
        if not isinstance(written, str):
            raise ValueError("this should be a list of texts; write it as [one, two]")
        compiled = self._expression(written)

        def checked(scope: "Scope") -> Any:
            found = compiled(scope)
            if not isinstance(found, (list, dict)):
                raise Fault(f"this should be a list, and is {found!r:.60}")
            scope.spend(10 * len(found))
            if isinstance(found, dict):
                return {key: each if isinstance(each, str) else key for key, each in found.items()}
            return [each if type(each) is str else shown(each) for each in found]

        return checked


class Place(Written):
    """Somewhere in the state: `sleepy`, `stats[stat]`, `toys[seat].skills`."""

    schema = {"type": "string", "description": "A name from 'state', with any [keys] or .fields after it."}

    def _compile(self, written: Any) -> Reader:
        if not isinstance(written, str) or not (found := path(written.strip())):
            raise ValueError(f"{written!r} is not a place in the state; write it as score or score[seat]")
        self._expression(written)
        self.root, keys = found
        self.depth = len(keys)

        def locate(scope: "Scope") -> tuple[Any, Any]:
            holder, last = vars(scope.game), self.root
            for key in keys:
                holder, last = member(holder, last), key(scope)
            if not (isinstance(holder, dict) and isinstance(last, str)):
                member(holder, last)
            return holder, last

        return locate
