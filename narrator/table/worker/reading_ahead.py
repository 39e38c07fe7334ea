"""Filling the model's cache while a table waits for its people: as they gather, set up, read and type."""

from collections.abc import Callable
from dataclasses import replace

from narrator.core import Match
from narrator.errors import NarratorError
from narrator.library.blame import crash_in
from narrator.llm import GaveWay, Hangup, HungUp
from narrator.table.state import seating, spending
from narrator.table.state.table import Table
from narrator.table.voicing import story_of
from narrator.voices import rehearsal
from narrator.voices.prompting.prompter import Prompt, Prompter

STARTING_SECONDS = 1.0
"""How often a model that is not yet ready is looked at."""


class ReadingAhead:
    def __init__(self, table: Table, prompter: Prompter, is_idle: Callable[[], bool]) -> None:
        self._table, self._prompter, self._is_idle = table, prompter.working_for(table.id), is_idle
        self._read_for: object = None
        self._last_read: dict[str, int] = {}
        """A hash of each voice's prompt."""

    def lane(self) -> Callable[[], None] | float | None:
        table, model = self._table, self._prompter.model
        if not rehearsal.is_worthwhile(model) or self._read_for == self._moment() or not self._is_wanted():
            return None
        if table.party.paused or spending.why_capped(table) or (table.begun and table.begun.over):
            return None
        return self.read if model.status.state == "ready" else STARTING_SECONDS

    def read(self) -> None:
        """It stops as soon as the table has real work, and is taken up again afterwards."""
        table, hangup = self._table, Hangup()
        self._read_for = self._moment()
        stop = table.listen(lambda: None if self._is_wanted() else hangup.now())
        try:
            for prompt in self._prompts():
                if self._last_read.get(prompt.system) != (mark := self._hash(prompt)):
                    rehearsal.read(replace(self._prompter, hangup=hangup), prompt)
                    self._last_read[prompt.system] = mark
        except (GaveWay, HungUp):
            self._read_for = None
        except Exception as error:  # Real play will report a model that is down, or rules that crash, if it meets them.
            if not isinstance(error, NarratorError) and not crash_in(table.rules, error):
                raise
        finally:
            stop()

    def _is_wanted(self) -> bool:
        with self._table.lock:
            return not self._table.gone and self._is_idle()

    def _moment(self) -> object:
        party = self._table.party
        return self._table.log, party.world, party.chairs, party.limits

    def _prompts(self) -> list[Prompt]:
        """Before a game begins, as it would be if it began now."""
        table = self._table
        with table.lock:
            story, match, party = story_of(table), table.begun, table.party.model_copy(deep=True)
        if match is None:
            seating.fill_with_ai(party, table.rules)
            match = Match.begin(table.rules, {chair.seat: chair.name for chair in party.chairs}, party.seed)
            story = rehearsal.logged(story, match)
        ai = [seat for seat in (*match.game.names, table.rules.narrator()) if party.is_ai(seat)]
        return rehearsal.prompts_ahead(self._prompter, story, match, ai)

    def _hash(self, prompt: Prompt) -> int:
        texts = (self._prompter.templates.render(name, **prompt.values) for name in (prompt.system, prompt.user))
        return hash((*texts, *prompt.history))
