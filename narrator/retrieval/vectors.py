"""Shelves of texts, each indexed when it is first searched and again when it has changed.

Chroma is given each entry's number, vector and readers. It never holds a word of the text.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from narrator.retrieval.chroma import NEAREST, Chroma, Damaged, collection, digest, mending, put
from narrator.retrieval.embedder import REPOSITORY, Embed, Vectors

if TYPE_CHECKING:
    from chromadb.api import ClientAPI

_ANYONE = "*"


@dataclass(frozen=True)
class Entry:
    """A text to be found by its meaning, and the labels that come back with it. With `readers`, only they find it."""

    text: str
    labels: dict[str, Any]
    readers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Shelf:
    """One Chroma collection."""

    name: str
    entries: Sequence[Entry]

    @cached_property
    def edition(self) -> str:
        """The collection's name. It follows from the contents, so two processes may fill it at once."""
        contents = [(entry.text, entry.readers) for entry in self.entries]
        return f"{digest(self.name)}-{digest(f'{REPOSITORY} {contents!a}')}"


@dataclass(frozen=True)
class Hit:
    labels: dict[str, Any]
    similarity: float


class VectorStore:
    def __init__(self, chroma: Chroma, embed: Embed) -> None:
        self._chroma, self._embed = chroma, embed

    def nearest(self, shelves: Sequence[Shelf], text: str, role: str | None = None) -> list[Hit]:
        """The entries of each shelf that are nearest to a text, among those that everyone (or `role`) may read."""
        shelves = [shelf for shelf in shelves if shelf.entries]
        query = partial(_query, shelves, self._embed([text]), role)
        return mending(lambda: self._filled(shelves, query))

    def erase(self, names: Iterable[str]) -> None:
        """Leave nothing of the shelves with these names, in any edition."""
        if prefixes := tuple(map(digest, names)):
            self._chroma.erase(prefixes)

    def _filled(self, shelves: Sequence[Shelf], query: Callable[["ClientAPI"], list[Hit]]) -> list[Hit]:
        def try_as_they_are(client: "ClientAPI") -> tuple[list[Shelf], list[Hit]]:
            unfilled = [shelf for shelf in shelves if not _is_filled(shelf, client)]
            return unfilled, [] if unfilled else query(client)

        unfilled, hits = self._chroma.run(try_as_they_are)
        for shelf in unfilled:
            # Embedding is the slow part, so other searches are not locked out for it.
            self._chroma.run(partial(_fill, shelf, self._embed([entry.text for entry in shelf.entries])))
        return self._chroma.run(query) if unfilled else hits


def _is_filled(shelf: Shelf, client: "ClientAPI") -> bool:
    return collection(client, shelf.edition).count() == len(shelf.entries)


def _fill(shelf: Shelf, vectors: Vectors, client: "ClientAPI") -> None:
    readers = [{"readers": list(entry.readers or [_ANYONE])} for entry in shelf.entries]
    put(client, shelf.edition, [*map(str, range(len(readers)))], vectors, readers)
    for other in client.list_collections():
        if other.name.startswith(digest(shelf.name)) and other.name != shelf.edition:
            client.delete_collection(other.name)


def _query(shelves: Sequence[Shelf], vector: Vectors, role: str | None, client: "ClientAPI") -> list[Hit]:
    public = {"readers": {"$contains": _ANYONE}}
    where: Any = {"$or": [public, {"readers": {"$contains": role.lower()}}]} if role else public
    hits = []
    for shelf in shelves:
        searched = client.get_collection(shelf.edition, embedding_function=None)
        found = searched.query(vector, n_results=NEAREST, where=where, include=["distances"])
        assert found["distances"] is not None
        if not found["ids"][0] and not all(entry.readers for entry in shelf.entries):
            client.delete_collection(shelf.edition)
            raise Damaged("The search index has lost its passages.")
        pairs = zip(found["ids"][0], found["distances"][0], strict=True)
        hits += [Hit(shelf.entries[int(number)].labels, 1 - distance) for number, distance in pairs]
    return hits
