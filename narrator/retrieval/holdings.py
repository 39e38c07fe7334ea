"""Each game's page and shelves, kept at hand. Every turn asks for them, so they are read again only after a change."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

from narrator.errors import NarratorError
from narrator.library.files import did_you_mean
from narrator.library.pages import RulesPage, find_page, find_pages, read_page
from narrator.retrieval import shelves
from narrator.retrieval.added import AddedTexts
from narrator.retrieval.stamps import stamp
from narrator.retrieval.vectors import Shelf
from narrator.settings import Settings


@dataclass(frozen=True)
class Holding:
    page: Shelf
    added: tuple[Shelf, ...]


class Holdings:
    def __init__(self, settings: Settings, texts: AddedTexts) -> None:
        self._settings, self._texts = settings, texts
        self._held: dict[str, tuple[list[Hashable], Holding]] = {}

    def of(self, slug: str) -> Holding:
        path = self._path(slug)
        # Taken before the reading, so that an edit in between is seen next time.
        stamps = [stamp(each) for each in (path, *self._texts.copies(slug).values())]
        if (held := self._held.get(slug)) is None or held[0] != stamps:
            self._held[slug] = held = stamps, self._shelve(read_page(path))
        return held[1]

    def page(self, slug: str) -> RulesPage:
        return read_page(self._path(slug))

    def _path(self, slug: str) -> Path:
        if path := find_page(slug, self._settings.own_games):
            return path
        hint = did_you_mean(str(slug), find_pages(self._settings.own_games)) or "'narrator games' lists them."
        raise NarratorError(f"There is no game called {slug!r}; {hint}")

    def _shelve(self, page: RulesPage) -> Holding:
        texts = self._texts.of(page.slug)
        added = tuple(shelves.added_shelf(page, name, text) for name, text in texts.items())
        return Holding(shelves.page_shelf(page), added)
