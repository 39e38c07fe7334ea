"""A table's saved state as this process holds it, and the only way to change it."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction

from narrator.core import Game, Match, Seat
from narrator.core.log import Entry, Log
from narrator.errors import NarratorError
from narrator.store import Move, Store
from narrator.store.store import Json
from narrator.table.party import Party
from narrator.table.pending import Pending

DELETED = "This table has been deleted."
DAMAGED = "This saved game is damaged, or does not fit its rules any more."


class NoAccess(NarratorError):
    """A link that was never valid, has been revoked, or leads to a table that is gone."""


@dataclass
class Passing:
    """What only this process knows. None of it is saved."""

    thinking: set[Seat] = field(default_factory=set)
    seen_at: dict[str, float] = field(default_factory=dict)
    last_cue_at: float = 0
    played_at: float = 0
    """The wall time at which a person last moved or spoke, or else of the last save."""
    trouble: str = ""
    played_by_lot: bool = False
    """The latest AI move was not the model's."""
    tokens: int = 0
    """Used since the last save, which the next one adds to the party's."""
    odds: dict[tuple[str, str], Fraction | None] = field(default_factory=dict)
    """By offer and values, until the next move."""


class Ledger:
    """Whoever reads more than one thing at a time holds `lock`, and whoever changes anything is in `changing`.

    Nobody does either while a model works.
    """

    party: Party
    pending: Pending

    def __init__(self, store: Store, table_id: str, rules: type[Game], wall: Callable[[], float]) -> None:
        self.id, self.rules, self.wall = table_id, rules, wall
        self.lock = threading.RLock()
        self.passing = Passing()
        self.gone = False
        self.revision = -1
        self.begun: Match | None = None
        self.moves: list[Move] = []
        self.log = Log()
        self._store = store
        self._is_changing = False
        self._listeners: list[Callable[[], object]] = []
        self._load()

    @property
    def owed(self) -> Sequence[Entry]:
        return self.log.where(_is_owed)

    def snapshots(self, since: int) -> dict[int, Json]:
        return self._store.snapshots(self.id, since)

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Call `listener`, which must be quick, after every change. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def changed(self) -> None:
        for listener in tuple(self._listeners):
            listener()

    def announce(self, person_id: str) -> None:
        """Tell the other processes that this person is here."""
        self._store.database.announce((self.id, person_id))

    def refresh(self) -> None:
        """Take in what other processes have done."""
        with self.lock:
            try:
                self._load()
            finally:
                self.changed()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Have the table, up to date, to oneself among all processes. All that is done is saved, or else none of it.

        Nothing is shown until then.
        """
        with self.lock:
            if self._is_changing or self.gone:
                yield
                return
            self._is_changing, known = True, self.revision
            try:
                with self._all_or_nothing(), self._store.holding(self.id) as revision:
                    if revision != self.revision:
                        self._load()
                    saved, self.pending = self.pending, self.pending.model_copy(deep=True)
                    yield
                    self._drop_what_has_lapsed()
                    if self.pending != saved:
                        pending = self.pending.model_dump(mode="json", exclude_defaults=True)
                        self.revision = self._store.commit(self.id, self.revision, pending=pending)
            finally:
                self._is_changing = False
                if self.revision != known or self.gone:
                    self.changed()

    def commit(
        self,
        *,
        party: Party | None = None,
        played: Sequence[tuple[Move, Match]] = (),
        logged: Sequence[Entry] = (),
        redact: Callable[[Json], Json] | None = None,
        keep: int | None = None,
    ) -> None:
        if self.gone:
            raise NoAccess(DELETED)
        assert self._is_changing, "what is committed must have been worked out within `changing`"
        if self.passing.tokens:
            party = (party or self.party).model_copy(update={"tokens": self.party.tokens + self.passing.tokens})
        saved_party = party.model_dump(mode="json") if party else None
        revision = self._store.commit(
            self.id, self.revision, party=saved_party, played=played, logged=logged, redact=redact, keep=keep
        )
        self.passing.tokens = 0
        if redact or keep is not None:
            pending = self.pending
            self._load()
            self.pending = pending
        else:
            self.revision, self.party = revision, party or self.party
            self._take_in(played[-1][1] if played else None, [move for move, _ in played], logged)
        if any(move.by in ("person", "table", "quick start") for move, _ in played):
            self.passing.played_at = self.wall()

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        before = self.revision, self.party, self.pending, self.begun, self.moves, self.log
        try:
            yield
        except BaseException:
            self.revision, self.party, self.pending, self.begun, self.moves, self.log = before
            raise

    def _drop_what_has_lapsed(self) -> None:
        pending, owed = self.pending, {entry.id for entry in self.owed}
        pending.streaming = {entry_id: text for entry_id, text in pending.streaming.items() if entry_id in owed}
        if (held := pending.held) and not (self.begun and held.is_open(self.begun)):
            pending.held = None

    def _load(self) -> None:
        try:
            saved = self._store.load(self.id, self.revision, len(self.moves))
            if saved is None:
                self.gone = True
                raise NoAccess(DELETED)
            heading = saved.heading
            party, pending = Party.model_validate(heading.party), Pending.model_validate(heading.pending or {})
            match = Match.restore(self.rules, saved.snapshot) if saved.snapshot else None
        except (ValueError, LookupError, TypeError) as error:
            raise NarratorError(DAMAGED) from error
        if saved.whole:
            in_order = all(entry.id == place for place, entry in enumerate(saved.entries, 1))
            if not in_order or not (match.step if match else 0) == (heading.head or 0) == len(saved.moves):
                raise NarratorError(DAMAGED)
            self.moves, self.log = [], Log()
        self.revision, self.party, self.pending = heading.revision, party, pending
        self._take_in(match, saved.moves, saved.entries)
        self.passing.played_at = max(self.passing.played_at, min(heading.updated, self.wall()))

    def _take_in(self, match: Match | None, moves: Sequence[Move], logged: Sequence[Entry]) -> None:
        if match:
            self.begun, self.moves = match, [*self.moves, *moves]
            self.passing.odds.clear()
        self.log = self.log.having(logged)
        if any(entry.owed for entry in logged):
            self.passing.last_cue_at = time.monotonic()


def _is_owed(entry: Entry) -> bool:
    return entry.owed
