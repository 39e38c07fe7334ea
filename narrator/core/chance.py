"""Chance, handed to a game so that it can be seeded, fixed in advance or enumerated."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from hashlib import blake2b
from math import prod
from typing import TypeVar

from pydantic import BaseModel

from narrator.core.errors import Refused
from narrator.errors import NarratorError

T = TypeVar("T")
Outcome = TypeVar("Outcome", bound=Hashable)


class Chance(ABC):
    @abstractmethod
    def pick(self, options: Sequence[T], name: str = "pick") -> T:
        """One of the options, each as likely as the next. Every other draw is made of this one."""

    def roll(self, sides: int = 6) -> int:
        return self.pick(range(1, sides + 1), f"d{sides}")

    def dice(self, count: int, sides: int = 6) -> list[int]:
        return [self.roll(sides) for _ in range(count)]

    def toss(self) -> bool:
        """True for heads."""
        return self.pick(("heads", "tails"), "coin") == "heads"

    def coins(self, count: int) -> list[bool]:
        return [self.toss() for _ in range(count)]

    def draw(self, pile: list[T], name: str = "draw") -> T:
        """Take something out of a pile, unseen."""
        drawn = self.pick(pile, name)
        pile.remove(drawn)
        return drawn

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        return [self.draw(pile, "shuffle") for _ in range(len(pile))]


class Seeded(BaseModel, Chance):
    """The chance of a real game. Its whole state is a seed and a count, the same on any machine."""

    seed: int
    draws: int = 0
    fixed: list[str] = []
    """Results that come before the seed's own, written as they read: "17", "heads", "QS"."""

    def pick(self, options: Sequence[T], name: str = "pick") -> T:
        if not options:
            raise Refused(f"There is nothing left for this {name} to give.")
        self.draws += 1
        if self.fixed:
            return _named(self.fixed.pop(0), options, name)
        digest = blake2b(f"{self.seed}:{self.draws}".encode(), digest_size=16).digest()
        return options[int.from_bytes(digest) % len(options)]


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice or coins that are thrown together."""

    first: int
    """Which of the game's draws it starts at."""
    name: str
    count: int
    faces: tuple[str, ...]


class Thrown(Seeded):
    """Takes the results that people have thrown, leaves the rest to the seed, and notes every throw."""

    given: dict[str, str] = {}
    """By the draw's number and name: "7 d6"."""
    throws: tuple[Throw, ...] = ()

    def roll(self, sides: int = 6) -> int:
        return self.dice(1, sides)[0]

    def dice(self, count: int, sides: int = 6) -> list[int]:
        return [int(face) for face in self._throw(f"d{sides}", count, tuple(map(str, range(1, sides + 1))))]

    def toss(self) -> bool:
        return self.coins(1)[0]

    def coins(self, count: int) -> list[bool]:
        return [face == "heads" for face in self._throw("coin", count, ("heads", "tails"))]

    def _throw(self, name: str, count: int, faces: tuple[str, ...]) -> Iterator[str]:
        if count:
            self.throws += (Throw(self.draws + 1, name, count, faces),)
        for _ in range(count):
            seeded = self.pick(faces, name)
            yield self.given.get(f"{self.draws} {name}", seeded)


def _named(wanted: str, options: Sequence[T], name: str) -> T:
    for option in options:
        if str(option).casefold() == wanted.casefold():
            return option
    some = ", ".join(map(str, options[:12])) + (", …" if len(options) > 12 else "")
    raise NarratorError(f"The next fixed result is {wanted!r}, but this {name} can only give: {some}.")


class _Path(Chance):
    """One way through the draws: a given start, then the first option every time."""

    def __init__(self, start: list[int]) -> None:
        self.taken = list(start)
        self.widths: list[int] = []

    def pick(self, options: Sequence[T], name: str = "pick") -> T:
        depth = len(self.widths)
        self.widths.append(len(options))
        if depth == len(self.taken):
            self.taken.append(0)
        return options[self.taken[depth]]


def odds(rule: Callable[[Chance], Outcome]) -> dict[Outcome, Fraction]:
    """The exact chance of each outcome, found by running the rule on every possible series of draws."""
    found: dict[Outcome, Fraction] = defaultdict(Fraction)
    starts: list[list[int]] = [[]]
    while starts:
        start = starts.pop()
        path = _Path(start)
        outcome = rule(path)
        found[outcome] += Fraction(1, prod(path.widths))
        for depth in range(len(start), len(path.widths)):
            starts += [[*path.taken[:depth], other] for other in range(1, path.widths[depth])]
    return dict(found)
