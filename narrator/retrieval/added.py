"""The user's own texts. The copies kept here are the truth; the index is made from them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ConfigDict, ValidationError

from narrator.errors import NarratorError
from narrator.library.files import read_text
from narrator.library.folders import files_in
from narrator.retrieval.passages import count_words
from narrator.retrieval.reading import CONVERTED, MAX_TEXT_BYTES, PLAIN

MAX_NAME_BYTES = 200

Kept = Literal["added", "replaced", "unchanged"]

# What some system or other will not have in a file's name, or a terminal would obey.
_UNFIT = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*\ud800-\udfff]')
_CONVERTED = re.compile(f"(?:{'|'.join(f'(?<={re.escape(each)})' for each in CONVERTED)})[.]txt$", re.IGNORECASE)


class AddedText(BaseModel):
    """One game's share of a text."""

    model_config = ConfigDict(frozen=True)

    name: str
    game: str
    words: int


class Origin(BaseModel):
    """Digests of the path that a share was added from, which an upload lacks, and of the whole text at the time."""

    file: str | None = None
    text: str | None = None


@dataclass(frozen=True)
class Share:
    game: str
    name: str
    copy: Path
    origin: Origin

    @property
    def text(self) -> str:
        return _read(self.copy)


class AddedTexts:
    """A folder for each game, holding its share of each text under the text's name. A PDF's is NAME.pdf.txt."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def of(self, game: str) -> dict[str, str]:
        """A game's texts by name."""
        return {name: _read(path) for name, path in self.copies(game).items()}

    def copies(self, game: str) -> dict[str, Path]:
        """Where each of them is kept."""
        paths = files_in(self._folder / game, PLAIN)
        return {_name_of(path): path for path in paths}

    def listed(self) -> list[AddedText]:
        return [
            AddedText(name=name, game=game, words=count_words(text))
            for game in sorted(path.name for path in self._folder.glob("[!.]*/"))
            for name, text in self.of(game).items()
        ]

    def shares_named(self, name: str) -> list["Share"]:
        """In every game. Letter case does not count, as on Windows and macOS."""
        alike = (copy for copy in self._folder.glob("[!.]*/*") if _name_of(copy).casefold() == name.casefold())
        return [Share(copy.parent.name, _name_of(copy), copy, _origin_of(copy)) for copy in sorted(alike)]

    def keep(self, game: str, name: str, text: str, origin: Origin) -> Kept:
        copies = self.copies(game)
        copy = copies.get(name) or next((copies[each] for each in copies if each.casefold() == name.casefold()), None)
        outcome: Kept = "added" if copy is None else "unchanged" if _read(copy) == text else "replaced"
        if copy is None:
            words = text.encode().split()
            if any(other.read_bytes().split() == words for other in copies.values()):
                return "unchanged"
            copy = self._folder / game / (name if Path(name).suffix.lower() in PLAIN else f"{name}.txt")
            copy.parent.mkdir(exist_ok=True)
        if outcome != "unchanged":
            _write(copy, text)
        if outcome != "unchanged" or origin.file:
            _write(_note_beside(copy), origin.model_dump_json())
        return outcome

    def discard(self, game: str, name: str) -> None:
        if copy := self.copies(game).get(name):
            copy.unlink()
            _note_beside(copy).unlink(missing_ok=True)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Hold this to `keep` or `discard`."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder.with_suffix(".lock")):
                yield
        except OSError as error:
            raise NarratorError(f"Your texts in {self._folder} cannot be changed: {error.strerror}.") from error


def fit_name(given: str) -> str:
    """The name that a text is kept and quoted under: the last part of `given`, made safe as a file's name."""
    name = _CONVERTED.sub("", _UNFIT.sub("_", re.split(r"[/\\]", given)[-1]).strip(". "))
    suffix = Path(name).suffix[:20]
    return name.removesuffix(suffix).encode()[:MAX_NAME_BYTES].decode(errors="ignore") + suffix


def _name_of(copy: Path) -> str:
    return _CONVERTED.sub("", copy.name)


def _read(copy: Path) -> str:
    """A share may be longer than its file: UTF-8 takes up to three bytes where an older encoding took one."""
    return read_text(copy, 4 * MAX_TEXT_BYTES)


def _write(path: Path, text: str) -> None:
    """Renamed into place, so that a running server never reads half a file."""
    draft = path.with_name("draft")
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _note_beside(copy: Path) -> Path:
    return copy.with_name(f"{copy.name}.origin")


def _origin_of(copy: Path) -> Origin:
    try:
        return Origin.model_validate_json(_note_beside(copy).read_bytes())
    except (OSError, ValidationError):
        return Origin()
