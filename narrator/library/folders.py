"""Listing a person's folder, whichever system it was filled on."""

from collections.abc import Collection
from pathlib import Path

# Hidden files, macOS's `._` companions among them; Word's locks; what an archive or a file manager leaves behind.
_HIDDEN = (".", "~$")
_LITTER = {"__macosx", "desktop.ini", "thumbs.db", "icon\r"}


def files_in(folder: Path, suffixes: Collection[str] = (), patterns: Collection[str] = ("*",)) -> list[Path]:
    """In order, the files that a person put there. `suffixes` keeps to some kinds, in any letter case."""
    found = (path for pattern in patterns for path in folder.glob(pattern) if is_meant(path.relative_to(folder)))
    return sorted(path for path in found if (not suffixes or path.suffix.lower() in suffixes) and path.is_file())


def is_meant(path: Path) -> bool:
    return not any(part.startswith(_HIDDEN) or part.lower() in _LITTER for part in path.parts)
