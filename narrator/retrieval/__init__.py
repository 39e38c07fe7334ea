"""Finding the passage that answers a question, and the game that fits a wish.

Importing this is cheap: Chroma and the embedder load at the first search.
"""

from narrator.retrieval.added import AddedText
from narrator.retrieval.embedder import Embedder, EmbedderUnavailable, shared_embedder
from narrator.retrieval.index import RulesIndex
from narrator.retrieval.passages import Passage
from narrator.retrieval.reading import MAX_UPLOAD_BYTES, SUFFIXES
from narrator.retrieval.report import AddedFile, AddReport
from narrator.settings import Settings

__all__ = [
    "MAX_UPLOAD_BYTES",
    "SUFFIXES",
    "AddReport",
    "AddedFile",
    "AddedText",
    "Embedder",
    "EmbedderUnavailable",
    "Passage",
    "RulesIndex",
    "find_games",
    "search_rules",
    "shared_embedder",
]


def search_rules(slug: str, question: str, k: int = 3, role: str | None = None) -> list[Passage]:
    """Up to `k` passages of a game's rules that everyone (or `role`) may read, best first."""
    return RulesIndex(Settings()).search(slug, question, k, role)


def find_games(wish: str, k: int = 3) -> list[str]:
    """The slugs of the `k` games that best fit a wish, best first."""
    return RulesIndex(Settings()).find_games(wish, k)
