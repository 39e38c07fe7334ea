"""Choices made unseen and shown at once."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel

from narrator.core.fields import Choice, Options
from narrator.core.offers import Offer
from narrator.core.play import Play
from narrator.core.seats import Seat

T = TypeVar("T")


class Sealed(BaseModel, Generic[T]):
    seats: list[Seat] = []
    choices: dict[Seat, T] = {}

    def open(self, seats: Iterable[Seat]) -> None:
        self.seats, self.choices = list(seats), {}

    def awaits(self, seat: Seat) -> bool:
        return seat in self.seats and seat not in self.choices

    def seal(self, seat: Seat, choice: T) -> dict[Seat, T] | None:
        """Keep a choice. The last one closes the round and returns them all, in seating order."""
        self.choices[seat] = choice
        if len(self.choices) < len(self.seats):
            return None
        revealed = {seat: self.choices[seat] for seat in self.seats}
        self.open(())
        return revealed


@dataclass(frozen=True, slots=True)
class Tally:
    votes: Mapping[Seat, str]

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.votes.values())

    @property
    def leaders(self) -> list[str]:
        return leaders(self.counts)

    @property
    def winner(self) -> str | None:
        """The option with most votes, unless it is tied."""
        return self.leaders[0] if len(self.leaders) == 1 else None

    @property
    def unanimous(self) -> bool:
        return len(self.counts) == 1


class Vote(Sealed[str]):
    def offers(
        self,
        seat: Seat,
        question: str,
        options: Options,
        then: Callable[[Play, Tally], None],
        *,
        weights: Mapping[str, float] | None = None,
        help: str = "",
        setup: bool = False,
        final: bool = False,
    ) -> Iterator[Offer]:
        """`then` gets the tally after the last vote, and shows it."""

        def vote(play: Play, choice: str) -> None:
            if votes := self.seal(seat, choice):
                then(play, Tally(votes))

        if self.awaits(seat):
            yield Offer(
                vote,
                question,
                {"choice": Choice("Your vote", options, weights=weights)},
                help=help,
                sealed=True,
                setup=setup,
                final=final,
            )


def leaders(scores: Mapping[T, int]) -> list[T]:
    """Whoever has the highest score."""
    best = max(scores.values(), default=0)
    return [scorer for scorer, score in scores.items() if score == best]
