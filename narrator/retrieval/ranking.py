"""From Chroma's hits to an order: a shortlist by whole meanings, which a word-by-word reading then refines."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from narrator.retrieval.embedder import Embedder
from narrator.retrieval.passages import Passage
from narrator.retrieval.vectors import Hit

SHORTLIST = 12
PASSAGE_OVERLAP_WEIGHT = 2

Found = TypeVar("Found", bound=Hashable)
_Indexed = tuple[Passage, tuple[str, ...]]
"""A passage, and the questions that it is said to answer."""


def best_passages(hits: Iterable[Hit], question: str, embedder: Embedder) -> list[Passage]:
    """Passages best first. Of two with the same words, only the better is kept."""
    unique: dict[str, tuple[_Indexed, float]] = {}
    for found, score in _scores(hits, lambda hit: (Passage.model_validate(hit.labels), hit.labels["asked"])).items():
        unique.setdefault(found[0].on_one_line().text, (found, score))

    def overlap(found: _Indexed) -> float:
        passage, asked = found
        text = " ".join([f"{passage.heading}. {passage.text}", *asked])
        return PASSAGE_OVERLAP_WEIGHT * embedder.overlap(question, text)

    return [passage for passage, _ in _refine(dict(unique.values()), overlap)]


def best_games(hits: Iterable[Hit], wish: str, blurbs: Mapping[str, str], embedder: Embedder) -> list[str]:
    scores = _scores(hits, lambda hit: str(hit.labels["game"]))
    return _refine(scores, lambda game: embedder.overlap(wish, blurbs[game]))


def _scores(hits: Iterable[Hit], parent: Callable[[Hit], Found]) -> dict[Found, float]:
    """Best first. The best hit of each kind counts: the whole has the topic, and a part or a tag has the detail."""
    nearest: dict[Found, dict[str, float]] = defaultdict(dict)
    for hit in hits:
        kinds, kind = nearest[parent(hit)], hit.labels["kind"]
        kinds[kind] = max(kinds.get(kind, 0.0), hit.similarity)
    scores = {found: sum(kinds.values()) for found, kinds in nearest.items()}
    return dict(sorted(scores.items(), key=lambda pair: -pair[1]))


def _refine(scores: Mapping[Found, float], bonus: Callable[[Found], float]) -> list[Found]:
    ranked = [*scores]
    return sorted(ranked[:SHORTLIST], key=lambda found: -(scores[found] + bonus(found))) + ranked[SHORTLIST:]
