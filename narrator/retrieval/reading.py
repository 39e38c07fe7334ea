"""Finding the user's files, and getting the text out of them."""

from collections.abc import Iterable
from pathlib import Path

from narrator.core import listed
from narrator.errors import NarratorError
from narrator.library.files import FileMistake, as_seen, read_bytes, read_text
from narrator.library.folders import files_in

PLAIN = (".txt", ".md", ".markdown")
_WEB_PAGES = (".html", ".htm")
CONVERTED = (".pdf", ".docx", ".odt", ".rtf", ".epub", *_WEB_PAGES)
SUFFIXES = PLAIN + CONVERTED
MAX_TEXT_BYTES = 2_000_000
MAX_HTML_BYTES = 10_000_000
MAX_UPLOAD_BYTES = 50_000_000
MAX_FILES = 1_000


def gather(paths: Iterable[Path]) -> list[Path]:
    """The files named, and those in the folders named."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise NarratorError(f"There is no file or folder at {path}.")
        for file in files_in(path, patterns=["**/*"]) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
            if len(found) > MAX_FILES:
                raise NarratorError(f"That is more than {MAX_FILES:,} files. Add a smaller folder.")
    if not found:
        raise NarratorError("There are no files there.")
    return sorted(found.values())


def read_document(path: Path, suffix: str) -> str:
    """The text of a file of the kind that `suffix` names. The lines of a plain one keep their numbers."""
    text = _read(path, suffix.lower())
    if "\0" in text:
        raise FileMistake(path, None, "this is not plain text", "save the file as UTF-8 text")
    text = as_seen(text)
    if suffix.lower() in CONVERTED and len(text.encode()) > MAX_TEXT_BYTES:
        raise FileMistake(path, None, f"it holds more than {MAX_TEXT_BYTES:,} bytes of text", "split it up")
    return text


def _read(path: Path, suffix: str) -> str:
    if suffix in PLAIN:
        return read_text(path, MAX_TEXT_BYTES)
    if suffix not in CONVERTED:
        raise FileMistake(path, None, f"only {listed(SUFFIXES)} files can be added", "save it as one of those")
    from narrator.retrieval.converting import read_html, read_office_file
    from narrator.retrieval.pdf import read_pdf

    if suffix in _WEB_PAGES:
        return read_html(path, read_text(path, MAX_HTML_BYTES))
    data = read_bytes(path, MAX_UPLOAD_BYTES)
    return read_pdf(path, data, MAX_TEXT_BYTES) if suffix == ".pdf" else read_office_file(path, data)
