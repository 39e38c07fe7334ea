"""Control of the prose: stop it, retell it, flip between tellings, edit it, see what went into it."""

from collections.abc import Callable
from dataclasses import dataclass

from narrator.core import Closed, Line, Refused, Text
from narrator.core.log import Entry, Telling
from narrator.table import agenda, journal, spending, trust
from narrator.table.table import Table

HINT = Line("The hint", (), most=200, optional=True)
PROSE = Text("The passage", ())
MOST_TELLINGS = 20


@dataclass(frozen=True)
class Replies:
    """The dice and the game's state are never touched."""

    table: Table
    name: str
    sees: Callable[[Entry], bool]
    require_a_say: Callable[[], None]
    spend: Callable[[], None]

    def stop(self, message_id: int) -> None:
        """Keep what has been shown. If nothing has, the rules' plain sentence says what happened."""
        with self.table.changing():
            table, entry = self.table, self._entry(message_id)
            if not entry.is_a_question:
                self.require_a_say()
            if not entry.owed or entry.id not in table.pending.streaming:
                raise Closed("That reply has ended already.")
            together = agenda.cues_for(table, entry.event.seat) if entry.event.cue else []
            cued, shown = [*(each for each in together if each.id < entry.id), entry], table.pending.streaming[entry.id]
            plain = " ".join(each.event.text for each in cued) if entry.event.cue else "Stopped."
            table.tell(cued, Telling(text=shown, stand_in="" if shown or entry.others else plain, cut=True))

    def retell(self, message_id: int, hint: str = "") -> None:
        with self.table.changing():
            table, entry = self.table, self._with_room(message_id)
            table.require_running()
            if not entry.event.seat or not table.party.is_ai(entry.event.seat):
                raise Refused("A person tells that part. It can be edited.")
            if reason := spending.why_capped(table):
                raise Refused(reason)
            if any(each.others for each in table.owed):
                raise Refused("Another passage is being retold. Give it a moment.")
            self.spend()
            self._show(entry.showing(len(entry.tellings)).model_copy(update={"hint": HINT.parse(hint) or ""}))

    def flip(self, message_id: int, telling: int) -> None:
        """Show another telling, counted from 1."""
        with self.table.changing():
            entry = self._narration(message_id)
            if not 1 <= telling <= len(entry.tellings):
                raise Refused(f"Choose a telling from 1 to {len(entry.tellings)}.")
            if telling - 1 != entry.place:
                self._show(entry.showing(telling - 1))

    def edit(self, message_id: int, text: str) -> None:
        """The new words are one more telling, so the old ones can be had back."""
        with self.table.changing():
            entry = self._with_room(message_id)
            edited = Telling(text=PROSE.parse(text), by_person=True, edited_by=self.name)
            self._show(entry.showing(len(entry.tellings)).told(edited))

    def inspect(self, message_id: int) -> list[trust.Exchange]:
        """The calls that made the telling on show."""
        with self.table.lock:
            telling = self._entry(message_id).telling
            return trust.exchanges(self.table.log, telling) if telling else []

    def _entry(self, message_id: int) -> Entry:
        entry = self.table.entry(message_id)
        if not self.sees(entry):
            raise Refused("There is no such passage.")
        return entry

    def _narration(self, message_id: int) -> Entry:
        self.require_a_say()
        entry = self._entry(message_id)
        if not (entry.event.cue and entry.telling and entry.telling.shown):
            raise Refused("Only narration that has been told can be changed.")
        return entry

    def _with_room(self, message_id: int) -> Entry:
        entry = self._narration(message_id)
        if len(entry.tellings) >= MOST_TELLINGS:
            raise Refused(f"A passage keeps {MOST_TELLINGS} tellings. Choose one of those.")
        return entry

    def _show(self, entry: Entry) -> None:
        log = [entry if each.id == entry.id else each for each in self.table.log]
        changed = {each.id: each for each in (entry, *journal.without(log, {entry.id}, struck=False))}
        self.table.commit(logged=list(changed.values()))
