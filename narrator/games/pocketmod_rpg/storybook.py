"""What a storybook is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

OwnMoves = Literal["songs", "clues", "scrolls"]


class Faction(BaseModel):
    name: str
    goal: str
    """Follows "want". In a storybook, `{prize}` stands for what the evening is about."""
    threat: str = ""
    """What happens when a clock of theirs fills."""
    friendly: bool = False
    in_play: bool = False
    clock: int = 0

    @property
    def wish(self) -> str:
        return f"{self.name} want {self.goal}."


@dataclass(frozen=True)
class Errand:
    hook: str
    prize: str
    reward: str
    is_own: bool = False
    """It is the players' premise, and the story brings its scenes."""


@dataclass(frozen=True, kw_only=True)
class Storybook:
    title: str
    premise: str
    own_moves: OwnMoves
    positive: Sequence[str]
    negative: Sequence[str]
    places: Mapping[str, Sequence[str]]
    """The author's locations, each with troubles of ours."""
    factions: Sequence[Faction]
    errands: Sequence[Errand]
    deeds: Sequence[str]
