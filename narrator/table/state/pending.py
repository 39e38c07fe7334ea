"""What has begun at a table and not yet happened. It is saved, so that a restart or another process takes it up."""

import secrets
from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from narrator.core import Audience, Match, Seat
from narrator.core.chance import Throw


@dataclass(frozen=True, kw_only=True)
class Held:
    """A move that waits for its ruling to be accepted, or for dice."""

    seat: Seat
    offer_id: str
    values: Mapping[str, object]
    by_ai: bool
    roller: Seat
    given: dict[str, str] = field(default_factory=dict)
    throw: Throw | None = None
    """`None` while the ruling is open to dispute."""
    hopeless: bool = False
    """No fall of the dice would succeed, so its roller may do something else."""
    remarks: tuple[str, ...] = ()
    """For the log, once the move is made."""

    def is_open(self, match: Match) -> bool:
        """It lapses with its offer, as at a deadline."""
        return any(offer.id == self.offer_id for offer in match.offers(self.seat))


@dataclass(frozen=True)
class Fork:
    """A place to go back to: after this move, with so many entries."""

    step: int
    shared: int
    speakers: tuple[Seat, ...] = field(default=(), compare=False)
    """Those who are going back. Their own talk in the story is taken back, and nobody else's."""


@dataclass(frozen=True, kw_only=True)
class Proposal:
    fork: Fork
    marker: int | None
    """The entry that holds the old line, when the table would return to one."""
    by: str
    marked: bool
    agreed: frozenset[str]
    latest: Fork | None
    """The last thing that a person had done. Once someone plays on, the proposal lapses."""


@dataclass(frozen=True)
class Press:
    """Of the X-card: a mark of who pressed, when it lapses, the log's length, and who could see what was struck."""

    by: str
    until: float
    length: int
    audience: Audience


class TypedLine(BaseModel):
    """A line whose reading was a guess, for as long as its writer can still say what they meant."""

    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    seat: Seat
    text: str
    others: dict[str, str]
    """The labels of its other readings, by their keys."""
    waits: bool = False
    """It has yet to be played."""
    offer_id: str = ""
    """The move that it waits to make. With none, it is the seat's next deed."""
    passing: str = ""
    """An offer to let things stand, which it takes first."""
    not_before: float = 0
    """The wall time until which it throws no dice."""
    problem: str = ""
    """Why it cannot be played."""
    before: Fork | None = None
    after: Fork | None = None
    """Where the story stood before it was played, and the last thing that anyone had done once it was."""
    step: int = 0
    draws: int = 0


class Pending(BaseModel):
    streaming: dict[int, str] = {}
    """The sentences shown so far, by the entry that they tell."""
    drafts: dict[Seat, str] = {}
    carried_on_at: int = 0
    held: Held | None = None
    proposal: Proposal | None = None
    worker: str = ""
    """Who has the lease."""
    lease_ends: float = 0
    lines: list[TypedLine] = []
    hushes: dict[str, float] = {}
    """The wall time until which the AI keeps quiet, by a mark of each person who may have made a safety call."""
    hurries: int = 0
    """An AI move that was begun under another count is no longer waited for."""
    strikes: int = 0
    """Work that was begun under another count may have read what has been struck."""
    last_press: Press | None = None
    received: list[str] = []
    """Marks of the latest commands, so that one which is sent again counts once."""

    def drop_what_has_lapsed(self, match: Match | None, owed: Container[int], wall: float) -> None:
        """A mark of who made a safety call is kept no longer than it is needed."""
        self.hushes = {mark: until for mark, until in self.hushes.items() if until > wall}
        if self.last_press and self.last_press.until <= wall:
            self.last_press = None
        self.streaming = {entry_id: text for entry_id, text in self.streaming.items() if entry_id in owed}
        if self.held and not (match and self.held.is_open(match)):
            self.held = None
