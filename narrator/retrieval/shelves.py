"""What is indexed for a rules page, an added text and the library."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from narrator.library.pages import RulesPage, Section
from narrator.retrieval.orders import without_orders
from narrator.retrieval.passages import Passage, cut, windows
from narrator.retrieval.secrecy import NOBODY, sections_of_text, unmarked_readers
from narrator.retrieval.vectors import Entry, Shelf


def page_shelf(page: RulesPage) -> Shelf:
    parts = [part for section in page.sections for part in cut(section)]
    return Shelf(f"rules/{page.slug}", [*_passage_entries(page.slug, f"{page.slug}.md", parts)])


def added_shelf(page: RulesPage, name: str, text: str) -> Shelf:
    parts = [part for part in added_parts(page, name, text) if part.roles != NOBODY]
    return Shelf(added_name(page.slug, name), [*_passage_entries(page.slug, name, parts)])


def added_parts(page: RulesPage, name: str, text: str) -> list[Section]:
    """An added text's passages, each with its readers and without its orders."""
    sections = sections_of_text(Path(name), text, unmarked_readers(page))
    return [part for section in sections for part in cut(_harmless(section))]


def added_name(game: str, name: str) -> str:
    return f"texts/{game}/{name}"


def library_shelves(pages: Sequence[RulesPage]) -> list[Shelf]:
    """Tags are apart because, being short and many, they would crowd the rest out of the nearest few hundred."""
    described = [entry for page in pages for entry in _game_entries(page)]
    tags = [Entry(tag, {"game": page.slug, "kind": "tag"}) for page in pages for tag in _tags(page)]
    return [Shelf("games", described), Shelf("tags", tags)]


def blurb(page: RulesPage) -> str:
    return f"{page.title}. {', '.join(page.tone)}. {page.pitch} {page.brief}"


def _harmless(section: Section) -> Section:
    heading = without_orders(section.heading) or "Untitled"
    return section.model_copy(update={"heading": heading, "text": without_orders(section.text)})


def _passage_entries(game: str, source: str, parts: Iterable[Section]) -> Iterator[Entry]:
    for part in parts:
        passage = Passage(game=game, heading=part.heading, text=part.text, source=source)
        labels = passage.model_dump() | {"asked": part.asked}
        yield Entry(f"{part.heading}. {part.text}", labels | {"kind": "whole"}, part.roles)
        for window in windows(part.text):
            yield Entry(f"{part.heading}. {window}", labels | {"kind": "part"}, part.roles)
        yield from (Entry(question, labels | {"kind": "part"}, part.roles) for question in part.asked)


def _game_entries(page: RulesPage) -> Iterator[Entry]:
    yield Entry(blurb(page), {"game": page.slug, "kind": "whole"})
    sections = (f"{section.heading}. {section.text}" for section in page.sections_for(None))
    for text in (page.title, f"{', '.join(page.tone)}. {page.pitch}", *windows(page.brief), *sections):
        yield Entry(text, {"game": page.slug, "kind": "part"})


def _tags(page: RulesPage) -> tuple[str, ...]:
    return page.title, *page.tone, *page.content_notes
