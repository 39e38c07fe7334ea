"""Every game on the shelf, loaded only when it is asked for."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from narrator.core import Game
from narrator.errors import NarratorError
from narrator.library.files import did_you_mean
from narrator.library.pages import RulesPage, find_pages, read_page


class Catalogue:
    def __init__(self, games_dir: Path | None = None) -> None:
        self._paths = find_pages(games_dir)
        self.page = cache(self._read_page)
        self.rules = cache(self._load_rules)

    @property
    def slugs(self) -> list[str]:
        return list(self._paths)

    def shelf(self) -> tuple[list[RulesPage], list[str]]:
        """The pages of the games that can be played, by title, and what is wrong with any others."""
        pages, problems = [], []
        for slug in self.slugs:
            try:
                self.rules(slug)
                pages.append(self.page(slug))
            except NarratorError as problem:
                problems.append(str(problem))
        return sorted(pages, key=lambda page: page.title.casefold()), problems

    def _path(self, slug: str) -> Path:
        if slug not in self._paths:
            hint = did_you_mean(slug, self.slugs) or "`narrator games` lists them."
            raise NarratorError(f"There is no game called “{slug[:80]}”; {hint}")
        return self._paths[slug]

    def _read_page(self, slug: str) -> RulesPage:
        return read_page(self._path(slug))

    def _load_rules(self, slug: str) -> type[Game]:
        self._path(slug)
        try:
            module = import_module(f"narrator.games.{module_name(slug)}")
        except Exception as error:
            raise NarratorError(f"{slug} cannot be loaded: {error!r}") from error
        return _game_in(module, slug)


def module_name(slug: str) -> str:
    """A slug as Python can spell it: `21-pacts` is `pacts`."""
    return re.sub(r"^\d+-", "", slug).replace("-", "_")


def _game_in(module: ModuleType, slug: str) -> type[Game]:
    for member in vars(module).values():
        if isinstance(member, type) and issubclass(member, Game) and getattr(member, "slug", None) == slug:
            return member
    raise NarratorError(f'{module.__file__}: no subclass of Game here has slug = "{slug}".')
