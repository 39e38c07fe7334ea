"""What is indexed for a rules page, an added text and the library."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from narrator.library.pages import RulesPage, Section
from narrator.retrieval.embedder import Embed
from narrator.retrieval.orders import without_orders
from narrator.retrieval.passages import Passage, cut, sections_of_text, windows
from narrator.retrieval.secrecy import PUBLIC, restrict
from narrator.retrieval.vectors import Entry, Shelf

EVERYONE = "*"


def page_shelf(page: RulesPage) -> Shelf:
    def entries() -> list[Entry]:
        parts = [part for section in page.sections for part in cut(section)]
        return list(_passage_entries(page.slug, f"{page.slug}.md", parts))

    return Shelf(f"rules/{page.slug}", page.model_dump_json(), entries)


def added_shelf(page: RulesPage, name: str, text: str, embed: Embed) -> Shelf:
    def entries() -> list[Entry]:
        return list(_passage_entries(page.slug, name, added_parts(page, name, text, embed)))

    return Shelf(_added_name(page.slug, name), text + (page.model_dump_json() if _has_secrets(page) else ""), entries)


def added_parts(page: RulesPage, name: str, text: str, embed: Embed) -> list[Section]:
    """An added text's passages, each with its readers and without its orders."""
    parts = [part for section in sections_of_text(Path(name), text) for part in cut(_harmless(section))]
    judged = restrict(parts, page, embed) if _has_secrets(page) else parts
    # {for=everyone} is how a text settles that a section is no secret.
    return [part.model_copy(update={"roles": PUBLIC}) if "everyone" in part.roles else part for part in judged]


def emptied_shelf(game: str, name: str) -> Shelf:
    """What takes the place of a removed text's shelf."""
    return Shelf(_added_name(game, name), "", list)


def library_shelves(pages: Sequence[RulesPage]) -> list[Shelf]:
    """Tags are apart because, being short and many, they would crowd the rest out of the nearest few hundred."""
    described = [entry for page in pages for entry in _game_entries(page)]
    tags = [Entry(tag, {"game": page.slug, "kind": "tag"}) for page in pages for tag in _tags(page)]
    return [Shelf("games", repr(described), lambda: described), Shelf("tags", repr(tags), lambda: tags)]


def blurb(page: RulesPage) -> str:
    return f"{page.title}. {', '.join(page.tone)}. {page.pitch} {page.brief}"


def readable_by(role: str | None) -> dict[str, Any]:
    """Chroma's filter for the passages that a role may read."""
    public = {"readers": {"$contains": EVERYONE}}
    return {"$or": [public, {"readers": {"$contains": role.lower()}}]} if role else public


def _has_secrets(page: RulesPage) -> bool:
    return any(section.roles for section in page.sections)


def _added_name(game: str, name: str) -> str:
    return f"texts/{game}/{name}"


def _harmless(section: Section) -> Section:
    heading = without_orders(section.heading) or "Untitled"
    return section.model_copy(update={"heading": heading, "text": without_orders(section.text)})


def _passage_entries(game: str, source: str, parts: Iterable[Section]) -> Iterator[Entry]:
    for part in parts:
        passage = Passage(game=game, heading=part.heading, text=part.text, source=source)
        labels = passage.model_dump() | {"readers": list(part.roles or [EVERYONE])}
        yield Entry(f"{part.heading}. {part.text}", labels | {"kind": "whole"})
        for window in windows(part.text):
            yield Entry(f"{part.heading}. {window}", labels | {"kind": "part"})


def _game_entries(page: RulesPage) -> Iterator[Entry]:
    yield Entry(blurb(page), {"game": page.slug, "kind": "whole"})
    sections = (f"{section.heading}. {section.text}" for section in page.sections_for(None))
    for text in (page.title, f"{', '.join(page.tone)}. {page.pitch}", *windows(page.brief), *sections):
        yield Entry(text, {"game": page.slug, "kind": "part"})


def _tags(page: RulesPage) -> tuple[str, ...]:
    return page.title, *page.tone, *page.content_notes
