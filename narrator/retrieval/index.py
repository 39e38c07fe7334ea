"""Searching the rules pages and the texts added to them."""

import logging
from collections.abc import Collection, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, did_you_mean
from narrator.library.pages import RulesPage, find_pages, read_page
from narrator.retrieval import shelves
from narrator.retrieval.added import AddedText, AddedTexts, fit_name
from narrator.retrieval.adding import Adding
from narrator.retrieval.chroma import open_chroma
from narrator.retrieval.embedder import Embedder, shared_embedder
from narrator.retrieval.holdings import Holdings
from narrator.retrieval.passages import Passage
from narrator.retrieval.ranking import best_games, best_passages
from narrator.retrieval.reading import gather
from narrator.retrieval.report import AddedFile, AddReport
from narrator.retrieval.sharing import Sharing
from narrator.retrieval.vectors import Shelf, VectorStore
from narrator.settings import Settings

MAX_QUESTION_CHARACTERS = 20_000
BEARS_ON = 0.4
"""The cosine similarity from which a passage counts as being about a moment of play."""

log = logging.getLogger(__name__)


class RulesIndex:
    """Cheap to make and safe to share between threads. A game is indexed when it is first asked about."""

    def __init__(self, settings: Settings, embedder: Embedder | None = None) -> None:
        self._settings = settings
        self._embedder = embedder or shared_embedder()
        self._texts = AddedTexts(settings.data_dir / "texts")
        self._holdings = Holdings(settings, self._texts)
        self._vectors = VectorStore(open_chroma(settings.data_dir / "index", settings.chroma_url), self._embedder)

    def search(
        self, slug: str, question: str, k: int = 3, role: str | None = None, *, added: bool = True
    ) -> list[Passage]:
        """Up to `k` passages that everyone (or `role`) may read, best first. `added=False` keeps to the page."""
        _check_request("question", question, k)
        sources = self._shelves(slug) if added else [shelves.page_shelf(self._holdings.page(slug))]
        hits = self._vectors.nearest(sources, question, role)
        return best_passages(hits, question, self._embedder)[:k]

    def edition(self, slug: str) -> tuple[str, ...]:
        """The same for as long as a search of this game would find the same."""
        return tuple(shelf.edition for shelf in self._shelves(slug))

    def own_background(self, slug: str, moment: str, known: Collection[Passage] = ()) -> list[Passage]:
        """For narration: one public passage of the added texts that is not yet `known`, or none.

        Each text gets its nearest passage in once, so that notes on a setting colour the story from the start. Any
        more must bear on the moment, since every one costs the model time.
        """
        _check_request("moment", moment, 1)
        if not (sources := self._holdings.of(slug).added):
            return []
        drawn_on, told = {each.source for each in known}, {each.on_one_line().text for each in known}
        hits = self._vectors.nearest(sources, moment)
        fitting = (hit for hit in hits if hit.similarity >= BEARS_ON or hit.labels["source"] not in drawn_on)
        # On one line, it cannot pass for another part of the prompt.
        passages = (each.on_one_line() for each in best_passages(fitting, moment, self._embedder))
        return [each for each in passages if each.text not in told][:1]

    def find_games(self, wish: str, k: int = 3) -> list[str]:
        """Slugs, best first. A game whose page is broken is left out."""
        _check_request("wish", wish, k)
        return [*self.rank_games(wish)][:k]

    def rank_games(self, wish: str) -> dict[str, float]:
        """Every slug, best first, with the similarity of that game's nearest text."""
        pages = self._pages()
        blurbs = {page.slug: shelves.blurb(page) for page in pages}
        hits = self._vectors.nearest(shelves.library_shelves(pages), wish)
        nearest = {hit.labels["game"]: hit.similarity for hit in sorted(hits, key=lambda hit: hit.similarity)}
        return {slug: nearest.get(slug, 0) for slug in (*best_games(hits, wish, blurbs, self._embedder), *blurbs)}

    def add(
        self, paths: Iterable[Path | str], game: str | None = None, *, readers: str | None = None, replace: bool = False
    ) -> AddReport:
        """Keep and index texts, or folders of them, for `game`, or else for the games that they are about.

        `readers` is the role, or "everyone", that may read whatever they leave unmarked. A different text of the same
        name gives way only with `replace`.
        """
        files = gather(map(Path, [paths] if isinstance(paths, str | Path) else paths))
        adding = self._adding(game, readers, replace)
        return self._indexed([result for path in files for result in adding.add(path)], adding)

    def add_upload(
        self, name: str, data: bytes, game: str | None = None, *, readers: str | None = None, replace: bool = False
    ) -> AddReport:
        """Add one file from its bytes. The ending of its name tells its kind."""
        adding = self._adding(game, readers, replace)
        with TemporaryDirectory() as folder:
            path = Path(folder, "upload")
            path.write_bytes(data)
            return self._indexed(adding.add(path, uploaded_as=Path(fit_name(name) or "untitled")), adding)

    def texts(self, game: str | None = None) -> list[AddedText]:
        """The added texts, once for each game that has a share of them."""
        listed = [text for text in self._texts.listed() if game in (None, text.game)]
        if game is not None and not listed:
            self._holdings.page(game)
        return sorted(listed, key=lambda text: text.name)

    def remove(self, name: str, game: str | None = None) -> list[AddedText]:
        """Take a text away from one game or from all, and return what went."""
        texts = self.texts(game)
        if not (going := [text for text in texts if text.name == fit_name(name)]):
            hint = did_you_mean(name, {text.name for text in texts}) or "'narrator corpus list' lists them."
            raise NarratorError(f"There is no added text called {name!r}{f' in {game}' if game else ''}; {hint}")
        with self._texts.changing():
            for text in going:
                self._texts.discard(text.game, text.name)
        self._vectors.erase(shelves.added_name(text.game, text.name) for text in going)
        return going

    def _adding(self, game: str | None, readers: str | None, replace: bool) -> Adding:
        pages = self._pages() if game is None else [self._holdings.page(game)]
        return Adding(self._texts, Sharing(pages, self._settings.own_games, self._embedder, game, readers), replace)

    def _indexed(self, files: list[AddedFile], adding: Adding) -> AddReport:
        self._vectors.erase(shelves.added_name(share.game, share.name) for share in adding.outdated)
        report = AddReport(files=tuple(files))
        for slug in {file.game for file in report.placed if file.game}:
            self._vectors.nearest(self._holdings.of(slug).added, slug)  # So that no player waits for the indexing.
        return report

    def _shelves(self, slug: str) -> list[Shelf]:
        holding = self._holdings.of(slug)
        return [holding.page, *holding.added]

    def _pages(self) -> list[RulesPage]:
        pages = []
        for path in find_pages(self._settings.own_games).values():
            try:
                pages.append(read_page(path))
            except FileMistake as mistake:
                log.warning("%s", mistake)
        return pages


def _check_request(kind: str, text: str, k: int) -> None:
    if not isinstance(text, str) or not text.strip():
        raise NarratorError(f"The {kind} is blank. Put it in a few words.")
    if len(text) > MAX_QUESTION_CHARACTERS:
        raise NarratorError(f"The {kind} is longer than {MAX_QUESTION_CHARACTERS:,} characters. Shorten it.")
    if isinstance(k, bool) or not isinstance(k, int) or k < 1:
        raise NarratorError(f"k is the number of results and must be a whole number from 1 up, not {k!r}.")
