"""The work that a table is owed: deadlines, rulings, narration, answers, AI turns and the journal."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from narrator.core import Closed, Refused, Seat
from narrator.core.log import Entry, Memo, Telling
from narrator.errors import NarratorError
from narrator.llm import ModelError
from narrator.table import agenda, journal, rolling, spending
from narrator.table.in_flight import InFlight
from narrator.table.table import Table
from narrator.voices import adviser, guide
from narrator.voices.chronicler import Chronicler, next_stretch
from narrator.voices.narrator import Narration
from narrator.voices.seat import SeatPlayer
from narrator.voices.studio import Studio

GATHERING_SECONDS = 1.5
"""In a group, narration waits this long for lines sent at about the same time."""
SETBACK_SECONDS = 5
"""Doubled with each failure in a row, as every try may cost a model call."""
GLANCE_SECONDS = 1
"""The wall clock is read this often, since a timer stands still while the computer sleeps."""

Job = Callable[[], None]
Lane = Callable[[], Job | float | None]
"""Gives the next job, or the seconds until it is worth asking again, or nothing."""

log = logging.getLogger(__name__)


class Crew:
    """Lanes that never wait for each other, so dice and deadlines are not held up by prose."""

    def __init__(self, table: Table, studio: Studio, *, background: bool) -> None:
        self._table, self._shared_studio, self._background = table, studio, background
        self._lanes: tuple[Lane, ...] = (self._clock, self._rulings, self._story, self._journal)
        self._wakeups: dict[Lane, threading.Event] = {}
        if background:
            table.listen(self._wake)
            self._wake()

    def settle(self, *, journal: bool) -> None:
        """Do all that can be done now, on the caller's thread and always in the same order."""
        lanes = [lane for lane in self._lanes if journal or lane != self._journal]
        while job := next(filter(callable, map(self._ask, lanes)), None):
            job()

    def _wake(self) -> None:
        with self._table.lock:
            for lane in self._lanes:
                if lane in self._wakeups:
                    self._wakeups[lane].set()
                elif self._ask(lane) is not None:
                    self._wakeups[lane] = threading.Event()
                    threading.Thread(target=self._work, args=[lane], daemon=True, name="narrator-crew").start()

    def _work(self, lane: Lane) -> None:
        wakeup, setback = self._wakeups[lane], SETBACK_SECONDS
        while True:
            with self._table.lock:
                wakeup.clear()
                if (job := self._ask(lane)) is None:
                    del self._wakeups[lane]
                    return
            if not callable(job):
                wakeup.wait(job)
                continue
            try:
                job()
                setback = SETBACK_SECONDS
            except Exception as error:  # The lane must outlive a full disk, or a fault in one game.
                if not isinstance(error, NarratorError):
                    log.exception("A table's background work failed")
                self._report(str(error) if isinstance(error, NarratorError) else "Something went wrong. Trying again.")
                time.sleep(setback)
                setback *= 2

    def _ask(self, lane: Lane) -> Job | float | None:
        with self._table.lock:
            return None if self._table.gone else lane()

    @property
    def _studio(self) -> Studio:
        return spending.metered(self._shared_studio, self._table)

    @property
    def _playing(self) -> bool:
        return self._table.begun is not None and not self._table.party.paused

    def _clock(self) -> Job | float | None:
        table = self._table
        if not self._playing or (deadline := table.match.deadline) is None:
            return None
        left = (deadline - table.now) / table.party.clock.rate
        return min(left, GLANCE_SECONDS) if left > 0 else table.catch_up

    def _rulings(self) -> Job | None:
        judge = agenda.awaiting_ruling(self._table) if self._playing and not self._table.held else None
        return partial(self._play, judge) if judge else None

    def _story(self) -> Job | float | None:
        table = self._table
        if question := next((entry for entry in table.owed if entry.is_a_question), None):
            return partial(self._answer, question)
        if not self._playing or agenda.awaiting_ruling(table):
            return None
        if (cued := agenda.cues_for_the_model(table)) and not agenda.round_is_open(table, cued):
            gathering = table.passing.last_cue_at + GATHERING_SECONDS - time.monotonic()
            others_may_join = len(set(agenda.people_playing(table)) & set(table.match.due)) > 1
            if self._background and others_may_join and gathering > 0 and len(cued) < agenda.MOST_CUES_TOGETHER:
                return gathering
            return partial(self._narrate, cued)
        seat = None if table.owed or table.held or agenda.resting(table) else agenda.next_ai_seat(table)
        return partial(self._play, seat) if seat else None

    def _journal(self) -> Job | None:
        """The chronicler works while the table waits for a person."""
        table = self._table
        if not self._playing or table.match.over or self._studio.model.status.state != "ready":
            return None
        if spending.why_capped(table):
            return None
        if table.passing.streaming or table.passing.thinking or self._rulings() or self._story():
            return None
        stretch = next_stretch(table.log)
        return partial(self._chronicle, Chronicler(self._studio, table.story(), stretch)) if stretch else None

    def _chronicle(self, chronicler: Chronicler) -> None:
        try:
            written = chronicler.write()
        except Refused:  # The same stretch would get the same nonsense, and recall can still find its turns.
            written = [(Memo(kind="summary", covers=chronicler.covers), "")]
        except ModelError:  # It gave way to a player, or the model is down until a player's call finds it up.
            return
        table = self._table
        with table.lock:
            if not table.gone and next_stretch(table.log) == chronicler.stretch:
                journal.chronicle(table, written)

    def _narrate(self, cued: Sequence[Entry]) -> None:
        table = self._table
        with table.lock:
            if list(cued) != [table.log[entry.id - 1] for entry in cued if entry.id <= len(table.log)]:
                return
            story, spotlight = table.story(), agenda.quietest(table, cued)
            reply = InFlight(table, self._shared_studio, cued)
        with reply:
            reply.settle(Narration(reply.studio, story, cued, spotlight, reply.show, reply.dropped).tell())
        self._report("")

    def _answer(self, question: Entry) -> None:
        table, seat = self._table, question.event.seat
        with table.lock:
            if question not in table.owed:
                return
            reply = InFlight(table, self._shared_studio, [question])
        with reply:
            try:
                role = table.rules.role(seat).key if seat else None
                if seat and question.channel == "ideas":
                    telling = adviser.suggest(reply.studio, table.story(), seat, table.match.offers(seat))
                else:
                    telling = guide.answer(reply.studio, table.page, question.event.text, role, reply.show)
            except NarratorError as error:
                telling = Telling(stand_in="The rules cannot be searched just now.", problem=str(error))
            reply.settle(telling)

    def _play(self, seat: Seat) -> None:
        table = self._table
        with table.lock:
            if seat not in table.match.due:
                return
            player = SeatPlayer(self._studio, table.story(), table.match, seat, table.party.chair(seat).temperament)
            begun_under = table.strikes, table.undos  # A move written from a story that has changed is thrown away.
            table.passing.thinking.add(seat)
            table.changed()
        try:
            decision = player.decide()
            with table.lock, suppress(Closed):
                stale = table.gone or table.held or (table.strikes, table.undos) != begun_under
                if self._playing and table.party.is_ai(seat) and not stale:
                    try:
                        rolling.play(table, seat, decision.offer.id, decision.values, by_ai=True)
                    except Refused:  # The rules may refuse what each field alone allowed.
                        self._play_by_lot(seat, decision.offer.id)
            table.passing.played_by_lot = bool(decision.problem)
            name = player.match.game.names[seat]
            # The reason stays out: a refusal may quote what only this seat knows.
            failed = decision.problem and not decision.ordinary and not spending.why_capped(table)
            self._report(f"The model gave no usable move for {name}, who played by lot." if failed else "")
        finally:
            table.passing.thinking.discard(seat)
            table.changed()

    def _play_by_lot(self, seat: Seat, offer_id: str) -> None:
        match = self._table.match
        rolling.play(self._table, seat, offer_id, match.offer(seat, offer_id).sample(Random(match.step)), by_ai=True)

    def _report(self, trouble: str) -> None:
        if trouble != self._table.passing.trouble:
            self._table.passing.trouble = trouble
            self._table.changed()
