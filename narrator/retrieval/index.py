"""Searching the rules pages and the texts added to them."""

import logging
from collections.abc import Iterable
from pathlib import Path

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, did_you_mean
from narrator.library.pages import RulesPage, find_pages, read_page
from narrator.retrieval import shelves
from narrator.retrieval.added import AddedFile, AddedTexts, AddReport, gather
from narrator.retrieval.embedder import Embed, shared_embedder
from narrator.retrieval.passages import Passage
from narrator.retrieval.vectors import Shelf, VectorStore
from narrator.settings import Settings

MAX_QUESTION_CHARACTERS = 20_000

log = logging.getLogger(__name__)


class RulesIndex:
    """Cheap to make and safe to share between threads. A game is indexed when it is first asked about."""

    def __init__(self, settings: Settings, embed: Embed | None = None) -> None:
        self._games_dir = settings.games_dir
        self._embed = embed or shared_embedder()
        self._texts = AddedTexts(settings.data_dir / "texts")
        self._vectors = VectorStore(settings.data_dir / "index", self._embed)

    def search(
        self, slug: str, question: str, k: int = 3, role: str | None = None, *, added: bool = True
    ) -> list[Passage]:
        """Up to `k` passages that everyone (or `role`) may read, best first. `added=False` keeps to the page."""
        _check_request("question", question, k)
        page = self._page(slug)
        sources = [shelves.page_shelf(page), *(self._added_shelves(page) if added else [])]
        return shelves.best_passages(self._vectors.nearest(sources, question, shelves.readable_by(role)))[:k]

    def find_games(self, wish: str, k: int = 3) -> list[str]:
        """Slugs, best first. A game whose page is broken is left out."""
        _check_request("wish", wish, k)
        pages = []
        for path in find_pages(self._games_dir).values():
            try:
                pages.append(read_page(path))
            except FileMistake as mistake:
                log.warning("%s", mistake)
        ranked = shelves.best_games(self._vectors.nearest([shelves.library_shelf(pages)], wish))
        return [*ranked, *(page.slug for page in pages if page.slug not in ranked)][:k]

    def add(self, paths: Iterable[Path | str], game: str | None = None) -> AddReport:
        """Keep and index texts, or folders of them, for `game`, or else for the game that each file is named after."""
        if game is not None:
            self._page(game)
        files: list[AddedFile] = []
        for path in gather(map(Path, [paths] if isinstance(paths, str | Path) else paths)):
            files.append(self._add_file(path, game, files))
        report = AddReport(files=tuple(files))
        for slug in {file.game for file in report.placed if file.game}:
            page = self._page(slug)
            self._vectors.nearest(self._added_shelves(page), page.title)  # So that no player waits for the indexing.
        return report

    def _add_file(self, path: Path, game: str | None, earlier: list[AddedFile]) -> AddedFile:
        slug = game or path.stem.lower()
        if game is None and slug not in find_pages(self._games_dir):
            return AddedFile(path=path, outcome="not placed", reason=f"{path}: no game has this name; give --game")
        try:
            self._page(slug)
            for other in earlier:
                if other.game == slug and other.path.name == path.name:
                    raise FileMistake(path, None, f"it has the same name as {other.path}", "rename one of them")
            return AddedFile(path=path, outcome=self._texts.keep(slug, path), game=slug)
        except FileMistake as mistake:
            return AddedFile(path=path, outcome="skipped", reason=str(mistake))

    def _page(self, slug: str) -> RulesPage:
        paths = find_pages(self._games_dir)
        if slug not in paths:
            hint = did_you_mean(str(slug), paths) or "'narrator games' lists them."
            raise NarratorError(f"There is no game called {slug!r}; {hint}")
        return read_page(paths[slug])

    def _added_shelves(self, page: RulesPage) -> list[Shelf]:
        return [shelves.added_shelf(page, name, text, self._embed) for name, text in self._texts.of(page.slug).items()]


def _check_request(kind: str, text: str, k: int) -> None:
    if not isinstance(text, str) or not text.strip():
        raise NarratorError(f"The {kind} is blank. Put it in a few words.")
    if len(text) > MAX_QUESTION_CHARACTERS:
        raise NarratorError(f"The {kind} is longer than {MAX_QUESTION_CHARACTERS:,} characters. Shorten it.")
    if isinstance(k, bool) or not isinstance(k, int) or k < 1:
        raise NarratorError(f"k is the number of results and must be a whole number from 1 up, not {k!r}.")
