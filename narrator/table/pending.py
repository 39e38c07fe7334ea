"""What has begun at a table and not yet happened. It is saved, so that a restart or another process takes it up."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel

from narrator.core import Match, Seat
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
