"""A rulebook and its rules page while they are being written, and the games folder that keeps them."""

import re
import threading
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from narrator.core import Game
from narrator.errors import NarratorError
from narrator.evals.starter import first_texts, slug_for
from narrator.library.borrowed import Borrowed
from narrator.library.catalogue import Catalogue
from narrator.library.files import FileMistake, YamlFile, read_text
from narrator.library.pages import RulesPage, find_page, page_from
from narrator.library.rulebooks import game_from

_keeping = threading.Lock()


class WouldReplace(NarratorError):
    """`stamp` stands for what is there, and keeping over it gives leave."""

    def __init__(self, slug: str, stamp: str) -> None:
        super().__init__(f"Your games folder has a different “{slug}”: another game, or an edit made elsewhere.")
        self.stamp = stamp


@dataclass(frozen=True)
class Draft:
    slug: str
    rules: str
    page: str

    @classmethod
    def started(cls, catalogue: Catalogue, name: str, source: str) -> "Draft":
        slug = slug_for(name)
        page, rules = first_texts(catalogue, name, source)
        return cls(slug, rules, page)

    @property
    def stamp(self) -> str:
        return sha256(repr(self).encode()).hexdigest()

    def read(self) -> tuple[type[Game] | None, list[FileMistake]]:
        """The game, or else the first mistake in each file."""
        page_path, mistakes = Path(f"{self.slug}.md"), []
        try:
            page = page_from(page_path, self.page)
        except FileMistake as mistake:
            page, mistakes = None, [mistake]
        try:
            game = self._compiled(page, page_path)
        except FileMistake as mistake:
            return None, [mistake, *mistakes]
        if game and page and (counts := game.player_counts()) != range(page.fewest, page.most + 1):
            seats = f"{counts[0]}-{counts[-1]}" if len(counts) > 1 else counts[0]
            said = re.search(r"^players *:", self.page, re.MULTILINE)
            line = self.page.count("\n", 0, said.start()) + 1 if said else 1
            problem = f"the page says {page.players} players, but the roles seat {seats}"
            mistakes.append(FileMistake(page_path, line, problem, f"write 'players: {seats}'"))
        return None if mistakes else game, mistakes

    def game(self) -> type[Game]:
        game, mistakes = self.read()
        if game is None:
            raise NarratorError(f"Mend this first. {mistakes[0]}")
        return game

    def _compiled(self, page: RulesPage | None, page_path: Path) -> type[Game] | None:
        file = YamlFile(Path(f"{self.slug}.yaml"), self.rules)
        if not isinstance(file.data, dict) or "mechanics" not in file.data:
            return game_from(file, self.slug)
        borrowed = Borrowed.read(file)
        return borrowed.rules(page, page_path) if page else None


class GamesFolder:
    """As it is on disk at this moment. It need not exist yet."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._existing = path if path.is_dir() else None
        self._catalogue = Catalogue(self._existing)

    @property
    def rulebooks(self) -> list[str]:
        """Their slugs, broken ones included."""
        return [slug for slug in self._catalogue.own_slugs if self._rulebook(slug)]

    def open(self, slug: str) -> Draft:
        if slug not in self.rulebooks:
            raise NarratorError("That rulebook is no longer in your games folder.")
        return self._on_disk(slug)

    def keep(self, draft: Draft, over: str) -> None:
        """`over` is the stamp of what it may replace."""
        slug = draft.slug
        if slug not in self.rulebooks:
            if slug != (tidied := slug_for(slug)):
                raise NarratorError(f"A file name takes small letters, digits and dashes. Try “{tidied}”.")
            if slug in self._catalogue.own_slugs or find_page(slug):
                raise NarratorError(f"There is a game called “{slug}” already. Choose another file name.")
        draft.game()
        with _keeping:
            there = self._on_disk(slug)
            if (there.rules or there.page) and there.stamp not in (over, draft.stamp):
                raise WouldReplace(slug, there.stamp)
            try:
                _write(dict(zip(self._paths(slug), (draft.rules, draft.page), strict=True)))
            except OSError as error:
                raise NarratorError(f"The game cannot be written in {self.path} ({error.strerror}).") from error

    def _on_disk(self, slug: str) -> Draft:
        return Draft(slug, *(read_text(path) if path.exists() else "" for path in self._paths(slug)))

    def _paths(self, slug: str) -> tuple[Path, Path]:
        rules = self._rulebook(slug) or self.path / slug / f"{slug}.yaml"
        return rules, self._own(find_page(slug, self._existing)) or rules.with_suffix(".md")

    def _rulebook(self, slug: str) -> Path | None:
        try:
            return self._own(self._catalogue.rulebook_path(slug))
        except FileMistake:  # It has two files of rules, as the library says.
            return None

    def _own(self, path: Path | None) -> Path | None:
        return path if path and self.path in path.parents[:2] else None


def _write(texts: dict[Path, str]) -> None:
    """All are written aside first, so a full disk spoils none."""
    parts = {path: path.with_name(f".{path.name}.part") for path in map(Path.resolve, texts)}
    for part, text in zip(parts.values(), texts.values(), strict=True):
        part.parent.mkdir(parents=True, exist_ok=True)
        part.write_text(text, encoding="utf-8", newline="\n")
    for path, part in parts.items():
        part.replace(path)
