"""A table's past, searched by meaning."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from narrator.retrieval.embedder import Embed
from narrator.retrieval.vectors import VectorStore


class Recall:
    """Each table has a Chroma folder of its own, which holds vectors and no text, and is rebuilt when it is missed."""

    def __init__(self, folder: Path, embed: Embed) -> None:
        self._folder, self._embed = folder, embed

    def nearest(self, table: str, query: str, texts: Sequence[str], k: int) -> dict[int, float]:
        """The places in `texts` of the `k` most like the query, with their similarity. Nothing else can be found."""
        return VectorStore(self._folder / table / "index", self._embed).nearest_among(texts, query, k)

    def forget(self, table: str) -> None:
        shutil.rmtree(self._folder / table, ignore_errors=True)
