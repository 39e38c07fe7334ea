"""The user's own texts. The copies kept here are the truth; the index is made from them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ConfigDict

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, read_text
from narrator.retrieval.passages import sections_of_text

SUFFIXES = (".md", ".txt")
MAX_TEXT_BYTES = 2_000_000
MAX_FILES = 1_000

Kept = Literal["added", "replaced", "unchanged"]


class AddedFile(BaseModel):
    """What became of one file."""

    model_config = ConfigDict(frozen=True)

    path: Path
    outcome: Kept | Literal["not placed", "skipped"]
    game: str | None = None
    reason: str = ""

    def __str__(self) -> str:
        if self.game is None:
            return f"{self.outcome.capitalize()}: {self.reason}"
        return f"{self.outcome.capitalize()}: {self.path} ({self.game})"


class AddReport(BaseModel):
    """Prints as one line for each file."""

    model_config = ConfigDict(frozen=True)

    files: tuple[AddedFile, ...]

    @property
    def placed(self) -> list[AddedFile]:
        return [file for file in self.files if file.game is not None]

    @property
    def left_out(self) -> list[AddedFile]:
        return [file for file in self.files if file.game is None]

    def __str__(self) -> str:
        return "\n".join(map(str, self.files))


class AddedTexts:
    """A folder for each game, holding each text under its own file name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def of(self, game: str) -> dict[str, str]:
        """A game's texts by file name."""
        paths = sorted(path for path in (self._folder / game).glob("*") if path.suffix.lower() in SUFFIXES)
        return {path.name: read_text(path, MAX_TEXT_BYTES) for path in paths}

    def keep(self, game: str, path: Path) -> Kept:
        text = _read_addition(path)
        copy = self._folder / game / path.name
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder.with_suffix(".lock")):
                kept = self.of(game)
                if kept.get(path.name) == text or (path.name not in kept and text in kept.values()):
                    return "unchanged"
                # Renamed into place, so that a running server never reads half a file.
                draft = copy.with_name("draft")
                draft.write_text(text, encoding="utf-8", newline="\n")
                draft.replace(copy)
        except OSError as error:
            raise NarratorError(f"A copy of {path} cannot be kept in {copy.parent}: {error.strerror}.") from error
        return "replaced" if path.name in kept else "added"


def gather(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the texts in the folders named."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise NarratorError(f"There is no file or folder at {path}.")
        for file in _texts_in(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
            if len(found) > MAX_FILES:
                raise NarratorError(f"That is more than {MAX_FILES:,} files. Add a smaller folder.")
    if not found:
        raise NarratorError("There are no .txt or .md files there.")
    return sorted(found.values())


def _texts_in(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in SUFFIXES and path.is_file() and not hidden:
            yield path


def _read_addition(path: Path) -> str:
    if path.suffix.lower() not in SUFFIXES:
        raise FileMistake(path, None, "only .txt and .md files can be added", "save it as plain text")
    text = read_text(path, MAX_TEXT_BYTES).strip()
    if "\0" in text:
        raise FileMistake(path, None, "this is not plain text", "save the file as UTF-8")
    if not sections_of_text(path, read_text(path, MAX_TEXT_BYTES)):
        raise FileMistake(path, None, "there is no text in it")
    return text
