"""Phases: which part of the game it is, who acts in it, and how far they have got."""

from collections.abc import Callable, Iterable, Iterator
from types import FunctionType
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel

from narrator.core.game import Game
from narrator.core.offers import Offer
from narrator.core.seats import Seat

Offering = TypeVar("Offering", bound=Callable[..., Iterator[Offer]])


def during(*names: str) -> Callable[[Offering], Offering]:
    """Mark a method as giving a seat's offers during these phases."""

    def mark(method: Offering) -> Offering:
        vars(method)["during"] = names
        return method

    return mark


class Phased(Game):
    """A game whose offers come from its `@during` methods. It declares `phase` as a `Literal` of their names."""

    offering: ClassVar[dict[str, list[str]]] = {}

    phase: str

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        members = {
            name: member
            for base in reversed(cls.__mro__)
            if issubclass(base, Game)
            for name, member in vars(base).items()
        }
        cls.offering = {name: [] for name in cls.phases()}
        for name, member in members.items():
            for phase in vars(member).get("during", ()) if isinstance(member, FunctionType) else ():
                if phase not in cls.offering:
                    raise TypeError(f"`{name}` is for the phase '{phase}', which the Literal of `phase` lacks")
                cls.offering[phase].append(name)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        for name in self.offering[self.phase]:
            yield from getattr(self, name)(seat)


class Pending(BaseModel):
    """A move that awaits a ruling."""

    move: str
    seat: Seat
    given: dict[str, Any] = {}


class Progress(BaseModel):
    """How far a phase has got, when each of some seats has one go in a round."""

    waiting: list[Seat] = []
    in_turn: bool = False
    round: int = 0
    moves: int = 0
    closes: float | None = None
    """If set, the game gives this as its deadline."""
    pending: Pending | None = None

    @property
    def awaited(self) -> list[Seat]:
        return self.waiting[:1] if self.in_turn else self.waiting

    def begin_round(self, seats: Iterable[Seat], *, in_turn: bool) -> None:
        self.waiting, self.in_turn = list(seats), in_turn
        self.round += 1

    def moved(self, seat: Seat, *, ends_turn: bool = True) -> bool:
        """True when the round is complete."""
        self.moves += 1
        if ends_turn and seat in self.awaited:
            self.waiting.remove(seat)
        return not self.waiting
