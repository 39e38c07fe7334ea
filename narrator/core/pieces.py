"""Coins, dice and cards as they lie on the table, for the page to draw."""

from collections.abc import Iterable
from operator import not_
from typing import Literal

from pydantic import BaseModel, Field

from narrator.core.cards import Card


class Piece(BaseModel, frozen=True):
    kind: Literal["coin", "die", "card", "back", "token"]
    face: str = ""
    sides: int = 0
    """A Fate die is given none."""
    dropped: bool = Field(default=False, exclude_if=not_)
    """A die that does not count towards the result."""

    def __str__(self) -> str:
        match self.kind:
            case "card":
                return Card(self.face).name
            case "back":
                return "a face-down card"
            case "die":
                return f"{self.face} on a d{self.sides or 'F'}{' (dropped)' * self.dropped}"
        return self.face


def coins(tosses: Iterable[bool]) -> list[Piece]:
    return [Piece(kind="coin", face="heads" if heads else "tails") for heads in tosses]


def dice(rolls: Iterable[int], sides: int = 6) -> list[Piece]:
    return [Piece(kind="die", face=str(roll), sides=sides) for roll in rolls]


def cards(shown: Iterable[Card]) -> list[Piece]:
    return [Piece(kind="card", face=card) for card in shown]


def backs(count: int = 1) -> list[Piece]:
    return [Piece(kind="back")] * count


def tokens(faces: Iterable[str]) -> list[Piece]:
    """Anything else that is drawn or shown at once: a bid, a vote, a piece of jerky."""
    return [Piece(kind="token", face=face) for face in faces]
