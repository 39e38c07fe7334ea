"""Tables taking turns at one model."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from narrator.llm.client.hangup import Line
from narrator.llm.status import GaveWay, ModelError

LONGEST_WAIT = 600.0


@dataclass(eq=False)
class Ticket:
    """One call's place, waiting or running."""

    caller: str
    background: bool = False
    ruling: bool = False
    judgement: bool = False
    line: Line = field(default_factory=Line)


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
            self.leave(ticket)

    def leave(self, ticket: Ticket) -> None:
        with self._changed:
            self._remove(ticket)
            self._admit()
            self._changed.notify_all()

    def clear(self, reason: str) -> None:
        """End every call, waiting or running."""
        with self._changed:
            for ticket in (*self._waiting, *self._running):
                ticket.line.hang_up(ModelError(reason))
                self._remove(ticket)
            self._changed.notify_all()

    def _wait(self, ticket: Ticket) -> None:
        with self._changed:
            ticket.line.check()
            self._waiting.append(ticket)
            if not ticket.background and (self._shares_cores or len(self._running) >= self._at_once):
                self._make_way()
            self._admit()
            patience = None if ticket.background else LONGEST_WAIT
            if not self._changed.wait_for(lambda: ticket not in self._waiting, patience):
                raise ModelError("The model is too busy with other tables. A faster one would serve them all.")
        ticket.line.check()

    def _make_way(self) -> None:
        for ticket in [each for each in self._running if each.background]:
            ticket.line.hang_up(GaveWay("This work gave way to a player's turn."))
            self._remove(ticket)

    def _admit(self) -> None:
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
        if ticket.judgement:  # It takes a moment, and a sentence that is already written waits on it.
            return has_room or not any(each.judgement for each in self._running)
        # The dice wait on a ruling, so one at a time may run beside its own table's prose.
        own = [each for each in self._running if each.caller == ticket.caller]
        return has_room or (ticket.ruling and bool(own) and not any(each.ruling for each in own))

    def _remove(self, ticket: Ticket) -> None:
        for tickets in (self._waiting, self._running):
            if ticket in tickets:
                tickets.remove(ticket)
