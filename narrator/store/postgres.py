"""Saved games in PostgreSQL, for processes on any number of machines."""

import secrets
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any

import psycopg
from psycopg import errors
from sqlalchemy import Connection, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError

from narrator.errors import NarratorError
from narrator.store.chore import Chore
from narrator.store.database import IF_FULL, Database, Sighting, Unreachable
from narrator.store.schema import metadata

CHANNEL = "narrator"
QUIET_SECONDS = 2
"""With no news for this long, the tables are looked at anyway, in case some was lost."""
STALL_SECONDS = 30
"""A process that freezes with a table locked is cut off after this long."""
SCHEMA_LOCK = 0x4E41_5252

_IF_DAMAGED = "The database is damaged. Make an empty one, and run `narrator restore FILE` on a backup."
_ADVICE = {
    errors.ReadOnlySqlTransaction: "To play, set NARRATOR_DATABASE_URL to a server that can be written to.",
    errors.DiskFull: IF_FULL,
    errors.DataCorrupted: _IF_DAMAGED,
    errors.IndexCorrupted: _IF_DAMAGED,
}
_CONNECTING = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 20_000,
}


class Postgres(Database):
    def __init__(self, given: str) -> None:
        try:
            url = make_url(given)
        except (ArgumentError, ValueError):
            url = None
        # The address is not quoted back, as it may hold a password. An @ in that one would leave it in the host.
        if url is None or url.get_backend_name() not in ("postgres", "postgresql") or "@" in (url.host or ""):
            raise NarratorError(
                "NARRATOR_DATABASE_URL should look like postgresql://user:password@host/database, "
                "with any @ in the password written as %40."
            )
        url = url.set(drivername="postgresql+psycopg")
        _, options = url.get_dialect()().create_connect_args(url)
        # Left to follow a database in SQL_ASCII, the driver would give bytes for text.
        connecting: dict[str, Any] = {**_CONNECTING, **options, "client_encoding": "utf8"}
        self._connect = partial(psycopg.connect, **connecting)
        engine = create_engine(url, creator=self._session, hide_parameters=True, pool_pre_ping=True)
        super().__init__(engine, f"the database {url.database or ''}".strip(), Chore("scrub", self._vacuum))
        self._reader = engine.execution_options(isolation_level="REPEATABLE READ")
        self._sender = secrets.token_hex(8)
        self._listener: psycopg.Connection[Any] | None = None

    def announce(self, sighting: Sighting | None = None) -> None:
        with self.transaction(writing=True) as db:
            db.execute(select(func.pg_notify(CHANNEL, " ".join([self._sender, *(sighting or ())]))))

    def await_news(self) -> list[Sighting]:
        try:
            if self._listener is None or self._listener.closed:
                self._listener = self._connect(autocommit=True)
                self._listener.execute(f"LISTEN {CHANNEL}")
                return []
            while not self._closed.is_set():
                heard = [each.payload.split() for each in self._listener.notifies(timeout=QUIET_SECONDS, stop_after=1)]
                news = [words[1:] for words in heard if words[:1] != [self._sender]]
                if news or not heard:
                    return [(words[0], words[1]) for words in news if len(words) == 2]
        except psycopg.Error as error:
            raise Unreachable("The database's announcements cannot be heard.") from error
        return []

    def close(self) -> None:
        super().close()
        if self._listener:
            with suppress(psycopg.Error):
                self._listener.close()

    def _session(self) -> psycopg.Connection[Any]:
        connection = self._connect()
        connection.execute(f"SET idle_in_transaction_session_timeout = '{STALL_SECONDS}s'")
        connection.commit()
        return connection

    def _vacuum(self) -> bool:
        """Frees the old rows for reuse. VACUUM FULL would stop every game, and still leave the server's log."""
        with suppress(psycopg.Error), self._connect(autocommit=True) as connection:
            connection.execute(f"VACUUM (TRUNCATE false) {', '.join(metadata.tables)}")
            return True
        return False

    def _advice(self, error: BaseException) -> str:
        return next((advice for kind, advice in _ADVICE.items() if isinstance(error, kind)), "")

    def _write(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    def _read(self) -> AbstractContextManager[Connection]:
        return self._reader.begin()

    def _lock_schema(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))
