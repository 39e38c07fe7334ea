"""The tables that this process has in memory, kept up with what other processes do to them."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from narrator.errors import NarratorError
from narrator.store import Store, Unreachable
from narrator.table.crew import Crew
from narrator.table.screen import see
from narrator.table.table import Table

RECENT_TABLES = 64
"""These stay in memory. Any other does only while someone is looking at it, or it is owed work."""
RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class OpenTables:
    def __init__(self, store: Store, load: Callable[[str], Crew], *, background: bool) -> None:
        self._store, self._load = store, load
        self._crews: WeakValueDictionary[str, Crew] = WeakValueDictionary()
        self._recent: OrderedDict[str, Crew] = OrderedDict()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        if background:
            threading.Thread(target=self._follow, daemon=True, name="narrator-news").start()

    def crew(self, table_id: str) -> Crew:
        loaded = self._crews.get(table_id) or self._load(table_id)  # A long game's loading holds up no other table.
        with self._lock:
            crew = self._recent[table_id] = self._crews.setdefault(table_id, loaded)
            self._recent.move_to_end(table_id)
            left = self._recent.popitem(last=False)[1] if len(self._recent) > RECENT_TABLES else None
        crew.attend()
        if left:
            left.attend(attended=False)
        return crew

    def refresh(self, tables: Sequence[Table]) -> None:
        revisions = self._store.revisions([table.id for table in tables]) if tables else {}
        for table in tables:
            if not table.gone and (table.id not in revisions or revisions[table.id] > table.revision):
                with suppress(NarratorError):  # Whoever next uses the table is told what is wrong with it.
                    table.refresh()

    def put_away(self, table_id: str) -> None:
        with self._lock:
            self._recent.pop(table_id, None)
            crew = self._crews.pop(table_id, None)
        if crew:
            crew.dismiss()

    def close(self) -> None:
        self._closed.set()
        for table in self._tables():
            self.put_away(table.id)

    def _tables(self) -> list[Table]:
        with self._lock:
            return [crew.table for crew in self._crews.values()]

    def _follow(self) -> None:
        reachable = True
        while not self._closed.is_set():
            try:
                self._take_in_news()
                if not reachable:
                    log.info("The database can be reached again")
                reachable = True
            except Unreachable as error:
                if reachable and not self._closed.is_set():
                    log.warning("%s", error)
                reachable = False
                self._closed.wait(RETRY_SECONDS)

    def _take_in_news(self) -> None:
        for table_id, person_id in self._store.database.await_news():
            if crew := self._crews.get(table_id):
                see(crew.table, person_id)
        if not self._closed.is_set():
            self.refresh(self._tables())
