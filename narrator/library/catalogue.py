"""Every game in the library, loaded only when it is asked for."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.core import Game
from narrator.core.fields import tidy
from narrator.errors import NarratorError
from narrator.library.blame import blame
from narrator.library.files import FileMistake, did_you_mean, read_text, read_yaml
from narrator.library.own import find_rules, game_in, load_module, module_name, rules_beside
from narrator.library.pages import RulesPage, find_pages, read_page

if TYPE_CHECKING:
    from narrator.library.borrowed import Borrowed

_BUNDLED_PAGES = Path(str(files("narrator.rules_corpus")))
_BUNDLED_RULES = Path(str(files("narrator.games")))


class Catalogue:
    """A designer's game is a page with its rules beside it. Either half alone is listed, to say what it lacks."""

    def __init__(self, games_dir: Path | None = None) -> None:
        self._survey(games_dir)
        self._yaml = cache(read_yaml)
        self._read: dict[str, RulesPage] = {}
        self._loaded: dict[str, type[Game]] = {}

    def page(self, slug: str) -> RulesPage:
        return self._read.get(slug) or self._read.setdefault(slug, self._read_page(slug))

    def rules(self, slug: str) -> type[Game]:
        return self._loaded.get(slug) or self._loaded.setdefault(slug, self._load_rules(slug))

    def reread(self, games_dir: Path | None, slug: str) -> None:
        """One game has been written or edited. The others stay loaded."""
        self._survey(games_dir)
        self._yaml.cache_clear()
        self._read.pop(slug, None)
        self._loaded.pop(slug, None)

    @property
    def slugs(self) -> list[str]:
        """Those of the games, broken ones included. Tools are left out."""
        return [slug for slug in self._every_slug if not self._is_a_tool(slug)]

    @property
    def own_slugs(self) -> list[str]:
        """Those in the designer's folder."""
        return sorted(self._own)

    def playable(self) -> tuple[list[RulesPage], list[str]]:
        """The pages of the games that can be played, by title, and what is wrong with any others."""
        pages, problems = self._working(self._every_slug)
        return [page for page in pages if not page.tool], problems

    def tools(self) -> list[RulesPage]:
        """The pages of the tools that can be opened, by title. `playable` says what is wrong with any others."""
        return self._working(filter(self._is_a_tool, self._every_slug))[0]

    def page_path(self, slug: str) -> Path:
        if slug in self._pageless:
            raise self._pageless[slug]
        if slug not in self._pages:
            hint = did_you_mean(slug, self._every_slug) or "`narrator games` lists them, and --games-dir adds your own."
            raise NarratorError(f"There is no game called “{tidy(slug[:80])}”; {hint}")
        return self._pages[slug]

    def rulebook_path(self, slug: str) -> Path | None:
        """The game's rulebook, unless it is written in Python."""
        path = self._own_rules(slug) or _BUNDLED_RULES / f"{slug}.yaml"
        return path if path.suffix.lower() != ".py" and path.is_file() else None

    def _survey(self, games_dir: Path | None) -> None:
        pages = find_pages(games_dir)
        own = {slug: rules_beside(path) for slug, path in pages.items() if path.parent != _BUNDLED_PAGES}
        paired = {path for paths in own.values() for path in paths}
        pageless: dict[str, FileMistake] = {}
        for slug, (path, line) in find_rules(games_dir).items() if games_dir else ():
            if path not in paired and not own.get(slug):
                own[slug] = [path]
                if slug not in pages:
                    fix = f"put {slug}.md beside it, beginning with front matter between two '---' lines"
                    pageless[slug] = FileMistake(path, line, "this game has no rules page", fix)
        self._pages, self._own, self._pageless = pages, own, pageless

    @property
    def _every_slug(self) -> list[str]:
        return sorted({*self._pages, *self._own})

    def _is_a_tool(self, slug: str) -> bool:
        try:
            return self.page(slug).tool
        except NarratorError:
            return False  # Listed as a game, so that opening it tells the designer what is wrong.

    def _working(self, slugs: Iterable[str]) -> tuple[list[RulesPage], list[str]]:
        pages, problems = [], []
        for slug in slugs:
            try:
                self.rules(slug)
                pages.append(self.page(slug))
            except NarratorError as problem:
                problems.append(str(problem))
        return sorted(pages, key=lambda page: page.title.casefold()), problems

    def _read_page(self, slug: str) -> RulesPage:
        page = read_page(self.page_path(slug))
        return borrowed.voiced(page) if (borrowed := self._borrowed(slug)) else page

    def _load_rules(self, slug: str) -> type[Game]:
        page_path = self.page_path(slug)
        if borrowed := self._borrowed(slug):
            return self._with_texts(borrowed.rules(self.page(slug), page_path))
        if path := self.rulebook_path(slug):
            from narrator.library.rulebooks import bundled_game, game_from

            return self._with_texts(game_from(self._yaml(path), slug)) if self._own.get(slug) else bundled_game(path)
        if path := self._own_rules(slug):
            return load_module(path, slug)
        if not (_BUNDLED_PAGES / f"{slug}.md").is_file():
            fix = f"put {module_name(slug)}.py or {slug}.yaml beside it"
            raise FileMistake(page_path, 1, "this page has no rules to enforce it", fix)
        try:
            module = import_module(f"narrator.games.{module_name(slug)}")
        except Exception as error:
            raise blame(error, page_path) from error
        return game_in(module, slug)

    def _with_texts(self, rules: type[Game]) -> type[Game]:
        rules.own_texts = read_text(self._own[rules.slug][0]), read_text(self.page_path(rules.slug))
        return rules

    def _own_rules(self, slug: str) -> Path | None:
        paths = self._own.get(slug, [])
        if len(paths) > 1:
            raise FileMistake(paths[1], 1, f"{paths[0].name} is this game's rules too", "rename or remove one")
        return paths[0] if paths else None

    def _borrowed(self, slug: str) -> "Borrowed | None":
        if not self._own.get(slug) or (path := self.rulebook_path(slug)) is None:
            return None
        if not isinstance((file := self._yaml(path)).data, dict) or "mechanics" not in file.data:
            return None
        from narrator.library.borrowed import Borrowed

        return Borrowed.read(file)
