"""A table's past, searched by meaning."""

import shutil
from collections.abc import Sequence
from heapq import nlargest
from pathlib import Path

from narrator.retrieval.embedder import Embed
from narrator.retrieval.vectors import Near, VectorStore

CANDIDATES = 100
UNRELATED = 0.2
NEIGHBOURS = 10
DISCOUNT = 0.75


class Recall:
    """Each table has a Chroma folder of its own, which holds vectors and no text, and is rebuilt when it is missed."""

    def __init__(self, folder: Path, embed: Embed) -> None:
        self._folder, self._embed = folder, embed

    def nearest(self, table: str, query: str, texts: Sequence[str], k: int) -> dict[int, float]:
        """The places in `texts` of the `k` that bear most on the query, with their scores. Nothing else is found."""
        store = VectorStore(self._folder / table / "index", self._embed)
        found = [
            near for near in store.nearest_among(texts, query, CANDIDATES, NEIGHBOURS) if near.similarity > UNRELATED
        ]
        return {near.place: _score(near) for near in nlargest(k, found, key=_score)}

    def forget(self, table: str) -> None:
        shutil.rmtree(self._folder / table, ignore_errors=True)


def _score(near: Near) -> float:
    """A story is full of routine lines that are a little like everything, so what is commonplace is marked down."""
    return near.similarity - DISCOUNT * sum(near.to_neighbours) / NEIGHBOURS
