"""Moving the match on: by a seat's move, or by the clock."""

from collections.abc import Mapping, Sequence

from narrator.core import Event, Match, Seat
from narrator.core.log import Entry
from narrator.store import Move
from narrator.table.state import posting
from narrator.table.state.party import Party
from narrator.table.state.table import Table

MOST_DEADLINES_AT_ONCE = 500


def make(
    table: Table,
    seat: Seat,
    offer_id: str,
    values: Mapping[str, object],
    *,
    by_ai: bool = False,
    after: Match | None = None,
    remarks: Sequence[Event] = (),
) -> None:
    """`after` is what comes of it, for a caller who has worked that out with other dice."""
    after = after or table.match.apply(seat, offer_id, values, now=table.now, by_ai=by_ai)
    offer = table.match.offer(seat, offer_id)
    move = Move(
        step=after.step,
        by="ai" if by_ai else "person",
        seat=seat,
        name=offer.move,
        label=offer.label,
        values=offer.parse(values),
    )
    advance(table, [(move, after)], remarks=remarks)
    table.pending.drafts.pop(seat, None)


def arrange(table: Table, state: Mapping[str, object]) -> None:
    """Jump to a state that no move led to, as a scenario may before its first step. Every offer is made anew."""
    with table.changing():
        step = table.match.step + 1
        match = Match.restore(table.rules, table.match.snapshot() | {"state": state, "step": step, "tickets": {}})
        advance(table, [(Move(step=step, by="table", name="arrange"), match)])


def catch_up(table: Table) -> None:
    """Apply each deadline that the clock has passed, in order."""
    with table.changing():
        for _ in range(MOST_DEADLINES_AT_ONCE):
            deadline = table.begun.deadline if table.begun else None
            if deadline is None or deadline > table.now:
                return
            after = table.match.expire(table.pending.drafts)
            advance(table, [(Move(step=after.step, by="clock"), after)])


def read_clock(table: Table) -> None:
    with table.rearranging() as party:
        party.clock.read(table.wall())


def advance(
    table: Table, played: Sequence[tuple[Move, Match]], party: Party | None = None, remarks: Sequence[Event] = ()
) -> None:
    """`remarks` go before the moves' own events, as notices, which no model reads."""
    head, events = played[-1][1], [(match, event) for _, match in played for event in match.events]
    hushed = posting.cut_short(table) if any(event.kind == "hush" for _, event in events) else []
    shown = [(match, event) for match, event in events if event.kind != "hush"]
    entries = [
        Entry(id=number, step=match.step, event=event, name=table.name_of(event.seat, match))
        for number, (match, event) in enumerate(shown, len(table.log) + len(remarks) + 1)
    ]
    of_the_move = {"step": head.step, "posted": False}
    notices = [entry.model_copy(update=of_the_move) for entry in posting.entries(table, remarks, "notice")]
    if head.game.in_real_time != table.party.clock.held_back:
        party = (party or table.party).model_copy(deep=True)
        party.clock.hold_back(head.now, held=head.game.in_real_time)
    if head.deadline is not None and not table.rules.runs_while_closed:
        party = (party or table.party).model_copy(deep=True)
        party.clock.read(table.wall())
    table.commit(party=party, played=played, logged=[*hushed, *notices, *entries])
