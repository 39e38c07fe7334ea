"""A reply while it is being written, which a stop, the X-card, an undo or another process may overtake."""

from collections.abc import Sequence

from narrator.core.log import Entry, Recalled, Telling
from narrator.table import spending, trust
from narrator.table.table import Table
from narrator.voices.studio import Call, Studio


class InFlight:
    def __init__(self, table: Table, studio: Studio, cued: Sequence[Entry]) -> None:
        self._table, self._cued, self._last = table, cued, cued[-1]
        self._undos, self._strikes, self._log = table.undos, table.strikes, table.log
        self._worker = table.pending.worker
        self._calls: list[Call] = []
        self.studio = spending.metered(studio, table, self._calls)

    @property
    def shown(self) -> str:
        return self._table.pending.streaming.get(self._last.id, "")

    def show(self, text: str) -> None:
        with self._table.changing():
            if not self.dropped():
                self._table.pending.streaming[self._last.id] = text

    def dropped(self) -> bool:
        entry = self._entry()
        return entry is None or not entry.owed

    def settle(self, telling: Telling) -> None:
        table = self._table
        with table.changing():
            if (entry := self._entry()) is None:
                return
            recalled = tuple(memory for memory in telling.recalled if self._still_stands(memory))
            erased = table.strikes != self._strikes or recalled != telling.recalled
            traces = trust.traces(table.log.up_to(entry.id), self._calls, erased=erased)
            if entry.telling is None:
                table.tell(self._cued, telling.model_copy(update={"traces": traces, "recalled": recalled}))
            elif entry.telling.shown and table.strikes == self._strikes:  # It was stopped, and still has its workings.
                workings = {"traces": traces, "sources": telling.sources}
                table.commit(logged=[entry.told(entry.telling.model_copy(update=workings))])

    def _still_stands(self, memory: Recalled) -> bool:
        """Its note or passage may have been deleted or corrected while the model wrote."""
        return memory.entry is None or self._log[memory.entry - 1] == self._table.entry(memory.entry)

    def _entry(self) -> Entry | None:
        """The entry, while this is still the telling that it shows or waits for."""
        table = self._table
        with table.lock:
            if table.gone or table.undos != self._undos or table.pending.worker != self._worker:
                return None
            entry = table.entry(self._last.id)
            return entry if (entry.place, len(entry.others)) == (self._last.place, len(self._last.others)) else None
