"""What is indexed for a rules page, an added text and the library, and how its hits are ranked."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from narrator.library.pages import RulesPage, Section
from narrator.retrieval.embedder import Embed
from narrator.retrieval.passages import Passage, cut, sections_of_text, windows
from narrator.retrieval.secrecy import restrict
from narrator.retrieval.vectors import Entry, Hit, Shelf

EVERYONE = "*"

Found = TypeVar("Found", bound=Hashable)


def page_shelf(page: RulesPage) -> Shelf:
    def entries() -> list[Entry]:
        parts = [part for section in page.sections for part in cut(section)]
        return list(_passage_entries(page.slug, f"{page.slug}.md", parts))

    return Shelf(f"page/{page.slug}", page.model_dump_json(), entries)


def added_shelf(page: RulesPage, name: str, text: str, embed: Embed) -> Shelf:
    has_secrets = any(section.roles for section in page.sections)

    def entries() -> list[Entry]:
        parts = [part for section in sections_of_text(Path(name), text) for part in cut(section)]
        if has_secrets:
            parts = restrict(parts, page, embed)
        return list(_passage_entries(page.slug, name, parts))

    return Shelf(f"added/{page.slug}/{name}", text + (page.model_dump_json() if has_secrets else ""), entries)


def library_shelf(pages: Sequence[RulesPage]) -> Shelf:
    entries = [entry for page in pages for entry in _game_entries(page)]
    return Shelf("library", repr(entries), lambda: entries)


def readable_by(role: str | None) -> dict[str, Any]:
    """Chroma's filter for the passages that a role may read."""
    public = {"readers": {"$contains": EVERYONE}}
    return {"$or": [public, {"readers": {"$contains": role.lower()}}]} if role else public


def best_passages(hits: Iterable[Hit]) -> list[Passage]:
    """Passages best first. Of two with the same words, only the better is kept."""
    unique: dict[str, Passage] = {}
    for passage in _rank(hits, lambda hit: Passage.model_validate(hit.labels)):
        unique.setdefault(" ".join(passage.text.split()), passage)
    return list(unique.values())


def best_games(hits: Iterable[Hit]) -> list[str]:
    return _rank(hits, lambda hit: str(hit.labels["game"]))


def _rank(hits: Iterable[Hit], parent: Callable[[Hit], Found]) -> list[Found]:
    """A thing scores as a whole, which has its topic, plus by its best window, which has the detail asked for."""
    whole: dict[Found, float] = defaultdict(float)
    best: dict[Found, float] = defaultdict(lambda: -1.0)
    for hit in hits:
        found = parent(hit)
        best[found] = max(best[found], hit.similarity)
        if hit.labels["whole"]:
            whole[found] = hit.similarity
    return sorted(best, key=lambda found: -(whole[found] + best[found]))


def _passage_entries(game: str, source: str, parts: Iterable[Section]) -> Iterator[Entry]:
    for part in parts:
        passage = Passage(game=game, heading=part.heading, text=part.text, source=source)
        labels = passage.model_dump() | {"readers": list(part.roles or [EVERYONE])}
        yield Entry(f"{part.heading}. {part.text}", labels | {"whole": True})
        for window in windows(part.text):
            yield Entry(f"{part.heading}. {window}", labels | {"whole": False})


def _game_entries(page: RulesPage) -> Iterator[Entry]:
    tone = ", ".join(page.tone)
    yield Entry(f"{page.title}. {tone}. {page.pitch} {page.brief}", {"game": page.slug, "whole": True})
    sections = (f"{section.heading}. {section.text}" for section in page.sections_for(None))
    for text in (page.title, f"{tone}. {page.pitch}", *windows(page.brief), *sections):
        yield Entry(text, {"game": page.slug, "whole": False})
