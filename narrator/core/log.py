"""A table's log: every event, and the prose that was told for it."""

from typing import Literal

from pydantic import BaseModel

from narrator.core.events import Event

Channel = Literal["story", "aside", "whisper", "rules", "notice"]
"""Only the story and whispers ever reach a prompt. A rules question is answered from the rules alone."""


class Source(BaseModel, frozen=True):
    """A passage that a telling drew on."""

    heading: str
    text: str
    source: str = ""


class Telling(BaseModel, frozen=True):
    """The words for a cue or a rules question. With none at all, a later telling covers it."""

    text: str = ""
    by_person: bool = False
    stand_in: str = ""
    """The rules' plain sentence, where the model gave nothing or not enough."""
    problem: str = ""
    """Why it had to stand in."""
    cut: bool = False
    sources: tuple[Source, ...] = ()
    spotlight: str = ""
    """The quiet player whom the narrator was asked to turn to."""

    @property
    def shown(self) -> str:
        return f"{self.text} {self.stand_in}".strip()


class Entry(BaseModel, frozen=True):
    id: int
    """Counts from 1 at each table."""
    step: int
    """The move that it belongs to, or came after."""
    event: Event
    channel: Channel = "story"
    name: str = ""
    """What its speaker was called."""
    telling: Telling | None = None
    struck: bool = False

    @property
    def owed(self) -> bool:
        return self.telling is None and not self.struck and (self.event.cue is not None or self.channel == "rules")
