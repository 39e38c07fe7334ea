"""Shelves of texts in Chroma, each indexed when it is first searched and again when it has changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from narrator.retrieval.chroma import NEAREST, Chroma, collection, digest, mending
from narrator.retrieval.embedder import REPOSITORY, Embed, Vectors

if TYPE_CHECKING:
    from chromadb.api import ClientAPI

# Raise this when texts are cut or described differently, so that old indexes are rebuilt.
LAYOUT = 2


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

    @cached_property
    def edition(self) -> str:
        """The collection's name. It follows from the contents, so two processes may fill it at once."""
        return f"{digest(self.name)}-{digest(f'{LAYOUT} {REPOSITORY} {self.made_from}')}"


@dataclass(frozen=True)
class Hit:
    labels: dict[str, Any]
    similarity: float


class VectorStore:
    def __init__(self, chroma: Chroma, embed: Embed) -> None:
        self._chroma, self._embed = chroma, embed

    def nearest(self, shelves: Sequence[Shelf], text: str, where: dict[str, Any] | None = None) -> list[Hit]:
        """The entries of each shelf that are nearest to a text, among those whose labels match `where`."""
        query = partial(_query, shelves, self._embed([text]), where)
        return mending(lambda: self._filled(shelves, query))

    def _filled(self, shelves: Sequence[Shelf], query: Callable[["ClientAPI"], list[Hit]]) -> list[Hit]:
        def try_as_they_are(client: "ClientAPI") -> tuple[list[Shelf], list[Hit]]:
            unfilled = [shelf for shelf in shelves if not collection(client, shelf.edition).metadata]
            return unfilled, [] if unfilled else query(client)

        unfilled, hits = self._chroma.run(try_as_they_are)
        for shelf in unfilled:
            entries = shelf.entries()  # Embedding is the slow part, so other searches are not locked out for it.
            self._chroma.run(partial(_fill, shelf, entries, self._embed([entry.text for entry in entries])))
        return self._chroma.run(query) if unfilled else hits


def _fill(shelf: Shelf, entries: Sequence[Entry], vectors: Vectors, client: "ClientAPI") -> None:
    filling, size = collection(client, shelf.edition), client.get_max_batch_size()
    for start in range(0, len(entries), size):
        batch = entries[start : start + size]
        filling.upsert(
            ids=[str(start + place) for place in range(len(batch))],
            embeddings=vectors[start : start + size],
            metadatas=[entry.labels for entry in batch],
        )
    for other in client.list_collections():
        if other.name.startswith(digest(shelf.name)) and other.name != shelf.edition:
            client.delete_collection(other.name)
    filling.modify(metadata={"filled": True})  # Last, so that an interrupted shelf is filled again.


def _query(shelves: Sequence[Shelf], vector: Vectors, where: dict[str, Any] | None, client: "ClientAPI") -> list[Hit]:
    hits = []
    for shelf in shelves:
        searched = client.get_collection(shelf.edition, embedding_function=None)
        found = searched.query(vector, n_results=NEAREST, where=where, include=["metadatas", "distances"])
        assert found["metadatas"] is not None
        assert found["distances"] is not None
        pairs = zip(found["metadatas"][0], found["distances"][0], strict=True)
        hits += [Hit(dict(labels), 1 - distance) for labels, distance in pairs]
    return hits
