"""Reaching Chroma, in a folder or on a server. It is a cache: whatever is missing or damaged is built again."""

import hashlib
import logging
import shutil
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from narrator.errors import NarratorError
from narrator.retrieval.seal import is_as_sealed, seal

if TYPE_CHECKING:
    from chromadb import Collection
    from chromadb.api import ClientAPI

NEAREST = 400
LOCK_SECONDS = 60
SERVER_SECONDS = 15
"""How long a server is given to answer, and then how long it is left alone."""

# Vectors that are not synced to disk would be indexed again at every opening.
HNSW: Any = {"hnsw": {"space": "cosine", "ef_search": NEAREST, "num_threads": 1, "sync_threshold": 2}}

_COLUMNS = ("ids", "embeddings", "metadatas")

Found = TypeVar("Found")
Contents = dict[str, tuple[list[str], Any, Any]]

log = logging.getLogger(__name__)


class Damaged(NarratorError):
    """What was there has been cleared away, so doing the whole job again may work."""


class Chroma(ABC):
    @abstractmethod
    def run(self, job: Callable[["ClientAPI"], Found]) -> Found: ...

    @abstractmethod
    def erase(self, prefixes: tuple[str, ...]) -> None:
        """The collections whose names begin with any of these."""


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


def put(client: "ClientAPI", name: str, ids: list[str], vectors: Any, labels: Any) -> None:
    filling, size = collection(client, name), client.get_max_batch_size()
    for batch in (slice(start, start + size) for start in range(0, len(ids), size)):
        filling.upsert(ids[batch], vectors[batch], labels[batch])


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


class ChromaFolder(Chroma):
    """Embedded Chroma never sees another process's writes, so each use opens it afresh, under a lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def run(self, job: Callable[["ClientAPI"], Found]) -> Found:
        with self._locked():
            return self._open_for(job)

    def erase(self, prefixes: tuple[str, ...]) -> None:
        """What Chroma deletes lingers in its files, so the other collections move to new ones."""
        with self._locked(), suppress(Damaged):
            kept = self._open_for(partial(_contents, prefixes)) if self._folder.exists() else {}
            if self._folder.exists():
                shutil.rmtree(self._folder)
            if kept:
                self._open_for(partial(_restore, kept))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with FileLock(self._folder.with_suffix(".lock"), timeout=LOCK_SECONDS):
                yield
        except Timeout as error:
            raise NarratorError(f"Another Narrator has held the search index in {self._folder} too long.") from error
        except OSError as error:
            raise NarratorError(f"The search index cannot be kept in {self._folder}: {error.strerror}.") from error

    def _open_for(self, job: Callable[["ClientAPI"], Found]) -> Found:
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient

        if self._folder.exists() and not is_as_sealed(self._folder):
            log.info("Rebuilding the search index in %s", self._folder)
            shutil.rmtree(self._folder)
        settings = chromadb.config.Settings(anonymized_telemetry=False)
        try:
            with chromadb.PersistentClient(self._folder, settings) as client:  # type: ignore[attr-defined]
                found = job(client)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in Chroma's Rust core is not an Exception.
            SharedSystemClient.clear_system_cache()  # Or Chroma would hand back the client that failed.
            shutil.rmtree(self._folder, ignore_errors=True)
            raise Damaged(f"The search index in {self._folder} cannot be built: {error}") from error
        seal(self._folder)
        return found


def _contents(leaving_out: tuple[str, ...], client: "ClientAPI") -> Contents:
    contents = {}
    for each in client.list_collections():
        if not each.name.startswith(leaving_out):
            size = client.get_max_batch_size()
            starts = range(0, each.count(), size)
            pages: list[Any] = [each.get(limit=size, offset=at, include=["embeddings", "metadatas"]) for at in starts]
            ids, vectors, labels = ([row for page in pages for row in page[key]] for key in _COLUMNS)
            contents[each.name] = ids, vectors, labels
    return contents


def _restore(contents: Contents, client: "ClientAPI") -> None:
    for name, (ids, vectors, labels) in contents.items():
        put(client, name, ids, vectors, labels)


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

    def erase(self, prefixes: tuple[str, ...]) -> None:
        def delete(client: "ClientAPI") -> None:
            for each in client.list_collections():
                if each.name.startswith(prefixes):
                    client.delete_collection(each.name)

        mending(lambda: self.run(delete))

    def _try(self, job: Callable[["ClientAPI"], Found], outcome: "Future[Found]") -> None:
        import chromadb

        try:
            settings = chromadb.config.Settings(anonymized_telemetry=False)
            self._client = self._client or chromadb.HttpClient(self._url, self._port, settings=settings)
            outcome.set_result(job(self._client))
        except Exception as error:  # Its own, its HTTP client's, and plain ValueErrors.
            kind = Damaged if isinstance(error, Damaged | chromadb.errors.NotFoundError) else NarratorError
            outcome.set_exception(kind(f"The Chroma server at {self._host} cannot be used: {error}"))


_server = cache(ChromaServer)
