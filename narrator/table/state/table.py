"""One game in play as this process holds it, and the only way to change it."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from fractions import Fraction

from narrator.core import Game, Match, Offer, Refused, Seat
from narrator.core.log import Entry, Log
from narrator.core.match import Snapshot
from narrator.errors import NarratorError
from narrator.library.blame import Crashed, crash_in
from narrator.library.pages import RulesPage
from narrator.shelf.kit import Kit
from narrator.store import Damaged, Move, Store
from narrator.table.state.activity import Activity
from narrator.table.state.party import NoAccess, Party
from narrator.table.state.pending import Held, Pending

DELETED = "This table has been deleted."
PRESENT_SECONDS = 12
"""A page that is open says so more often than this."""


@dataclass
class Unsaved:
    """What only this process knows."""

    thinking: set[Seat] = field(default_factory=set)
    activities: dict[int, Activity] = field(default_factory=dict)
    """The calls to the model that are under way, the latest last."""
    seen_at: dict[str, float] = field(default_factory=dict)
    last_cue_at: float = 0
    played_at: float = 0
    """The wall time at which a person last moved or spoke, or else of the last save."""
    trouble: str = ""
    crashes: dict[str, Crashed] = field(default_factory=dict)
    """By place, until the next move."""
    played_by_lot: bool = False
    """The latest AI move was not the model's."""
    tokens: int = 0
    """Used since the last save, which the next one adds to the party's."""
    odds: dict[tuple[str, str], Fraction | None] = field(default_factory=dict)
    """By offer and values, until the next move."""
    text_fields: dict[tuple[int, int], list[str]] = field(default_factory=dict)
    """Of a past move, by the count of undos and its step."""
    kit: tuple[tuple[str, ...], Kit] = field(default_factory=lambda: ((), Kit()))
    """The party's packs as they were last read, after their keys."""


