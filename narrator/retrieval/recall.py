"""A table's past, searched by meaning."""

import logging
import shutil
import threading
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from narrator.errors import NarratorError
from narrator.retrieval.chroma import Chroma, collection, digest, mending, open_chroma
from narrator.retrieval.embedder import DIMENSIONS, REPOSITORY, Embed, Vectors

if TYPE_CHECKING:
    from chromadb.api import ClientAPI

CANDIDATES = 100
UNRELATED = 0.2
NEIGHBOURS = 10
NEIGHBOURHOOD = 1000
"""A candidate's neighbours are sought among so many of the texts nearest to the query."""
DISCOUNT = 0.75
TABLES_AT_HAND = 32
BATCH = 1000
MOST_UNSAVED = 200
"""Opening Chroma takes as long as the rest of a turn, so a few new vectors wait for an idle moment."""

log = logging.getLogger(__name__)


class Recall:
    """Chroma keeps each table's vectors, and no text. They are held in memory too, as every turn compares them all."""

    def __init__(self, folder: Path, embed: Embed, url: str | None = None) -> None:
        self._folder, self._embed, self._url = folder, embed, url
        self._past = lru_cache(TABLES_AT_HAND)(self._open)

    def nearest(self, table: str, query: str, texts: Sequence[str], k: int) -> dict[int, float]:
        """The places in `texts` of the `k` that bear most on the query, with their scores. Nothing else is found."""
        places = dict(zip(texts, range(len(texts)), strict=True))
        vectors, rows = self._past(table).rows_of([*places])
        similarity = (vectors @ self._embed([query])[0])[rows]
        around = np.argsort(-similarity, kind="stable")[:NEIGHBOURHOOD]
        candidates = around[:CANDIDATES][similarity[around[:CANDIDATES]] > UNRELATED]
        # A story is full of routine lines that are a little like everything, so what is commonplace is marked down.
        likeness = np.sort(vectors[rows[candidates]] @ vectors[rows[around]].T)[:, -NEIGHBOURS - 1 : -1]
        scores = similarity[candidates] - DISCOUNT * likeness.sum(axis=1) / NEIGHBOURS
        found = [*places.values()]
        return {found[candidates[best]]: float(scores[best]) for best in np.argsort(-scores, kind="stable")[:k]}

    def closest(self, book: str, query: str, texts: Sequence[str]) -> tuple[int, float]:
        """The place of the text that is most like the query, and their cosine. A book is kept as a table's past is."""
        distinct = [*dict.fromkeys(texts)]
        vectors, rows = self._past(book).rows_of(distinct)
        similarity = (vectors @ self._embed([query])[0])[rows]
        return texts.index(distinct[int(similarity.argmax())]), round(float(similarity.max()), 3)

    def memorise(self, table: str, texts: Sequence[str]) -> None:
        """Embed and save these now, so that no search has to."""
        past = self._past(table)
        past.rows_of([*dict.fromkeys(texts)])
        past.save()

    def forget(self, table: str) -> None:
        """Its vectors leave memory and the disk. A server that is away must not hold up an X-card."""
        try:
            self._past(table).erase()
        except NarratorError as error:
            log.warning("%s", error)
        shutil.rmtree(self._folder / table, ignore_errors=True)

    def _open(self, table: str) -> "_Past":
        return _Past(open_chroma(self._folder / table / "index", self._url), f"recall-{digest(table)}", self._embed)


class _Past:
    def __init__(self, chroma: Chroma, name: str, embed: Embed) -> None:
        self._chroma, self._name, self._embed = chroma, name, embed
        self._lock = threading.Lock()
        self._rows: dict[str, int] = {}
        self._vectors: Vectors = np.empty((0, DIMENSIONS), np.float32)
        self._unsaved: dict[str, Vectors] = {}

    def rows_of(self, texts: Sequence[str]) -> tuple[Vectors, NDArray[np.intp]]:
        """All its vectors, and which are those of these texts. Each text is embedded only once."""
        with self._lock:
            lacking = [text for text in texts if text not in self._rows]
            for start in range(0, len(lacking), BATCH):
                batch = lacking[start : start + BATCH]
                self._vectors = np.vstack([self._vectors, mending(partial(self._fetch, batch))])
                self._rows |= {text: row for row, text in enumerate(batch, len(self._rows))}
            return self._vectors, np.fromiter(map(self._rows.__getitem__, texts), np.intp, len(texts))

    def save(self) -> None:
        with self._lock:
            self._write()

    def erase(self) -> None:
        with self._lock:
            self._rows, self._vectors, self._unsaved = {}, np.empty((0, DIMENSIONS), np.float32), {}
            self._chroma.erase((self._name,))

    def _fetch(self, texts: Sequence[str]) -> Vectors:
        keys = {digest(f"{REPOSITORY} {text}"): text for text in texts}
        # Once some are in memory, what is lacking is all but sure to be new.
        is_news = len(texts) < BATCH and bool(self._rows)
        kept = {} if is_news else self._chroma.run(partial(self._read, [*keys]))
        new = [key for key in keys if key not in kept]
        self._unsaved |= zip(new, self._embed([keys[key] for key in new]), strict=True)
        kept |= self._unsaved
        if not is_news or len(self._unsaved) > MOST_UNSAVED:
            self._write()
        return np.array([kept[key] for key in keys], np.float32)

    def _write(self) -> None:
        if unsaved := self._unsaved:
            vectors = np.array([*unsaved.values()])
            self._chroma.run(lambda client: collection(client, self._name).upsert([*unsaved], vectors))
            self._unsaved = {}

    def _read(self, keys: list[str], client: "ClientAPI") -> dict[str, Vectors]:
        found = collection(client, self._name).get(keys, include=["embeddings"])
        pairs = zip(found["ids"], np.asarray(found["embeddings"], np.float32), strict=True)
        # A server's files are not sealed, so a vector that it has lost comes back blank.
        return {key: vector for key, vector in pairs if np.isclose(vector @ vector, 1, atol=0.01)}
