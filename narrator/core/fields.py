"""The closed set of things that a move can ask for.

The page draws a field as a form, the model gets it as a schema and the simulator fills it at random.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import groupby, islice
from random import Random
from typing import Any, Literal

from narrator.core.errors import Refused
from narrator.core.seats import listed

Schema = dict[str, Any]
Options = Sequence[Any] | Mapping[Any, str]
"""Strings, or a mapping from the string that the move receives to the label that a player reads."""

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\u200b\u202a-\u202e\u2066-\u2069]")
_MOST_MARKS = 30
"""On one letter, as in Unicode's stream-safe format."""
_MAY_BE_MARKS = re.compile(rf"[^\x00-\u02ff]{{{_MOST_MARKS + 1},}}")

AskedFor = Literal["premise", "errand", "character", "tags"]
"""What the players may have written already. An errand is what has happened, and then what is sought."""


def normalised(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """Python takes quadratic time to sort a letter's accents, so those past any language's need are dropped first."""
    return unicodedata.normalize(form, _MAY_BE_MARKS.sub(_with_few_marks, text))


def _with_few_marks(found: re.Match[str]) -> str:
    runs = groupby(found[0], lambda character: unicodedata.combining(unicodedata.normalize("NFKD", character)[0]) > 0)
    return "".join("".join(islice(run, _MOST_MARKS if are_marks else None)) for are_marks, run in runs)


def tidy(text: str, *, lines: bool = False) -> str:
    """Typed text, rid of what cannot be seen."""
    text = normalised(_UNPRINTABLE.sub("", text))
    return "\n".join(" ".join(line.split()) for line in text.split("\n")).strip() if lines else " ".join(text.split())


@dataclass(frozen=True)
class Field(ABC):
    label: str

    @abstractmethod
    def parse(self, given: object) -> Any:
        """The value for the move, or a refusal."""

    @abstractmethod
    def sample(self, random: Random, used: Container[str] = ()) -> Any:
        """A legal value, sensible where the game has said what that is. Text in `used` is avoided."""

    @abstractmethod
    def schema(self) -> Schema:
        """JSON schema for the values that `parse` takes."""

    @property
    def needs_judgement(self) -> bool:
        """Whether an AI seat asks the model for this field, or draws it by lot."""
        return False


@dataclass(frozen=True)
class _Picking(Field):
    options: Options

    @property
    def labels(self) -> Mapping[Any, str]:
        return self.options if isinstance(self.options, Mapping) else {option: option for option in self.options}

    def _option(self, given: object) -> Any:
        labels = self.labels
        wanted = None if isinstance(given, list | dict) else tidy(str(given)).casefold()
        matches = (
            [option for option in labels if option == given]
            or [option for option in labels if str(option).casefold() == wanted]
            or [option for option, label in labels.items() if label.casefold() == wanted]
        )
        if matches:
            return matches[0]
        choices = listed(labels.values(), "or")
        stop = "" if choices.endswith((".", "?", "!", "…")) else "."
        raise Refused(f"{self.label}: choose from {choices}{stop}")


@dataclass(frozen=True)
class Likeness:
    """Lets an AI referee choose by meaning, with no model call. A small model is poor at "which trait is this?"."""

    deed: str
    examples: Mapping[str, Sequence[str]]
    """For each option, phrases for what it covers."""
    otherwise: str | None = None
    """The option for a deed that is like none of them."""
    rank: int = 0
    """1 for the second most alike."""


@dataclass(frozen=True)
class Choice(_Picking):
    _: KW_ONLY
    weights: Mapping[Any, float] | None = None
    """How much a sensible player likes each option (1 if not named). Without weights, an AI seat asks the model."""
    likeness: Likeness | None = None
    precedents: Mapping[Any, Sequence[str]] | None = None
    """For a ruling: deeds that deserve an option. An AI referee is shown them, and keeps to the options named here."""
    signs: Mapping[Any, Sequence[str]] | None = field(default=None, repr=False)
    """For a quick start: words which, in the players' premise or hero, call for an option."""

    def parse(self, given: object) -> Any:
        return self._option(given)

    def sample(self, random: Random, used: Container[str] = ()) -> Any:
        options = list(self.labels)
        weights = [(self.weights or {}).get(option, 1) for option in options]
        return random.choices(options, weights if any(weights) else None)[0]

    def schema(self) -> Schema:
        return {"type": "string", "enum": list(self.labels.values())}

    @property
    def needs_judgement(self) -> bool:
        return self.weights is None and len(self.options) > 1


@dataclass(frozen=True)
class Choices(_Picking):
    fewest: int
    most: int
    _: KW_ONLY
    likely: Sequence[Sequence[Any]] = ()
    """What a sensible player would pick from. Without it, an AI seat asks the model."""

    def parse(self, given: object) -> list[Any]:
        given = [] if given is None else given
        span = str(self.most) if self.fewest == self.most else f"{self.fewest} to {self.most}"
        if not isinstance(given, list | tuple) or not self.fewest <= len(given) <= self.most:
            raise Refused(f"{self.label}: choose {span}.")
        chosen = [self._option(each) for each in given]
        if len(set(chosen)) < len(chosen):
            raise Refused(f"{self.label}: choose each only once.")
        return chosen

    def sample(self, random: Random, used: Container[str] = ()) -> list[Any]:
        if self.likely:
            return list(random.choice(self.likely))
        return random.sample(list(self.labels), random.randint(self.fewest, min(self.most, len(self.options))))

    def schema(self) -> Schema:
        items = {"type": "string", "enum": list(self.labels.values())}
        return {"type": "array", "items": items, "minItems": self.fewest, "maxItems": self.most}

    @property
    def needs_judgement(self) -> bool:
        return not self.likely and len(self.options) > self.fewest


def _whole(given: object, label: str) -> int:
    if not isinstance(given, int | float | str) or not re.fullmatch(r"[+-]?\d{1,12}(\.0)?", str(given).strip()):
        raise Refused(f"{label}: give a whole number.")
    return int(float(given))


@dataclass(frozen=True)
class Number(Field):
    least: int
    most: int
    _: KW_ONLY
    likely: Sequence[int] = ()
    """What a sensible player would pick from. Without it, an AI seat asks the model."""

    def parse(self, given: object) -> int:
        number = _whole(given, self.label)
        if not self.least <= number <= self.most:
            raise Refused(f"{self.label}: give a number from {self.least} to {self.most}.")
        return number

    def sample(self, random: Random, used: Container[str] = ()) -> int:
        return random.choice(self.likely or range(self.least, self.most + 1))

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}

    @property
    def needs_judgement(self) -> bool:
        return not self.likely and self.least < self.most