class Table:
    """Whoever reads more than one thing at a time holds `lock`, and whoever changes anything is in `changing`.

    Nobody does either while a model works.
    """

    party: Party
    pending: Pending

    def __init__(
        self, store: Store, table_id: str, rules: type[Game], page: RulesPage, wall: Callable[[], float] = time.time
    ) -> None:
        self.store, self.id, self.rules, self.page, self.wall = store, table_id, rules, page, wall
        self.lock = threading.RLock()
        self.unsaved = Unsaved()
        self.gone = False
        self.revision = -1
        self.begun: Match | None = None
        self.moves: list[Move] = []
        self.log = Log()
        self._is_changing, self._opened_at = False, wall()
        self._listeners: list[Callable[[], object]] = []
        self._load()

    # Reading

    @property
    def match(self) -> Match:
        if self.begun is None:
            raise Refused("The game has not begun yet.")
        return self.begun

    @property
    def now(self) -> float:
        return self.party.clock.now(self.wall())

    @property
    def owed(self) -> Sequence[Entry]:
        return self.log.where(_is_owed)

    @property
    def undos(self) -> int:
        """Work that was begun under another count belongs to a story that is gone."""
        return self.begun.undos if self.begun else 0

    @property
    def held(self) -> Held | None:
        """It is set aside when the AI takes its roller's seat."""
        held = self.pending.held
        return held if held and held.is_open(self.match) and not self.party.is_ai(held.roller) else None

    @property
    def hushed_for(self) -> float:
        """The seconds that the AI has still to keep quiet, while someone decides whether they meant a safety call."""
        return max([0, *(until - self.wall() for until in self.pending.hushes.values())])

    @property
    def keeps_secrets_from_its_host(self) -> bool:
        """It is a group, if only on one device, whose game is unfinished."""
        is_a_group = len(self.party.people) > 1 or sum(chair.person is not None for chair in self.party.chairs) > 1
        return is_a_group and not (self.begun and self.begun.over)

    def entry(self, entry_id: int) -> Entry:
        if not 1 <= entry_id <= len(self.log):
            raise Refused("There is no such passage.")
        return self.log[entry_id - 1]

    def name_of(self, seat: Seat | None, match: Match | None = None) -> str:
        match = match or self.begun
        return "" if seat is None or match is None else match.game.names.get(seat, "The host")

    def is_played_by_a_person(self, seat: Seat | None) -> bool:
        """And just now: the game has begun, and is not paused."""
        return self.begun is not None and seat is not None and not self.party.is_ai(seat) and not self.party.paused

    def offers_to(self, seat: Seat | None) -> Sequence[Offer]:
        return self.match.offers(seat) if self.is_played_by_a_person(seat) else ()

    def snapshots(self, since: int) -> dict[int, Snapshot]:
        return self.store.snapshots(self.id, since)

    def require_running(self) -> None:
        if self.party.paused:
            raise Refused("The host has paused the table.")

    # Watching

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Call `listener`, which must be quick, from any thread after every change. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def changed(self) -> None:
        for listener in tuple(self._listeners):
            listener()

    def is_here(self, person_id: str | None, within: float = PRESENT_SECONDS) -> bool:
        seen = self.unsaved.seen_at.get(person_id or "")
        return seen is not None and time.monotonic() - seen < within

    def see(self, person_id: str) -> None:
        arrived = not self.is_here(person_id)
        self.unsaved.seen_at[person_id] = time.monotonic()
        if arrived:
            self.changed()

    def refresh(self) -> None:
        """Take in what other processes have done."""
        with self.lock:
            try:
                self._load()
            finally:
                self.changed()

    def take_up(self, rules: type[Game], page: RulesPage) -> None:
        """Play on under edited rules, if they have the same seats and state. Otherwise the old ones stand."""
        with self.lock:
            if rules.roles != self.rules.roles or rules.model_fields.keys() != self.rules.model_fields.keys():
                return
            with suppress(Damaged):
                match = _restored(rules, self.begun.snapshot()) if self.begun else None
                self.rules, self.page, self.begun = rules, page, match
                self.unsaved.odds.clear()
                self.unsaved.crashes.clear()
                self.changed()

    # Changing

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
                with self._all_or_nothing(), self.store.holding(self.id) as revision:
                    if revision != self.revision:
                        self._load()
                    saved, self.pending = self.pending, self.pending.model_copy(deep=True)
                    yield
                    self.pending.drop_what_has_lapsed(self.begun, {entry.id for entry in self.owed}, self.wall())
                    if self.pending != saved:
                        pending = self.pending.model_dump(mode="json", exclude_defaults=True)
                        self.revision = self.store.commit(self.id, self.revision, pending=pending)
            finally:
                self._is_changing = False
                if self.revision != known or self.gone:
                    self.changed()

    @contextmanager
    def rearranging(self) -> Iterator[Party]:
        """Change a copy of the party, which is saved unless something is raised."""
        with self.changing():
            party = self.party.model_copy(deep=True)
            yield party
            self.commit(party=party)

    def commit(
        self,
        *,
        party: Party | None = None,
        played: Sequence[tuple[Move, Match]] = (),
        logged: Sequence[Entry] = (),
        rewritten: Sequence[tuple[Move, Snapshot]] = (),
        keep: int | None = None,
    ) -> None:
        if self.gone:
            raise NoAccess(DELETED)
        assert self._is_changing, "what is committed must have been worked out within `changing`"
        logged = list({entry.id: entry for entry in logged}.values())  # Of two changes to one entry, the later stands.
        if self.unsaved.tokens:
            party = (party or self.party).model_copy(update={"tokens": self.party.tokens + self.unsaved.tokens})
        saved_party = party.model_dump(mode="json") if party else None
        revision = self.store.commit(
            self.id, self.revision, party=saved_party, played=played, logged=logged, rewritten=rewritten, keep=keep
        )
        self.unsaved.tokens = 0
        if rewritten or keep is not None:
            pending = self.pending
            self._load()
            self.pending = pending
        else:
            self.revision, self.party = revision, party or self.party
            self._take_in(played[-1][1] if played else None, [move for move, _ in played], logged)
        if any(move.by in ("person", "table", "quick start") for move, _ in played):
            self.unsaved.played_at = self.wall()

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        before = self.revision, self.party, self.pending, self.begun, self.moves, self.log
        try:
            yield
        except BaseException:
            self.revision, self.party, self.pending, self.begun, self.moves, self.log = before
            raise

    def _load(self) -> None:
        try:
            saved = self.store.load(self.id, self.revision, len(self.moves))
            if saved is None:
                self.gone = True
                raise NoAccess(DELETED)
            heading = saved.heading
            party, pending = Party.model_validate(heading.party), Pending.model_validate(heading.pending or {})
        except (ValueError, LookupError, TypeError) as error:
            raise Damaged from error
        match = _restored(self.rules, saved.snapshot) if saved.snapshot else None
        if saved.whole:
            in_order = all(entry.id == place for place, entry in enumerate(saved.entries, 1))
            if not in_order or not (match.step if match else 0) == (heading.head or 0) == len(saved.moves):
                raise Damaged
            self.moves, self.log = [], Log()
        if match and not self.rules.runs_while_closed:
            party.clock.skip_closure(self._opened_at, match.now)
        self.revision, self.party, self.pending = heading.revision, party, pending
        self._take_in(match, saved.moves, saved.entries)
        self.unsaved.played_at = max(self.unsaved.played_at, min(heading.updated, self.wall()))

    def _take_in(self, match: Match | None, moves: Sequence[Move], logged: Sequence[Entry]) -> None:
        if match:
            self.begun, self.moves = match, [*self.moves, *moves]
            self.unsaved.odds.clear()
            self.unsaved.crashes.clear()
        self.log = self.log.having(logged)
        if any(entry.owed for entry in logged):
            self.unsaved.last_cue_at = time.monotonic()


def _restored(rules: type[Game], snapshot: Snapshot) -> Match:
    try:
        match = Match.restore(rules, snapshot)
        _ = match.deadline
    except Exception as error:
        if (crash := crash_in(rules, error)) and crash.mistake.line:
            raise Damaged(crash.place) from error
        if isinstance(error, NarratorError):
            raise
        raise Damaged from error
    return match


def _is_owed(entry: Entry) -> bool:
    return entry.owed
