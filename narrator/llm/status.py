"""What a player is told about the model."""

from dataclasses import dataclass
from typing import Literal

from narrator.errors import NarratorError

State = Literal["off", "untried", "fetching", "starting", "ready", "down"]


class ModelError(NarratorError):
    """The model gave no reply, or only part of one."""


class TimedOut(ModelError):
    """The model stayed silent for too long."""


class Declined(ModelError):
    """The model, or its server's moderation, would not write this. It may well write the next thing."""


class TookBack(ModelError):
    """The words that were given so far have turned out to be thinking. Drop them; the call can be made again."""


class HungUp(ModelError):
    """The caller ended the call. Nothing is wrong with the model."""

    def __init__(self) -> None:
        super().__init__("The reply was stopped.")


class GaveWay(ModelError):
    """Background work was cut short for a player's call. Nothing is wrong, and it can be tried again."""


@dataclass(frozen=True, kw_only=True)
class Headway:
    """How far along one call is."""

    read: float | None = None
    """The share that has been read of what was not cached. Only llama.cpp tells."""
    writing: bool = False


@dataclass(frozen=True, kw_only=True)
class Status:
    """How the model is at one moment."""

    name: str
    state: State
    detail: str
    """One sentence for the page: what is happening, or what is wrong and what to do."""
    progress: float | None = None
    """From 0 to 1, while fetching."""
    destination: str | None = None
    """The host that story text goes to, or None when it stays on this machine."""
    embedded: bool = False
    """Narrator runs it."""
