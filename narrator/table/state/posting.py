"""Adding to the log what no move made: talk, notices and the words for a cue."""

from collections.abc import Iterable, Sequence

from narrator.core import Event
from narrator.core.log import Channel, Entry, Telling
from narrator.table.state.party import Party
from narrator.table.state.table import Table


def entries(table: Table, events: Iterable[Event], channel: Channel = "story", name: str = "") -> list[Entry]:
    """Ready to be committed. `name` is for a speaker with no seat."""
    step = table.begun.step if table.begun else 0
    return [
        Entry(id=number, step=step, event=event, channel=channel, name=table.name_of(event.seat) or name, posted=True)
        for number, event in enumerate(events, len(table.log) + 1)
    ]


def post(table: Table, events: Iterable[Event], channel: Channel = "story", name: str = "") -> None:
    if channel == "story":
        table.unsaved.played_at = table.wall()
    table.commit(logged=entries(table, events, channel, name))


def notice(table: Table, text: str, party: Party | None = None) -> None:
    table.commit(party=party, logged=entries(table, [Event(kind="note", text=text)], "notice"))


def tell(table: Table, cued: Sequence[Entry], telling: Telling) -> None:
    """Settle these cues with one telling, unless they were cut short or struck in the meantime."""
    *covered, last = (table.entry(entry.id) for entry in cued)
    if last.owed and not table.gone:
        told = [entry.model_copy(update={"telling": Telling()}) for entry in covered if entry.owed]
        table.commit(logged=[*told, last.told(telling)])


def cut_short(table: Table) -> list[Entry]:
    """Every cue that is owed, settled with whatever has been shown of it."""
    shown = table.pending.streaming
    return [entry.told(Telling(text=shown.get(entry.id, ""), cut=True)) for entry in table.owed if entry.event.cue]
