"""What every piece of a rulebook has in common."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    WithJsonSchema,
    model_validator,
)

from narrator.rulebook.expressions import nearest
from narrator.rulebook.scope import Scope
from narrator.rulebook.written import Value, Written

Keys = tuple[str | int, ...]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]
"""One that an expression can use."""
Title = Annotated[str, StringConstraints(pattern=r"^[\w][\w -]*$", max_length=60)]
"""Of a phase, an ending or a procedure."""
Loop = Annotated[dict[Name, Value], Field(max_length=1)]
Mention = tuple[str, str, str]
"""The key that mentions something, what kind of thing that must be, and its name."""
FAMILY = "x-family"
"""Marks the place in a JSON Schema where any of a family of parts may stand."""


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        defer_build=True,
        validate_by_name=True,
        serialize_by_alias=True,
    )
    gives: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _knows_every_key(cls, given: Any) -> Any:
        """A misspelt key is told before the key that it leaves missing."""
        for key in given if isinstance(given, dict) else ():
            if key not in (fields := cls.__pydantic_fields__) and f"{key}_" not in fields:
                known = [name.rstrip("_") for name in fields]
                fix = nearest(str(key), known) or f"use one of {', '.join(known)}"
                if given[key] is None:
                    fix = "inside braces, put quotes round a text that has a comma"
                problem = {"error": ValueError(f"there is no such key here; {fix}")}
                raise ValidationError.from_exception_data(
                    cls.__name__, [{"type": "value_error", "loc": (key,), "input": key, "ctx": problem}]
                )
        return given

    def names_given(self) -> Iterable[str]:
        """Those that it gives to the expressions in and after it."""
        return self.gives

    def mentions(self) -> Iterable[Mention]:
        return ()


class Conditional(Part):
    """A piece that may be left out, or repeated for each of several things."""

    if_: Value | None = Field(None, alias="if")
    for_each: Loop = {}

    def names_given(self) -> Iterable[str]:
        return (*self.gives, *self.for_each)

    def scopes(self, scope: Scope) -> Iterable[Scope]:
        if self.for_each:
            return (each for each in scope.each(self.for_each) if self.if_ is None or self.if_(each))
        return (scope,) if self.if_ is None or self.if_(scope) else ()


def one_of(family: type[Part]) -> Any:
    """Any subclass, told from the others by its first field, as `say` marks a `Say`."""

    def read(given: Any) -> Part:
        if isinstance(given, family):
            return given
        kinds = kinds_of(family)
        for key in given if isinstance(given, dict) else ():
            if key in kinds:
                return kinds[key].model_validate(given)
        guesses = (nearest(str(key), kinds) for key in (given if isinstance(given, dict) else [given]))
        fix = next(filter(None, guesses), f"begin it with one of {', '.join(kinds)}")
        raise ValueError(f"this is nothing that a rulebook knows here; {fix}")

    return Annotated[Any, AfterValidator(read), WithJsonSchema({FAMILY: family.__name__})]


@cache
def kinds_of(family: type[Part]) -> dict[str, type[Part]]:
    return {next(iter(kind.__annotations__)): kind for kind in family.__subclasses__()}


def walk(thing: object, keys: Keys = ()) -> Iterator[tuple[Keys, Part | Written]]:
    """Every part and everything written in a part, with the keys that lead to it in the file."""
    if isinstance(thing, Part | Written):
        yield keys, thing
    if isinstance(thing, Part):
        for name in type(thing).model_fields:
            if name in thing.model_fields_set:
                yield from walk(getattr(thing, name), (*keys, name.rstrip("_")))
    elif isinstance(thing, dict):
        for key, each in thing.items():
            inner = (*keys, key.written if isinstance(key, Written) else key)
            yield from walk(key, inner)
            yield from walk(each, inner)
    elif isinstance(thing, list):
        for place, each in enumerate(thing):
            yield from walk(each, (*keys, place))
