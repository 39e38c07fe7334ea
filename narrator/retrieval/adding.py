"""Sharing a file out among the games, and saying what became of each part."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from textwrap import shorten
from typing import Literal

from pydantic import BaseModel, ConfigDict

from narrator.library.files import FileMistake
from narrator.library.pages import RulesPage
from narrator.retrieval.added import AddedTexts, Kept, fit_name
from narrator.retrieval.embedder import Embed
from narrator.retrieval.orders import orders_in
from narrator.retrieval.passages import sections_of_text
from narrator.retrieval.placing import Placer, Stretch
from narrator.retrieval.reading import read_document
from narrator.retrieval.secrecy import NOBODY, PUBLIC
from narrator.retrieval.shelves import added_parts

_HEADING_LINE = re.compile(r"^ {0,3}#{1,6}\s.*", re.MULTILINE)


class AddedFile(BaseModel):
    """What became of a file, or of those `lines` of it (first and last, from 1) that went one way."""

    model_config = ConfigDict(frozen=True)

    path: Path
    outcome: Kept | Literal["not placed", "skipped"]
    game: str | None = None
    lines: tuple[tuple[int, int], ...] = ()
    reason: str = ""

    def __str__(self) -> str:
        if self.outcome == "skipped":
            return f"Skipped: {self.reason}"
        lines = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in self.lines)
        game = f" ({self.game})" if self.game else ""
        return f"{self.outcome.capitalize()}: {self.path}:{lines}{game}" + (f": {self.reason}" if self.reason else "")


class AddReport(BaseModel):
    """Prints as one line for each game in each file, then one for each part that was left out."""

    model_config = ConfigDict(frozen=True)

    files: tuple[AddedFile, ...]

    @property
    def placed(self) -> list[AddedFile]:
        return [file for file in self.files if file.game is not None]

    @property
    def left_out(self) -> list[AddedFile]:
        return [file for file in self.files if file.game is None]

    def __str__(self) -> str:
        return "\n".join(map(str, [*self.placed, *self.left_out]))


class Document:
    """A text that is read through once, however many stretches it falls into."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._line_ends = [end.start() for end in re.finditer("\n", text)]
        marked = (heading.start() for heading in _HEADING_LINE.finditer(text) if "{" in heading[0])
        self._first_secret = next(marked, len(text))

    def lines(self, stretch: Stretch) -> tuple[int, int]:
        return bisect_left(self._line_ends, stretch.start) + 1, bisect_left(self._line_ends, stretch.end) + 1

    def excerpts(self, stretches: Sequence[Stretch]) -> Iterator[str]:
        """A stretch that may begin under a secret heading takes along the headings passed over, and so stays secret."""
        read = 0
        for stretch in stretches:
            may_be_secret = stretch.start > self._first_secret
            headings = _HEADING_LINE.findall(self.text, read, stretch.start) if may_be_secret else []
            yield "\n".join([*headings, self.text[stretch.start : stretch.end]])
            read = stretch.end


class Adding:
    """One batch of files, all for `game` or else each for the games that it is about."""

    def __init__(
        self, texts: AddedTexts, pages: Callable[[], Sequence[RulesPage]], embed: Embed, game: str | None
    ) -> None:
        self._texts, self._read_pages, self._embed, self._game = texts, pages, embed, game
        self._taken: dict[tuple[str, str], Path] = {}

    def add(self, path: Path, shown: Path) -> list[AddedFile]:
        """Read the file at `path`, and keep and report it as `shown`."""
        name = fit_name(shown.name)
        try:
            text = read_document(path, Path(name).suffix)
            if not sections_of_text(Path(name), text):
                raise FileMistake(path, None, "there is no text in it")
        except FileMistake as mistake:
            return [_skipped(shown, mistake.line, mistake.problem, mistake.fix)]
        shares: dict[str | None, list[Stretch]] = defaultdict(list)
        for stretch in self._place(name, text):
            shares[stretch.game].append(stretch)
        document = Document(text)
        strays = [_stray(shown, document, stretch) for stretch in shares.get(None, [])]
        return [*(self._keep(shown, name, game, document, share) for game, share in shares.items() if game), *strays]

    def _place(self, name: str, text: str) -> list[Stretch]:
        named = Path(name).stem.lower()
        if self._game or any(page.slug == named for page in self._pages):
            return [Stretch(self._game or named, len(text) - len(text.lstrip()), len(text.rstrip()))]
        return self._placer.place(text)

    def _keep(self, shown: Path, name: str, game: str, document: Document, stretches: Sequence[Stretch]) -> AddedFile:
        if (other := self._taken.setdefault((game, name), shown)) != shown:
            return _skipped(shown, None, f"{game} has just been given {other}, of the same name", "rename one of them")
        share = "\n\n".join(document.excerpts(stretches))
        return AddedFile(
            path=shown,
            outcome=self._texts.keep(game, name, share),
            game=game,
            lines=tuple(map(document.lines, stretches)),
            reason="; ".join(self._held_back(game, name, share)),
        )

    def _held_back(self, game: str, name: str, share: str) -> Iterator[str]:
        if orders := orders_in(share):
            yield f"{len(orders)} of its sentences will not be used, as orders to the narrator: {_opening(orders[0])}"
        page = next(page for page in self._pages if page.slug == game)
        readers = [part.roles for part in added_parts(page, name, share, self._embed)]
        if secret := sum(roles not in (PUBLIC, NOBODY) for roles in readers):
            yield f"{secret} of its passages will be shown only to the role whose rules they are"
        if withheld := readers.count(NOBODY):
            yield f"{withheld} of its passages may be secret and will be shown to nobody, unless headed {{for=ROLE}}"

    @cached_property
    def _pages(self) -> Sequence[RulesPage]:
        return self._read_pages()

    @cached_property
    def _placer(self) -> Placer:
        return Placer(self._pages, self._embed)


def _stray(shown: Path, document: Document, stretch: Stretch) -> AddedFile:
    opening = _opening(document.text[stretch.start : stretch.end])
    reason = f"{opening} is not clearly about any game; name its game to add it"
    return AddedFile(path=shown, outcome="not placed", lines=(document.lines(stretch),), reason=reason)


def _skipped(shown: Path, line: int | None, problem: str, fix: str | None) -> AddedFile:
    return AddedFile(path=shown, outcome="skipped", reason=str(FileMistake(shown, line, problem, fix)))


def _opening(text: str) -> str:
    return f"“{shorten(text[:200], 50, placeholder='…')}”"
