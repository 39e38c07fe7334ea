"""The tables that this process has in memory, kept up with what other processes do to them."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from narrator.errors import NarratorError
from narrator.store import Store, Unreachable
from narrator.table.state.table import Table
from narrator.table.worker.lanes import Worker

RECENT_TABLES = 64
"""These stay in memory. Any other does only while someone is looking at it, or it is owed work."""
RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class OpenTables:
    def __init__(self, store: Store, load: Callable[[str], Worker], *, background: bool) -> None:
        self._store, self._load = store, load
        self._workers: WeakValueDictionary[str, Worker] = WeakValueDictionary()
        self._recent: OrderedDict[str, Worker] = OrderedDict()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        if background:
            threading.Thread(target=self._follow, daemon=True, name="narrator-news").start()

    def worker(self, table_id: str) -> Worker:
        loaded = self._workers.get(table_id) or self._load(table_id)  # A long game's loading holds up no other table.
        with self._lock:
            worker = self._recent[table_id] = self._workers.setdefault(table_id, loaded)
            self._recent.move_to_end(table_id)
            left = self._recent.popitem(last=False)[1] if len(self._recent) > RECENT_TABLES else None
        worker.attend()
        if left:
            left.attend(attended=False)
        return worker

    def refresh(self, tables: Sequence[Table]) -> None:
        revisions = self._store.revisions([table.id for table in tables]) if tables else {}
        for table in tables:
            if not table.gone and (table.id not in revisions or revisions[table.id] > table.revision):
                with suppress(NarratorError):  # Whoever next uses the table is told what is wrong with it.
                    table.refresh()

    def put_away(self, table_id: str) -> None:
        with self._lock:
            self._recent.pop(table_id, None)
            worker = self._workers.pop(table_id, None)
        if worker:
            worker.dismiss()

    def close(self) -> None:
        self._closed.set()
        for table in self.tables():
            self.put_away(table.id)

    def tables(self) -> list[Table]:
        with self._lock:
            return [worker.table for worker in self._workers.values()]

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
            if worker := self._workers.get(table_id):
                worker.table.see(person_id)
        if not self._closed.is_set():
            self.refresh(self.tables())
