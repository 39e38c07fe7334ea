"""What the voices look up by meaning: rules, readings of a line, traits and memories."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Protocol

from narrator.retrieval import Passage, RulesIndex, shared_embedder
from narrator.retrieval.recall import Recall
from narrator.settings import Settings
from narrator.voices.referee.likeness import liken
from narrator.voices.referee.sorter import Sorter


class Lookups(Protocol):
    """All that rests on embeddings. They differ a little between processors, so an eval records what passes here."""

    def search(self, slug: str, question: str, k: int, role: str | None) -> list[Passage]: ...

    def own_background(self, slug: str, moment: str, known: Sequence[Passage]) -> list[Passage]: ...

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]: ...

    def liken(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]: ...

    def nearness(self, text: str, others: Sequence[str]) -> list[float]: ...

    def recall(self, table: str, moment: str, texts: Sequence[str], k: int) -> dict[int, float]: ...

    def closest(self, book: str, moment: str, texts: Sequence[str]) -> tuple[int, float]: ...

    def memorise(self, table: str, texts: Sequence[str]) -> None: ...

    def forget(self, table: str) -> None: ...


class LiveLookups:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.index = RulesIndex(settings)
        self._recall = Recall(settings.data_dir / "recall", shared_embedder(), settings.chroma_url)
        # The same topics come up turn after turn.
        self._search = lru_cache(maxsize=1024)(lambda edition, *query: self.index.search(*query))

    def search(self, slug: str, question: str, k: int, role: str | None) -> list[Passage]:
        return [*self._search(self.index.edition(slug), slug, question, k, role)]

    def own_background(self, slug: str, moment: str, known: Sequence[Passage]) -> list[Passage]:
        return self.index.own_background(slug, moment, known)

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]:
        return self._sorter.sort(line, moves, risky)

    def liken(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
        return liken(shared_embedder(), text, examples)

    def nearness(self, text: str, others: Sequence[str]) -> list[float]:
        vectors = shared_embedder()([text, *others])
        return [round(float(cosine), 3) for cosine in vectors[1:] @ vectors[0]]

    def recall(self, table: str, moment: str, texts: Sequence[str], k: int) -> dict[int, float]:
        return {place: round(nearness, 3) for place, nearness in self._recall.nearest(table, moment, texts, k).items()}

    def closest(self, book: str, moment: str, texts: Sequence[str]) -> tuple[int, float]:
        return self._recall.closest(book, moment, texts)

    def memorise(self, table: str, texts: Sequence[str]) -> None:
        self._recall.memorise(table, texts)

    def forget(self, table: str) -> None:
        self._recall.forget(table)

    @cached_property
    def _sorter(self) -> Sorter:
        overrides = self._settings.prompts_dir
        return Sorter(shared_embedder(), overrides / "referee" if overrides else None)
