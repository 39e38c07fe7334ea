"""The model at work for a table, which a stop, the X-card, an undo or another process may overtake."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from narrator.core.log import Entry, Recalled, Telling, Trace
from narrator.llm import Hangup
from narrator.table.state import posting, traces
from narrator.table.state.table import Table
from narrator.table.voicing import metered, used
from narrator.voices.prompting.prompter import Call, Prompter


class Errand:
    """It is begun while the table is locked. Once it has been overtaken it stays so, and its calls are hung up on."""

    def __init__(self, table: Table, prompter: Prompter, is_wanted: Callable[[], bool] = lambda: True) -> None:
        self._table, self._is_wanted, self._hangup = table, is_wanted, Hangup()
        self._begun_under, self._overtaken = self._moment(), False
        self.calls: list[Call] = []
        self.prompter = replace(metered(prompter, table, self.calls), hangup=self._hangup)

    @contextmanager
    def watched(self) -> Iterator[Prompter]:
        stop = self._table.listen(self.is_overtaken)
        try:
            yield self.prompter
        finally:
            stop()

    def is_overtaken(self) -> bool:
        with self._table.lock:
            if not self._overtaken and not (self.is_current and not self._table.hushed_for and self._is_wanted()):
                self._overtaken = True
                self._hangup.now()
            return self._overtaken

    def hang_up(self) -> None:
        self._hangup.now()

    @property
    def is_current(self) -> bool:
        """The story that it was begun from still stands, and the work is still this process's."""
        return not self._table.gone and self._moment() == self._begun_under

    def _moment(self) -> object:
        return self._table.undos, self._table.pending.strikes, self._table.pending.worker


class InFlight:
    """A reply while it is being written. One that is overtaken and still owed is taken up again from where it was."""

    def __init__(self, table: Table, prompter: Prompter, cued: Sequence[Entry]) -> None:
        self._table, self._cued, self._last, self._log = table, cued, cued[-1], table.log
        self.errand = Errand(table, prompter, lambda: bool((entry := self._entry()) and entry.owed))

    @property
    def shown(self) -> str:
        return self._table.pending.streaming.get(self._last.id, "")

    def show(self, text: str) -> None:
        with self._table.changing():
            if not self.errand.is_overtaken():
                self._table.pending.streaming[self._last.id] = text

    def settle(self, telling: Telling) -> None:
        table = self._table
        with table.changing():
            if not self.errand.is_current or (entry := self._entry()) is None:
                return
            recalled = tuple(memory for memory in telling.recalled if self._still_stands(memory))
            whole = (_trace(call, erased=recalled != telling.recalled) for call in self.errand.calls)
            kept = tuple(traces.shortened(table.log.up_to(entry.id), whole))
            if not self.errand.is_overtaken():
                posting.tell(table, self._cued, telling.model_copy(update={"traces": kept, "recalled": recalled}))
            elif entry.telling and entry.telling.shown:  # It was stopped, and still has its workings.
                workings = {"traces": kept, "sources": telling.sources}
                table.commit(logged=[entry.told(entry.telling.model_copy(update=workings))])

    def _still_stands(self, memory: Recalled) -> bool:
        """Its note or passage may have been deleted or corrected while the model wrote."""
        return memory.entry is None or self._log[memory.entry - 1] == self._table.entry(memory.entry)

    def _entry(self) -> Entry | None:
        """The entry, while this is still the telling that it shows or waits for."""
        entry = self._table.entry(self._last.id)
        return entry if (entry.place, len(entry.others)) == (self._last.place, len(self._last.others)) else None


def _trace(call: Call, *, erased: bool) -> Trace:
    read, written = used(call)
    return Trace(
        messages=() if erased else tuple(call.messages),
        erased=erased,
        prompt_tokens=read,
        written_tokens=written,
        estimated=call.prompt_tokens is None,
        seconds=round(call.seconds, 2),
    )
