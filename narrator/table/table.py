"""One game in play: the saved state, and the only way to change it."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction

from pydantic import ValidationError

from narrator.core import Event, Game, Match, Refused, Seat
from narrator.core.log import Channel, Entry, Log, Telling
from narrator.errors import NarratorError
from narrator.library.pages import RulesPage
from narrator.store import Conflict, Move, Store
from narrator.store.store import Json
from narrator.table.party import Party
from narrator.table.pending import Held, Proposal
from narrator.voices.story import Story

MOST_DEADLINES_AT_ONCE = 500


class NoAccess(NarratorError):
    """A link that was never valid, has been revoked, or leads to a table that is gone."""


@dataclass
class Passing:
    """What is happening just now. None of it is saved."""

    streaming: dict[int, str] = field(default_factory=dict)
    """The sentences shown so far, by the entry that they tell."""
    thinking: set[Seat] = field(default_factory=set)
    drafts: dict[Seat, str] = field(default_factory=dict)
    seen_at: dict[str, float] = field(default_factory=dict)
    last_cue_at: float = 0
    played_at: float = 0
    """The wall time at which a person last moved or spoke, or else of the last save."""
    carried_on_at: int = 0
    trouble: str = ""
    played_by_lot: bool = False
    """The latest AI move was not the model's."""
    held: Held | None = None
    proposal: Proposal | None = None
    tokens: int = 0
    """Used since the last save, which the next one adds to the party's."""
    odds: dict[tuple[str, str], Fraction | None] = field(default_factory=dict)
    """By offer and values, until the next move."""


