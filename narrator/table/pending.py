"""What a table waits for its people to settle. None of it is saved, as none of it has happened yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from narrator.core import Seat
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
