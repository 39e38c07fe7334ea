"""Reaching Chroma, in a folder or on a server. It is a cache: whatever is missing or damaged is built again."""

import hashlib
import logging
import shutil
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from narrator.errors import NarratorError

if TYPE_CHECKING:
    from chromadb import Collection
    from chromadb.api import ClientAPI

NEAREST = 400
LOCK_SECONDS = 60
SERVER_SECONDS = 15
"""How long a server is given to answer, and then how long it is left alone."""

# Vectors that are not synced to disk would be indexed again at every opening.
HNSW: Any = {"hnsw": {"space": "cosine", "ef_search": NEAREST, "num_threads": 1, "sync_threshold": 2}}

Found = TypeVar("Found")

log = logging.getLogger(__name__)


class Damaged(NarratorError):
    """What was there has been cleared away, so doing the whole job again may work."""


class Chroma(ABC):
    @abstractmethod
    def run(self, job: Callable[["ClientAPI"], Found]) -> Found: ...

    @abstractmethod
    def erase(self, name: str) -> None:
        """A collection that has a place to itself."""


def open_chroma(folder: Path, url: str | None) -> Chroma:
    return _server(url) if url else ChromaFolder(folder)


def mending(job: Callable[[], Found]) -> Found:
    try:
        return job()
    except Damaged:
        log.info("Rebuilding a search index")
        return job()


def collection(client: "ClientAPI", name: str) -> "Collection":
    return client.get_or_create_collection(name, configuration=HNSW, embedding_function=None)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


class ChromaFolder(Chroma):
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def run(self, job: Callable[["ClientAPI"], Found]) -> Found:
        """Embedded Chroma never sees another process's writes, so each use opens it afresh, under a lock."""
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient

        settings = chromadb.config.Settings(anonymized_telemetry=False)
        try:
            with FileLock(self._folder.with_suffix(".lock"), timeout=LOCK_SECONDS):
                try:
                    with chromadb.PersistentClient(self._folder, settings) as client:  # type: ignore[attr-defined]
                        return job(client)
                except (KeyboardInterrupt, SystemExit):
                    raise
                except BaseException as error:  # A panic in Chroma's Rust core is not an Exception.
                    SharedSystemClient.clear_system_cache()  # Or Chroma would hand back the client that failed.
                    shutil.rmtree(self._folder, ignore_errors=True)
                    raise Damaged(f"The search index in {self._folder} cannot be built: {error}") from error
        except Timeout as error:
            raise NarratorError(f"Another Narrator has held the search index in {self._folder} too long.") from error
        except OSError as error:
            raise NarratorError(f"The search index cannot be kept in {self._folder}: {error.strerror}.") from error

    def erase(self, name: str) -> None:
        shutil.rmtree(self._folder.parent, ignore_errors=True)


class ChromaServer(Chroma):
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            port = parts.port or {"http": 80, "https": 443}[parts.scheme]
        except (ValueError, KeyError):
            port = 0
        if not port or parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
            raise NarratorError("NARRATOR_CHROMA_URL should look like http://localhost:8000.")
        self._url, self._port, self._host = url.rstrip("/"), port, parts.netloc
        self._client: ClientAPI | None = None
        self._silent_until = 0.0

    def run(self, job: Callable[["ClientAPI"], Found]) -> Found:
        """On a thread, since Chroma's client has no time limit and a story must not wait on it for ever."""
        outcome: Future[Found] = Future()
        if time.monotonic() >= self._silent_until:
            threading.Thread(target=self._try, args=[job, outcome], daemon=True, name="narrator-chroma").start()
            with suppress(TimeoutError):
                return outcome.result(SERVER_SECONDS)
            self._silent_until = time.monotonic() + SERVER_SECONDS
        raise NarratorError(f"The Chroma server at {self._host} does not answer.")

    def erase(self, name: str) -> None:
        with suppress(NarratorError):
            self.run(lambda client: client.delete_collection(name))

    def _try(self, job: Callable[["ClientAPI"], Found], outcome: "Future[Found]") -> None:
        import chromadb

        try:
            settings = chromadb.config.Settings(anonymized_telemetry=False)
            self._client = self._client or chromadb.HttpClient(self._url, self._port, settings=settings)
            outcome.set_result(job(self._client))
        except Exception as error:  # Its own, its HTTP client's, and plain ValueErrors.
            kind = Damaged if isinstance(error, chromadb.errors.NotFoundError) else NarratorError
            outcome.set_exception(kind(f"The Chroma server at {self._host} cannot be used: {error}"))


_server = cache(ChromaServer)
