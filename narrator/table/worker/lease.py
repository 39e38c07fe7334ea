"""Which process does a table's work. The lease is saved with the table, and runs out unless its holder renews it."""

import logging
import secrets
import time

from narrator.table.state.table import Table

LEASE_SECONDS = 10.0
"""How long a table waits for a process that has died. The machines' clocks must agree to well within this."""

log = logging.getLogger(__name__)


class Lease:
    def __init__(self, table: Table) -> None:
        self._table, self._worker = table, secrets.token_hex(8)

    @property
    def is_mine(self) -> bool:
        return self._table.pending.worker == self._worker

    @property
    def left_to_another(self) -> float:
        return 0 if self.is_mine else self._left

    @property
    def until_renewal(self) -> float:
        return max(0, self._left - LEASE_SECONDS / 2)

    def take(self) -> bool:
        """Or renew it. False if another process has it."""
        table = self._table
        if self.is_mine and self.until_renewal:
            return True
        with table.changing():
            if self.left_to_another:
                return False
            if not self.is_mine and table.pending.streaming:
                log.info("Table %s: taking up a reply that was left half told", table.id)
            table.pending.worker, table.pending.lease_ends = self._worker, time.time() + LEASE_SECONDS
        return True

    def give_up(self) -> None:
        """So that a restart need not wait for it."""
        if self.is_mine and self._left:
            with self._table.changing():
                if self.is_mine:
                    self._table.pending.worker, self._table.pending.lease_ends = "", 0

    @property
    def _left(self) -> float:
        """One that ends too far ahead was written by a wrong clock."""
        left = self._table.pending.lease_ends - time.time()
        return left if 0 < left < 6 * LEASE_SECONDS else 0