@dataclass(frozen=True)
class Allocation(Field):
    """A total, shared out in full."""

    among: Sequence[str]
    total: int

    def parse(self, given: object) -> dict[str, int]:
        if not isinstance(given, Mapping) or not set(given) <= set(self.among):
            raise Refused(f"{self.label}: share {self.total} among {listed(self.among)}.")
        shares = {name: _whole(given.get(name) or 0, name) for name in self.among}
        if min(shares.values()) < 0:
            raise Refused(f"{self.label}: no share can be below 0.")
        if sum(shares.values()) != self.total:
            raise Refused(f"{self.label}: share out exactly {self.total}, not {sum(shares.values())}.")
        return shares

    def sample(self, random: Random, used: Container[str] = ()) -> dict[str, int]:
        handed = random.choices(self.among, k=self.total)
        return {name: handed.count(name) for name in self.among}

    def schema(self) -> Schema:
        return record({name: {"type": "integer", "minimum": 0, "maximum": self.total} for name in self.among})


@dataclass(frozen=True)
class Line(Field):
    examples: Sequence[str]
    """Valid texts: shown as hints, and played by the simulator, the quick start and an AI seat with no model."""
    _: KW_ONLY
    most: int = 500
    optional: bool = False
    check: Callable[[str], object] | None = field(default=None, repr=False)
    """Raises `Refused` for a text that the rules forbid."""
    asks_for: AskedFor | None = field(default=None, repr=False)
    """What it is that the players may have written already, which a quick start then uses."""

    def parse(self, given: object) -> str:
        given = "" if given is None else given
        if not isinstance(given, str | int):
            raise Refused(f"{self.label}: this takes words.")
        text = tidy(str(given), lines=isinstance(self, Text))
        if len(text) > self.most:
            raise Refused(f"{self.label}: at most {self.most} characters fit, and this is {len(text)}.")
        if not text and not self.optional:
            raise Refused(f"{self.label}: write something first.")
        if text and self.check:
            self.check(text)
        return text

    def sample(self, random: Random, used: Container[str] = ()) -> str:
        return random.choice([example for example in self.examples if example not in used] or self.examples)

    def schema(self) -> Schema:
        return {"type": "string"}

    @property
    def needs_judgement(self) -> bool:
        return True


@dataclass(frozen=True)
class Text(Line):
    """A longer text, which keeps its line breaks."""

    _: KW_ONLY
    most: int = 4000


@dataclass(frozen=True)
class Place(Field):
    """A point on the view's map, or a path of several. Its value is a list of (column, row)."""

    width: int
    height: int
    fewest: int = 1
    most: int = 1
    _: KW_ONLY
    likely: Sequence[Sequence[tuple[int, int]]] = ()
    check: Callable[[list[tuple[int, int]]], object] | None = field(default=None, repr=False)

    def parse(self, given: object) -> list[tuple[int, int]]:
        if not isinstance(given, list | tuple) or not self.fewest <= len(given) <= self.most:
            wanted = "one place" if self.most == 1 else f"{self.fewest} to {self.most} places"
            raise Refused(f"{self.label}: mark {wanted} on the map.")
        points = [self._point(each) for each in given]
        if self.check:
            self.check(points)
        return points

    def _point(self, given: object) -> tuple[int, int]:
        if isinstance(given, list | tuple) and len(given) == 2:
            column, row = (_whole(each, self.label) for each in given)
            if 0 <= column < self.width and 0 <= row < self.height:
                return column, row
        raise Refused(f"{self.label}: that is off the map.")

    def sample(self, random: Random, used: Container[str] = ()) -> list[tuple[int, int]]:
        if self.likely:
            return list(random.choice(self.likely))
        return [(random.randrange(self.width), random.randrange(self.height)) for _ in range(self.fewest)]

    def schema(self) -> Schema:
        point = {"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2}
        return {"type": "array", "items": point, "minItems": self.fewest, "maxItems": self.most}


def record(properties: Mapping[str, Schema]) -> Schema:
    """The schema of an object with exactly these properties."""
    return {"type": "object", "properties": dict(properties), "required": [*properties], "additionalProperties": False}


def worded(field: Field, value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return field.labels[value] if isinstance(field, Choice) else str(value)
