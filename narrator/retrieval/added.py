"""The user's own texts. The copies kept here are the truth; the index is made from them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ConfigDict

from narrator.errors import NarratorError
from narrator.library.files import read_text
from narrator.retrieval.reading import MAX_TEXT_BYTES, SUFFIXES

MAX_NAME_BYTES = 200

Kept = Literal["added", "replaced", "unchanged"]

# What some system or other will not have in a file's name, or a terminal would obey.
_UNFIT = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*\ud800-\udfff]')
_FROM_PDF = re.compile(r"(?<=\.pdf)\.txt$", re.IGNORECASE)


class AddedText(BaseModel):
    """One game's share of a text."""

    model_config = ConfigDict(frozen=True)

    name: str
    game: str
    words: int


class AddedTexts:
    """A folder for each game, holding its share of each text under the text's name. A PDF's is in NAME.pdf.txt."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def of(self, game: str) -> dict[str, str]:
        """A game's texts by name."""
        # A share may be a little longer than its file, for the gaps between its stretches.
        return {name: read_text(path, 2 * MAX_TEXT_BYTES) for name, path in self.copies(game).items()}

    def copies(self, game: str) -> dict[str, Path]:
        """Where each of them is kept."""
        paths = sorted(path for path in (self._folder / game).glob("*") if path.suffix.lower() in SUFFIXES)
        return {_FROM_PDF.sub("", path.name): path for path in paths}

    def listed(self) -> list[AddedText]:
        games = sorted(path.name for path in self._folder.glob("*/"))
        return [
            AddedText(name=name, game=game, words=len(text.split()))
            for game in games
            for name, text in self.of(game).items()
        ]

    def keep(self, game: str, name: str, text: str) -> Kept:
        with self._changing():
            kept = self.of(game)
            same = [other for other, its_text in kept.items() if its_text.split() == text.split()]
            if kept.get(name) == text or (same and name not in kept):
                return "unchanged"
            copy = self._folder / game / (f"{name}.txt" if name.lower().endswith(".pdf") else name)
            copy.parent.mkdir(exist_ok=True)
            # Renamed into place, so that a running server never reads half a file.
            draft = copy.with_name("draft")
            draft.write_text(text, encoding="utf-8", newline="\n")
            draft.replace(copy)
        return "replaced" if name in kept else "added"

    def discard(self, text: AddedText) -> None:
        with self._changing():
            if copy := self.copies(text.game).get(text.name):
                copy.unlink()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder.with_suffix(".lock")):
                yield
        except OSError as error:
            raise NarratorError(f"Your texts in {self._folder} cannot be changed: {error.strerror}.") from error


def fit_name(given: str) -> str:
    """The name that a text is kept and quoted under: the last part of `given`, made safe as a file's name."""
    name = _FROM_PDF.sub("", _UNFIT.sub("_", re.split(r"[/\\]", given)[-1]).strip(". "))
    suffix = Path(name).suffix[:20]
    return name.removesuffix(suffix).encode()[:MAX_NAME_BYTES].decode(errors="ignore") + suffix