class Table:
    """Whoever reads or changes more than one thing at a time holds `lock`. Nobody holds it while a model works."""

    party: Party
    begun: Match | None
    moves: list[Move]
    log: list[Entry]
    _revision: int

    def __init__(
        self, store: Store, table_id: str, rules: type[Game], page: RulesPage, wall: Callable[[], float] = time.time
    ) -> None:
        self.id, self.rules, self.page, self.wall = table_id, rules, page, wall
        self.lock = threading.RLock()
        self.passing = Passing()
        self.gone = False
        self._store = store
        self._listeners: list[Callable[[], object]] = []
        self._load()

    @property
    def match(self) -> Match:
        if self.begun is None:
            raise Refused("The game has not begun yet.")
        return self.begun

    @property
    def now(self) -> float:
        return self.party.clock.now(self.wall())

    @property
    def owed(self) -> list[Entry]:
        return [entry for entry in self.log if entry.owed]

    @property
    def strikes(self) -> int:
        return sum(entry.struck for entry in self.log)

    @property
    def undos(self) -> int:
        """Work that was begun under another count belongs to a story that is gone."""
        return self.begun.undos if self.begun else 0

    @property
    def held(self) -> Held | None:
        """It lapses with its offer, as at a deadline, and when the AI takes its roller's seat."""
        held = self.passing.held
        if held is None or self.party.is_ai(held.roller):
            return None
        return held if any(offer.id == held.offer_id for offer in self.match.offers(held.seat)) else None

    def snapshots(self, since: int) -> dict[int, Json]:
        return self._store.snapshots(self.id, since)

    def entry(self, entry_id: int) -> Entry:
        if not 1 <= entry_id <= len(self.log):
            raise Refused("There is no such passage.")
        return self.log[entry_id - 1]

    def story(self) -> Story:
        party = self.party
        return Story(
            table=self.id,
            game=self.begun.game if self.begun else self.rules(names={}),
            page=self.page,
            log=Log(self.log),
            seed=party.seed,
            lines=party.subjects("line"),
            veils=party.subjects("veil"),
            world=party.world,
            characters=party.characters,
        )

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Call `listener`, which must be quick, after every change. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def changed(self) -> None:
        for listener in tuple(self._listeners):
            listener()

    @contextmanager
    def rearranging(self) -> Iterator[Party]:
        """Change a copy of the party, which is saved unless something is raised."""
        with self.lock:
            party = self.party.model_copy(deep=True)
            yield party
            self.commit(party=party)

    def make_move(
        self,
        seat: Seat,
        offer_id: str,
        values: Mapping[str, object],
        *,
        by_ai: bool = False,
        after: Match | None = None,
        remarks: Sequence[Event] = (),
    ) -> None:
        """`after` is what comes of it, for a caller who holds the lock and has worked that out with other dice."""
        with self.lock:
            self.require_running()
            if after is None:
                self.catch_up()
                after = self.match.apply(seat, offer_id, values, now=self.now, by_ai=by_ai)
            offer = self.match.offer(seat, offer_id)
            move = Move(
                step=after.step,
                by="ai" if by_ai else "person",
                seat=seat,
                name=offer.move,
                label=offer.label,
                values=offer.parse(values),
            )
            self.advance([(move, after)], remarks=remarks)
            self.passing.drafts.pop(seat, None)

    def arrange(self, state: Json) -> None:
        """Jump to a state that no move led to, as a scenario may before its first step. Every offer is made anew."""
        with self.lock:
            step = self.match.step + 1
            match = Match.restore(self.rules, self.match.snapshot() | {"state": state, "step": step, "tickets": {}})
            self.advance([(Move(step=step, by="table", name="arrange"), match)])

    def catch_up(self) -> None:
        """Apply each deadline that the clock has passed, in order."""
        with self.lock:
            for _ in range(MOST_DEADLINES_AT_ONCE):
                deadline = self.begun.deadline if self.begun else None
                if deadline is None or deadline > self.now:
                    return
                after = self.match.expire(self.passing.drafts)
                self.advance([(Move(step=after.step, by="clock"), after)])

    def advance(
        self, played: Sequence[tuple[Move, Match]], party: Party | None = None, remarks: Sequence[Event] = ()
    ) -> None:
        """`remarks` go before the moves' own events, as notices, which no model reads."""
        events = [(match, event) for _, match in played for event in match.events]
        hushed = self.cut_short() if any(event.kind == "hush" for _, event in events) else []
        shown = [(match, event) for match, event in events if event.kind != "hush"]
        entries = [
            Entry(id=number, step=match.step, event=event, name=self.name_of(event.seat, match))
            for number, (match, event) in enumerate(shown, len(self.log) + len(remarks) + 1)
        ]
        head = played[-1][1]
        notices = [
            entry.model_copy(update={"step": head.step, "posted": False}) for entry in self.entries(remarks, "notice")
        ]
        if head.game.in_real_time != self.party.clock.held_back:
            party = (party or self.party).model_copy(deep=True)
            party.clock.hold_back(head.now, held=head.game.in_real_time)
        self.commit(party=party, played=played, logged=[*hushed, *notices, *entries])

    def entries(self, events: Iterable[Event], channel: Channel = "story", name: str = "") -> list[Entry]:
        """Events that no move made, ready to be committed."""
        step = self.begun.step if self.begun else 0
        return [
            Entry(
                id=number,
                step=step,
                event=event,
                channel=channel,
                name=self.name_of(event.seat, self.begun) or name,
                posted=True,
            )
            for number, event in enumerate(events, len(self.log) + 1)
        ]

    def notice(self, text: str, party: Party | None = None) -> None:
        with self.lock:
            self.commit(party=party, logged=self.entries([Event(kind="note", text=text)], "notice"))

    def tell(self, cued: Sequence[Entry], telling: Telling) -> None:
        """Settle these cues with one telling, unless they were cut short or struck in the meantime."""
        with self.lock:
            *covered, last = (self.entry(entry.id) for entry in cued)
            if last.owed and not self.gone:
                told = [entry.model_copy(update={"telling": Telling()}) for entry in covered if entry.owed]
                self.commit(logged=[*told, last.told(telling)])

    def cut_short(self) -> list[Entry]:
        """Every cue that is owed, settled with whatever has been shown of it."""
        return [
            entry.told(Telling(text=self.passing.streaming.get(entry.id, ""), cut=True))
            for entry in self.owed
            if entry.event.cue
        ]

    def require_running(self) -> None:
        if self.party.paused:
            raise Refused("The host has paused the table.")

    def name_of(self, seat: Seat | None, match: Match | None) -> str:
        return "" if seat is None or match is None else match.game.names.get(seat, "The host")

    def commit(
        self,
        *,
        party: Party | None = None,
        played: Sequence[tuple[Move, Match]] = (),
        logged: Sequence[Entry] = (),
        redact: Callable[[Json], Json] | None = None,
        keep: int | None = None,
    ) -> None:
        """Nothing is shown until it has been saved."""
        with self.lock:
            if self.passing.tokens:
                party = (party or self.party).model_copy(update={"tokens": self.party.tokens + self.passing.tokens})
            saved_party = party.model_dump(mode="json") if party else None
            try:
                self._revision = self._store.commit(
                    self.id, self._revision, party=saved_party, played=played, logged=logged, redact=redact, keep=keep
                )
            except Conflict:
                self._load()
                self.changed()
                raise
            self.party, self.passing.tokens = party or self.party, 0
            if played:
                self.passing.odds.clear()
            self.begun = played[-1][1] if played else self.begun
            self.moves = [*self.moves, *(move for move, _ in played)]
            log = list(self.log)  # A copy, since a voice may be reading the old one.
            for entry in logged:
                log[entry.id - 1 : entry.id] = [entry]
            self.log = log
            if redact or keep is not None:
                self._load()
            if any(move.by in ("person", "table", "quick start") for move, _ in played):
                self.passing.played_at = self.wall()
            if any(entry.owed for entry in logged):
                self.passing.last_cue_at = time.monotonic()
            self.changed()

    def _load(self) -> None:
        try:
            saved = self._store.load(self.id)
            if saved is None:
                self.gone = True
                raise NoAccess("This table has been deleted.")
            self.party = Party.model_validate(saved.heading.party)
            self.begun = Match.restore(self.rules, saved.snapshot) if saved.snapshot else None
        except (ValidationError, KeyError) as error:
            raise NarratorError("This saved game is damaged, or does not fit its rules any more.") from error
        self._revision = saved.heading.revision
        self.passing.played_at = self.passing.played_at or saved.heading.updated
        self.moves = saved.moves
        self.log = saved.entries
