"""What the director is told of a passage, and of those before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from narrator.core import Outcome
from narrator.core.events import Turn
from narrator.core.log import Beat

Question = Literal["goal", "arrival", "meeting", "parting", "taking"]


class Doubt(NamedTuple):
    """Whether a deed reaches this goal, goes to this place, meets this person, or parts with or takes this thing."""

    question: Question
    about: str


@dataclass(frozen=True, kw_only=True)
class Moment:
    """One cue, as the director needs to know it."""

    turn: Turn | None = None
    outcome: Outcome | None = None
    is_talk: bool = False
    is_a_sidekicks: bool = False
    """An AI player's deed, for which people are waiting to have their own turn."""
    won: bool | None = None
    then: Turn | None = None
    """A turning point that is told in the same passage."""
    deed_follows: bool = False
    """So is a deed, whose player could not know of any fresh trouble."""

    @property
    def is_crowded(self) -> bool:
        """That is the gain, and leaves no room for fresh trouble."""
        return self.then is not None


@dataclass(frozen=True, slots=True)
class Past:
    line: str
    beats: Sequence[Beat]
    turn: Turn | None = None
    is_a_sidekicks: bool = False
