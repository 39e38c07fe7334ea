"""One game in play: its moves, its deadlines and its tellings."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from narrator.core import Event, Game, Match, Refused, Seat
from narrator.core.log import Channel, Entry, Telling
from narrator.library.pages import RulesPage
from narrator.store import Move, Store
from narrator.store.store import Json
from narrator.table.ledger import Ledger
from narrator.table.party import Party
from narrator.table.pending import Held
from narrator.voices.story import Story

MOST_DEADLINES_AT_ONCE = 500


class Table(Ledger):
    def __init__(
        self, store: Store, table_id: str, rules: type[Game], page: RulesPage, wall: Callable[[], float] = time.time
    ) -> None:
        super().__init__(store, table_id, rules, wall)
        self.page = page

    @property
    def match(self) -> Match:
        if self.begun is None:
            raise Refused("The game has not begun yet.")
        return self.begun

    @property
    def now(self) -> float:
        return self.party.clock.now(self.wall())

    @property
    def strikes(self) -> int:
        return len(self.log.where(_is_struck))

    @property
    def undos(self) -> int:
        """Work that was begun under another count belongs to a story that is gone."""
        return self.begun.undos if self.begun else 0

    @property
    def held(self) -> Held | None:
        """It is set aside when the AI takes its roller's seat."""
        held = self.pending.held
        return held if held and held.is_open(self.match) and not self.party.is_ai(held.roller) else None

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
            log=self.log,
            seed=party.seed,
            lines=party.subjects("line"),
            veils=party.subjects("veil"),
            world=party.world,
            characters=party.characters,
        )

    @contextmanager
    def rearranging(self) -> Iterator[Party]:
        """Change a copy of the party, which is saved unless something is raised."""
        with self.changing():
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
        with self.changing():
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
            self.pending.drafts.pop(seat, None)

    def arrange(self, state: Json) -> None:
        """Jump to a state that no move led to, as a scenario may before its first step. Every offer is made anew."""
        with self.changing():
            step = self.match.step + 1
            match = Match.restore(self.rules, self.match.snapshot() | {"state": state, "step": step, "tickets": {}})
            self.advance([(Move(step=step, by="table", name="arrange"), match)])

    def catch_up(self) -> None:
        """Apply each deadline that the clock has passed, in order."""
        with self.changing():
            for _ in range(MOST_DEADLINES_AT_ONCE):
                deadline = self.begun.deadline if self.begun else None
                if deadline is None or deadline > self.now:
                    return
                after = self.match.expire(self.pending.drafts)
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
        with self.changing():
            self.commit(party=party, logged=self.entries([Event(kind="note", text=text)], "notice"))

    def tell(self, cued: Sequence[Entry], telling: Telling) -> None:
        """Settle these cues with one telling, unless they were cut short or struck in the meantime."""
        with self.changing():
            *covered, last = (self.entry(entry.id) for entry in cued)
            if last.owed and not self.gone:
                told = [entry.model_copy(update={"telling": Telling()}) for entry in covered if entry.owed]
                self.commit(logged=[*told, last.told(telling)])

    def cut_short(self) -> list[Entry]:
        """Every cue that is owed, settled with whatever has been shown of it."""
        return [
            entry.told(Telling(text=self.pending.streaming.get(entry.id, ""), cut=True))
            for entry in self.owed
            if entry.event.cue
        ]

    def require_running(self) -> None:
        if self.party.paused:
            raise Refused("The host has paused the table.")

    def name_of(self, seat: Seat | None, match: Match | None) -> str:
        return "" if seat is None or match is None else match.game.names.get(seat, "The host")


def _is_struck(entry: Entry) -> bool:
    return entry.struck
