"""A game's own rules may fail in any way. The table says where, and stays as it was."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from narrator.library.blame import Crashed, crash_in
from narrator.table.state.table import Table

log = logging.getLogger(__name__)


@contextmanager
def reported(table: Table) -> Iterator[None]:
    """Turn a fault in the game into `Crashed`, which is on every screen until play moves on."""
    try:
        yield
    except Exception as error:
        if (crash := crash_in(table.rules, error)) is None:
            raise
        with table.lock:
            if crash.place not in table.unsaved.crashes:
                log.error("Table %s: the game crashed at %s", table.id, crash.place)
                table.unsaved.crashes[crash.place] = crash
                table.changed()
        raise crash from error


@contextmanager
def survived(table: Table) -> Iterator[None]:
    """Report it, and do without whatever was being worked out."""
    with suppress(Crashed), reported(table):
        yield
