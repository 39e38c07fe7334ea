"""What a move leaves behind, each part with its audience."""

from operator import not_
from typing import Literal

from pydantic import BaseModel, Field

from narrator.core.pieces import Piece
from narrator.core.seats import Audience, Seat

Outcome = Literal["success", "failure", "yes", "no"]
Turn = Literal["opening", "scene", "onward", "lull", "twist", "climax", "reckoning", "ending"]
"""A turning point, for the director. A game marks its twist, its climax and the reckoning, when the goal is settled."""


class Chip(BaseModel, frozen=True):
    """A roll, a toss or a reveal, with its working."""

    pieces: tuple[Piece, ...]
    result: str
    good: bool | None = None
    rule: str = Field(default="", exclude_if=not_)
    """The key of the stated rule that it was made under."""


class Cue(BaseModel, frozen=True):
    """A request for words. Only its speaker sees it; the audience gets the words."""

    facts: str
    topic: str = ""
    place: str = ""
    outcome: Outcome | None = None
    never: tuple[str, ...] = ()
    sentences: int = 3
    """With none, it is left to the director's beats, if there are any."""
    turn: Turn | None = Field(default=None, exclude_if=not_)
    again: bool = Field(default=False, exclude_if=not_)
    """It tells the last deed another way, so what the director made of that is taken back."""


class Event(BaseModel, frozen=True):
    kind: Literal["scene", "say", "note", "fact", "chip", "cue", "hush", "ending"]
    text: str = ""
    """For a chip, what was rolled for. For a cue, the plain sentence that stands in when there is no narration."""
    seat: Seat | None = None
    audience: Audience = None
    asked: str = ""
    """The question that a seat's words answer."""
    chip: Chip | None = None
    cue: Cue | None = None
