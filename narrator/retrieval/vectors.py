"""Vectors in embedded Chroma. This is a cache: whatever is missing, stale or damaged is built again."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from filelock import FileLock, Timeout

from narrator.errors import NarratorError
from narrator.retrieval.embedder import REPOSITORY, Embed, Vectors

if TYPE_CHECKING:
    from chromadb import Collection
    from chromadb.api import ClientAPI

# Raise this when texts are cut or described differently, so that old indexes are rebuilt.
LAYOUT = 1
NEAREST = 400
LOCK_SECONDS = 60

# Vectors that are not synced to disk would be indexed again at every opening.
HNSW: Any = {"hnsw": {"space": "cosine", "ef_search": NEAREST, "num_threads": 1, "sync_threshold": 2}}

Found = TypeVar("Found")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    """A text to be found by its meaning, and the labels that come back with it."""

    text: str
    labels: dict[str, Any]


@dataclass(frozen=True)
class Shelf:
    """One Chroma collection. `entries` is called only when what it is `made_from` has changed."""

    name: str
    made_from: str
    entries: Callable[[], Sequence[Entry]]

    @property
    def collection(self) -> str:
        return _digest(self.name)

    @property
    def fingerprint(self) -> str:
        return _digest(f"{LAYOUT} {REPOSITORY} {self.made_from}")


@dataclass(frozen=True)
class Hit:
    labels: dict[str, Any]
    similarity: float


@dataclass(frozen=True)
class Near:
    place: int
    similarity: float
    to_neighbours: Sequence[float]
    """Its similarity to the other texts that are nearest to it."""


class _Damaged(Exception):
    pass


class VectorStore:
    def __init__(self, folder: Path, embed: Embed) -> None:
        self._folder = folder
        self._embed = embed

    def nearest(self, shelves: Sequence[Shelf], text: str, where: dict[str, Any] | None = None) -> list[Hit]:
        """The entries of each shelf that are nearest to a text, among those whose labels match `where`."""
        vector = self._embed([text])
        return self._mending(lambda: self._nearest(shelves, vector, where))

    def nearest_among(self, texts: Sequence[str], text: str, k: int, neighbours: int) -> list[Near]:
        """The `k` texts nearest to one. Each text is embedded only once."""
        places = {_digest(f"{REPOSITORY} {each}"): place for place, each in enumerate(texts)}

        def search() -> list[Near]:
            with self._chroma() as client:
                known = set(_texts(client).get(include=[])["ids"])
            new = [key for key in places if key not in known]
            vectors = self._embed([text, *(texts[places[key]] for key in new)])
            with self._chroma() as client:
                collection, size = _texts(client), client.get_max_batch_size()
                for start in range(0, len(new), size):
                    collection.add(ids=new[start : start + size], embeddings=vectors[1 + start : 1 + start + size])
                among = partial(collection.query, ids=list(places))
                found = among(vectors[:1], n_results=k, include=["distances", "embeddings"])
                assert found["distances"] is not None
                assert found["embeddings"] is not None
                around = among(found["embeddings"][0], n_results=1 + neighbours, include=["distances"])["distances"]
            assert around is not None
            return [
                Near(places[key], 1 - far, [1 - each for each in others[1:]])
                for key, far, others in zip(found["ids"][0], found["distances"][0], around, strict=True)
            ]

        return self._mending(search)

    def _mending(self, search: Callable[[], Found]) -> Found:
        try:
            return search()
        except _Damaged:
            log.info("Rebuilding the search index in %s", self._folder, exc_info=True)
        try:
            return search()
        except _Damaged as error:
            raise NarratorError(f"The search index in {self._folder} cannot be built: {error}") from error

    def _nearest(self, shelves: Sequence[Shelf], vector: Vectors, where: dict[str, Any] | None) -> list[Hit]:
        with self._chroma() as client:
            stale = _stale(client, shelves)
            if not stale:
                return _query(client, shelves, vector, where)
        for shelf in stale:
            # Embedding is the slow part, so other searches are not locked out for it.
            entries = shelf.entries()
            vectors = self._embed([entry.text for entry in entries])
            with self._chroma() as client:
                _fill(client, shelf, entries, vectors)
        with self._chroma() as client:
            return _query(client, shelves, vector, where)

    @contextmanager
    def _chroma(self) -> Iterator["ClientAPI"]:
        """Embedded Chroma never sees another process's writes, so each use opens it afresh, under a lock."""
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient

        settings = chromadb.config.Settings(anonymized_telemetry=False)
        try:
            with FileLock(self._folder.with_suffix(".lock"), timeout=LOCK_SECONDS):
                try:
                    with chromadb.PersistentClient(self._folder, settings) as client:  # type: ignore[attr-defined]
                        yield client
                except (KeyboardInterrupt, SystemExit):
                    raise
                except BaseException as error:  # A panic in Chroma's Rust core is not an Exception.
                    SharedSystemClient.clear_system_cache()  # Or Chroma would hand back the client that failed.
                    shutil.rmtree(self._folder, ignore_errors=True)
                    raise _Damaged(error) from error
        except Timeout as error:
            raise NarratorError(f"Another Narrator has held the search index in {self._folder} too long.") from error
        except OSError as error:
            raise NarratorError(f"The search index cannot be kept in {self._folder}: {error.strerror}.") from error


def _texts(client: "ClientAPI") -> "Collection":
    return client.get_or_create_collection("texts", configuration=HNSW, embedding_function=None)


def _stale(client: "ClientAPI", shelves: Sequence[Shelf]) -> list[Shelf]:
    def fingerprint(shelf: Shelf) -> object:
        collection = client.get_or_create_collection(shelf.collection, embedding_function=None)
        return (collection.metadata or {}).get("fingerprint")

    return [shelf for shelf in shelves if fingerprint(shelf) != shelf.fingerprint]


def _fill(client: "ClientAPI", shelf: Shelf, entries: Sequence[Entry], vectors: Vectors) -> None:
    if not _stale(client, [shelf]):
        return
    client.delete_collection(shelf.collection)
    collection = client.create_collection(shelf.collection, configuration=HNSW, embedding_function=None)
    size = client.get_max_batch_size()
    for start in range(0, len(entries), size):
        batch = entries[start : start + size]
        collection.add(
            ids=[str(start + place) for place in range(len(batch))],
            embeddings=vectors[start : start + size],
            metadatas=[entry.labels for entry in batch],
        )
    # Last, so that an interrupted shelf stays stale.
    collection.modify(metadata={"fingerprint": shelf.fingerprint})


def _query(client: "ClientAPI", shelves: Sequence[Shelf], vector: Vectors, where: dict[str, Any] | None) -> list[Hit]:
    hits = []
    for shelf in shelves:
        collection = client.get_collection(shelf.collection, embedding_function=None)
        found = collection.query(vector, n_results=NEAREST, where=where, include=["metadatas", "distances"])
        assert found["metadatas"] is not None
        assert found["distances"] is not None
        pairs = zip(found["metadatas"][0], found["distances"][0], strict=True)
        hits += [Hit(dict(labels), 1 - distance) for labels, distance in pairs]
    return hits


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
