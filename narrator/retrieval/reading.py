"""Finding the user's files, and getting the text out of them."""

import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from narrator.core.fields import normalised
from narrator.errors import NarratorError
from narrator.library.files import FileMistake, read_text

SUFFIXES = (".txt", ".md", ".markdown", ".pdf")
MAX_TEXT_BYTES = 2_000_000
MAX_PDF_BYTES = 50_000_000
MAX_PDF_PAGES = 500
MAX_FILES = 1_000
MAX_UPLOAD_BYTES = max(MAX_TEXT_BYTES, MAX_PDF_BYTES)

_BROKEN_WORD = re.compile(r"(?<=[a-z])[-\u00ad]\n(?=[a-z])")
# A terminal's colour codes, all controls but the tab and the line end, and the marks that take up no room.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\u00ad\u200b\u2060\ufeff\ud800-\udfff]")


def gather(paths: Iterable[Path]) -> list[Path]:
    """The files named, and those in the folders named."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise NarratorError(f"There is no file or folder at {path}.")
        for file in _files_in(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
            if len(found) > MAX_FILES:
                raise NarratorError(f"That is more than {MAX_FILES:,} files. Add a smaller folder.")
    if not found:
        raise NarratorError("There are no files there.")
    return sorted(found.values())


def read_document(path: Path, suffix: str) -> str:
    """The text of a file of the kind that `suffix` names. Its lines keep their numbers."""
    if suffix.lower() not in SUFFIXES:
        raise FileMistake(path, None, "only .txt, .md and .pdf files can be added", "save it as one of those")
    text = _read_pdf(path) if suffix.lower() == ".pdf" else read_text(path, MAX_TEXT_BYTES)
    if "\0" in text:
        raise FileMistake(path, None, "this is not plain text", "save the file as UTF-8")
    return normalised(_UNSEEN.sub("", re.sub(r"[\f\v]", " ", text)))


def _files_in(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
            yield path


def _read_pdf(path: Path) -> str:
    pages: list[str] = []
    size = 0
    for page in _pdf_pages(path):
        # NFKC spells out the ligatures that typesetters use.
        pages.append(_BROKEN_WORD.sub("", normalised(_UNSEEN.sub("", page), "NFKC")).strip())
        size += len(pages[-1].encode()) + 1
        if size > MAX_TEXT_BYTES:
            raise FileMistake(path, None, f"it holds more than {MAX_TEXT_BYTES:,} bytes of text", "split it up")
    if not any(pages):
        raise FileMistake(path, None, "this PDF has no text to copy", "if it is a scan, run OCR on it first")
    return "\n".join(pages)


def _pdf_pages(path: Path) -> Iterator[str]:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It remarks on every flaw that it gets past.
    try:
        if path.stat().st_size > MAX_PDF_BYTES:
            raise FileMistake(path, None, f"the file is larger than {MAX_PDF_BYTES:,} bytes", "split it up")
        pages = PdfReader(path).pages
        if len(pages) > MAX_PDF_PAGES:
            raise FileMistake(path, None, f"it has more than {MAX_PDF_PAGES} pages", "split it up")
        for page in pages:
            yield page.extract_text()
    except FileMistake:
        raise
    except (FileNotDecryptedError, DependencyError) as error:
        raise FileMistake(path, None, "this PDF is locked", "save a copy with no password") from error
    except OSError as error:
        raise FileMistake(path, None, f"the file cannot be read ({error.strerror})") from error
    except Exception as error:  # A damaged file can make pypdf raise almost anything.
        raise FileMistake(path, None, "this is not a PDF, or it is damaged", "export it again") from error
