"""The work that a table is owed: deadlines, kept lines, rulings, narration, answers, AI turns and the journal."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from narrator.errors import NarratorError
from narrator.library.blame import Crashed
from narrator.store import Unreachable
from narrator.table.state import agenda, crashes, moves, spending, typed_lines
from narrator.table.state.table import Table
from narrator.table.worker import jobs, upkeep
from narrator.table.worker.lease import Lease
from narrator.table.worker.reading_ahead import ReadingAhead
from narrator.voices.chronicler import next_stretch
from narrator.voices.prompting.prompter import Prompter

GATHERING_SECONDS = 1.5
"""In a group, narration waits this long for lines sent at about the same time."""
SETBACK_SECONDS = 2
"""Doubled with each failure in a row, as every try may cost a model call."""
LONGEST_SETBACK = 300
GLANCE_SECONDS = 1
"""The wall clock is read this often, since a timer stands still while the computer sleeps."""

Job = Callable[[], object]
Lane = Callable[[], Job | float | None]
"""Gives the next job, or the seconds until it is worth asking again, or nothing."""

log = logging.getLogger(__name__)


class Worker:
    """Lanes that never wait for each other, so dice and deadlines are not held up by prose.

    Each process that has the table open has a worker for it. Only the one with the lease calls the model.
    """

    def __init__(self, table: Table, prompter: Prompter, *, background: bool) -> None:
        self.table, self._prompter, self._background = table, prompter, background
        self._leased: tuple[Lane, ...] = (self._rulings, self._story, self._journal)
        self._lease = Lease(table)
        self._at_work: set[Lane] = set()
        self._wakeups: dict[Lane, threading.Event] = {}
        self._attended = False
        self._ahead = ReadingAhead(table, prompter, lambda: not any(lane() for lane in self._leased))
        table.listen(self._wake)

    def settle(self, *, journal: bool) -> None:
        """Do all that can be done now, on the caller's thread and always in the same order."""
        lanes = [lane for lane in (self._clock, self._kept_lines, *self._leased) if journal or lane != self._journal]
        while job := next(filter(callable, map(self._ask, lanes)), None):
            job()

    def attend(self, *, attended: bool = True) -> None:
        """Nobody waits on the clock of a table that has been left. Its deadlines are met when it is next opened."""
        if attended != self._attended:
            self._attended = attended
            self._wake()

    def dismiss(self) -> None:
        with self.table.lock:
            with suppress(NarratorError):
                self._lease.give_up()
            self.table.gone = True
            self.table.changed()

    def _wake(self) -> None:
        with self.table.lock:
            for lane in (
                (self._clock, self._kept_lines, *self._leased, self._renewal, self._rehearsal)
                if self._background
                else ()
            ):
                if lane in self._wakeups:
                    self._wakeups[lane].set()
                elif self._ask(lane) is not None:
                    self._wakeups[lane] = threading.Event()
                    threading.Thread(target=self._work, args=[lane], daemon=True, name="narrator-worker").start()

    def _work(self, lane: Lane) -> None:
        wakeup, setback = self._wakeups[lane], SETBACK_SECONDS
        while True:
            with self.table.lock:
                wakeup.clear()
                if (job := self._ask(lane)) is None:
                    del self._wakeups[lane]
                    return
            if not callable(job):
                wakeup.wait(job)
                continue
            try:
                with crashes.reported(self.table):
                    self._do(job, lane)
                setback = SETBACK_SECONDS
            except Crashed:  # Any change to the table, or to its rules, may have mended it.
                wakeup.clear()
                wakeup.wait(setback)
                setback = min(2 * setback, LONGEST_SETBACK)
            except Exception as error:  # The lane must outlive a full disk.
                if self.table.gone:
                    continue
                known = isinstance(error, NarratorError)
                cause = error if isinstance(error, Unreachable) else type(error).__name__
                log.error("Table %s: background work failed: %s", self.table.id, cause, exc_info=not known)
                jobs.report(self.table, str(error) if known else "Something went wrong. Trying again.")
                time.sleep(setback)
                setback = min(2 * setback, LONGEST_SETBACK)

    def _do(self, job: Job, lane: Lane) -> None:
        if lane not in self._leased:
            job()
        elif self._lease.take():
            self._at_work.add(lane)
            try:
                self._wake()
                job()
            finally:
                self._at_work.discard(lane)

    def _ask(self, lane: Lane) -> Job | float | None:
        with self.table.lock:
            job = None if self.table.gone else lane()
            if job and lane in self._leased and (hush := self.table.hushed_for):
                return min(hush, GLANCE_SECONDS)
            waits = self._background and callable(job) and lane in self._leased
            return (waits and self._lease.left_to_another) or job

    @property
    def _playing(self) -> bool:
        return self.table.begun is not None and not self.table.party.paused

    def _clock(self) -> Job | float | None:
        table = self.table
        if not self._playing or (deadline := table.match.deadline) is None:
            return None
        if (left := (deadline - table.now) / table.party.clock.rate) <= 0:
            return partial(moves.catch_up, table)
        if self._attended and not table.rules.runs_while_closed and table.party.clock.is_due_a_reading(table.wall()):
            return partial(moves.read_clock, table)
        return min(left, GLANCE_SECONDS) if self._attended else None

    def _kept_lines(self) -> Job | float | None:
        if not self._playing or (line := typed_lines.next_to_play(self.table)) is None:
            return None
        left = line.not_before - self.table.wall()
        return min(left, GLANCE_SECONDS) if left > 0 else partial(typed_lines.play_next, self.table)

    def _rulings(self) -> Job | None:
        judge = agenda.awaiting_ruling(self.table) if self._playing and not self.table.held else None
        return partial(jobs.play, self.table, self._prompter, judge) if judge else None

    def _story(self) -> Job | float | None:
        table = self.table
        if question := next((entry for entry in table.owed if entry.is_a_question), None):
            return partial(jobs.answer, table, self._prompter, question)
        if self._playing and (job := upkeep.next_job(table, self._prompter)):
            return job
        if not self._playing or agenda.awaiting_ruling(table):
            return None
        if (cued := agenda.cues_for_the_model(table)) and not agenda.round_is_open(table, cued):
            gathering = table.unsaved.last_cue_at + GATHERING_SECONDS - time.monotonic()
            others_may_join = len(set(agenda.people_playing(table)) & set(table.match.due)) > 1
            if self._background and others_may_join and gathering > 0 and len(cued) < agenda.MOST_CUES_TOGETHER:
                return gathering
            return partial(jobs.narrate, table, self._prompter, cued)
        seat = None if table.owed or table.held or agenda.resting(table) else agenda.next_ai_seat(table)
        return partial(jobs.play, table, self._prompter, seat) if seat else None

    def _journal(self) -> Job | None:
        """The chronicler works while the table waits for a person."""
        table = self.table
        if not self._playing or table.match.over or self._prompter.model.status.state != "ready":
            return None
        if spending.why_capped(table):
            return None
        if table.pending.streaming or table.unsaved.thinking or self._rulings() or self._story():
            return None
        stretch = next_stretch(table.log)
        return partial(jobs.chronicle, table, self._prompter, stretch) if stretch else None

    def _renewal(self) -> Job | float | None:
        return (self._lease.until_renewal or self._lease.take) if self._at_work and self._lease.is_mine else None

    def _rehearsal(self) -> Job | float | None:
        return self._ahead.lane() if self._attended else None
