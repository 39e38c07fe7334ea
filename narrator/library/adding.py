"""Putting a new game in the games folder, beside whatever is there."""

import shutil
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from narrator.errors import NarratorError
from narrator.library.catalogue import Catalogue


def free_slug(games_dir: Path, stem: str) -> str:
    """`vault` or, if that is taken, `vault-2` and so on."""
    taken = Catalogue(games_dir if games_dir.is_dir() else None)
    names = {*taken.slugs, *(page.slug for page in taken.tools())}
    numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in numbered if slug not in names and not (games_dir / slug).exists())


def write_folder(folder: Path, texts: Mapping[str, str]) -> None:
    """All of the files or none, in a folder that must be new."""
    try:
        folder.mkdir(parents=True)
        try:
            for name, text in texts.items():
                (folder / name).write_text(text, encoding="utf-8", newline="\n")
        except OSError:
            shutil.rmtree(folder)
            raise
    except OSError as error:
        raise NarratorError(f"The game cannot be written in {folder.parent} ({error.strerror}).") from error
