"""From Chroma's hits to an order: a shortlist by whole meanings, which a word-by-word reading then refines."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from narrator.retrieval.embedder import Embedder
from narrator.retrieval.passages import Passage
from narrator.retrieval.vectors import Hit

SHORTLIST = 12
# A thing scores as a whole, which has its topic, and by its best part, which has the detail asked for.
PASSAGE_WEIGHTS = {"whole": 1.0, "part": 1.0}
PASSAGE_OVERLAP = 2.0
GAME_WEIGHTS = {"whole": 1.0, "part": 0.5, "tag": 0.5}
GAME_OVERLAP = 1.0

Found = TypeVar("Found", bound=Hashable)


def best_passages(hits: Iterable[Hit], question: str, embedder: Embedder) -> list[Passage]:
    """Passages best first. Of two with the same words, only the better is kept."""
    unique: dict[str, tuple[Passage, float]] = {}
    for passage, score in _scores(hits, PASSAGE_WEIGHTS, lambda hit: Passage.model_validate(hit.labels)).items():
        unique.setdefault(passage.on_one_line().text, (passage, score))
    return _refine(
        dict(unique.values()), lambda each: PASSAGE_OVERLAP * embedder.overlap(question, f"{each.heading}. {each.text}")
    )


def best_games(hits: Iterable[Hit], wish: str, blurbs: Mapping[str, str], embedder: Embedder) -> list[str]:
    scores = _scores(hits, GAME_WEIGHTS, lambda hit: str(hit.labels["game"]))
    return _refine(scores, lambda game: GAME_OVERLAP * embedder.overlap(wish, blurbs[game]))


def _scores(hits: Iterable[Hit], weights: Mapping[str, float], parent: Callable[[Hit], Found]) -> dict[Found, float]:
    """Best first."""
    nearest: dict[Found, dict[str, float]] = defaultdict(lambda: dict.fromkeys(weights, 0.0))
    for hit in hits:
        kinds, kind = nearest[parent(hit)], hit.labels["kind"]
        kinds[kind] = max(kinds[kind], hit.similarity)
    scores = {found: sum(weights[kind] * kinds[kind] for kind in kinds) for found, kinds in nearest.items()}
    return dict(sorted(scores.items(), key=lambda pair: -pair[1]))


def _refine(scores: Mapping[Found, float], bonus: Callable[[Found], float]) -> list[Found]:
    ranked = [*scores]
    return sorted(ranked[:SHORTLIST], key=lambda found: -(scores[found] + bonus(found))) + ranked[SHORTLIST:]
