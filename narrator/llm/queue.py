"""Tables taking turns at one model."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import TypeVar

from narrator.llm.line import Line
from narrator.llm.status import GaveWay, ModelError

Piece = TypeVar("Piece")

LONGEST_WAIT = 600.0
LONGEST_STALL = 5.0
"""Seconds for which a reply that no one reads keeps its place. Its reader may be waiting on a call in the queue."""


@dataclass(eq=False)
class Ticket:
    """One call's place, waiting or running."""

    caller: str
    background: bool = False
    short: bool = False
    line: Line = field(default_factory=Line)
    unread_since: float = math.inf

    def read(self, pieces: Iterator[Piece]) -> Piece | None:
        """The next piece of the reply, or None at its end."""
        self.unread_since = math.inf
        with self.line.in_use():
            piece = next(pieces, None)
        self.unread_since = monotonic()
        return piece


class Queue:
    """First come, first served, except that a caller who has been served goes behind all who are waiting.

    With `shares_cores`, every call slows every other, so background work gives way even when there is room for both.
    """

    def __init__(self, at_once: int, *, shares_cores: bool) -> None:
        self._at_once, self._shares_cores = at_once, shares_cores
        self._changed = threading.Condition()
        self._waiting: list[Ticket] = []
        self._running: list[Ticket] = []

    def place(self, caller: str) -> int:
        with self._changed:
            callers = list(dict.fromkeys(each.caller for each in self._waiting if not each.background))
        return callers.index(caller) + 1 if caller in callers else 0

    @contextmanager
    def turn(self, ticket: Ticket) -> Iterator[None]:
        try:
            self._wait(ticket)
            yield
        finally:
            with self._changed:
                self._remove(ticket)
                self._admit()

    def clear(self, reason: str) -> None:
        """End every call, waiting or running."""
        with self._changed:
            for ticket in (*self._waiting, *self._running):
                ticket.line.hang_up(ModelError(reason))
                self._remove(ticket)
            self._changed.notify_all()

    def _wait(self, ticket: Ticket) -> None:
        give_up = math.inf if ticket.background else monotonic() + LONGEST_WAIT
        with self._changed:
            self._waiting.append(ticket)
            if not ticket.background and (self._shares_cores or len(self._running) >= self._at_once):
                self._make_way()
            self._admit()
            while ticket in self._waiting:
                if monotonic() >= give_up:
                    raise ModelError("The model is too busy with other tables. A faster one would serve them all.")
                if not self._changed.wait(LONGEST_STALL):
                    self._admit()
        ticket.line.check()

    def _make_way(self) -> None:
        for ticket in [each for each in self._running if each.background]:
            ticket.line.hang_up(GaveWay("This work gave way to a player's turn."))
            self._remove(ticket)

    def _admit(self) -> None:
        stalled = monotonic() - LONGEST_STALL
        self._running = [each for each in self._running if each.unread_since > stalled]
        while ticket := next(filter(self._may_run, sorted(self._waiting, key=lambda each: each.background)), None):
            self._begin(ticket)

    def _begin(self, ticket: Ticket) -> None:
        self._waiting.remove(ticket)
        self._waiting.sort(key=lambda each: each.caller == ticket.caller)
        self._running.append(ticket)
        self._changed.notify_all()

    def _may_run(self, ticket: Ticket) -> bool:
        has_room = len(self._running) < self._at_once
        if ticket.background:
            return has_room and not (self._shares_cores and any(not each.background for each in self._running))
        # The dice wait on a ruling, so one at a time may run beside its own table's prose.
        own = [each for each in self._running if each.caller == ticket.caller]
        return has_room or (ticket.short and bool(own) and not any(each.short for each in own))

    def _remove(self, ticket: Ticket) -> None:
        for tickets in (self._waiting, self._running):
            if ticket in tickets:
                tickets.remove(ticket)
