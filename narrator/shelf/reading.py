"""From a file to a pack. Its kind is found from its content."""

import gzip
import re
import zlib
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from pydantic import ValidationError

from narrator.core.fields import tidy
from narrator.errors import NarratorError
from narrator.library.files import FileMistake, as_seen, decoded
from narrator.shelf.formats import cards, datasworn, foundry, lorebooks, markdown, separated
from narrator.shelf.formats.common import LARGEST_JSON, Source, parsed
from narrator.shelf.pack import LONGEST_NAME, Pack

LARGEST_FILE = 50_000_000
LARGEST_TEXT, MOST_LINES = 1_000_000, 20_000
"""Of Markdown or CSV."""
MOST_NOTES = 10
UNKNOWN = "it is not a character card, a lorebook or a roll table that Narrator can read"

_FENCED = re.compile(r"```\w*\n(.*)\n```", re.DOTALL)
"""As it is copied from a chat."""
_JSON = re.compile(r'\s*(?:\{|\[\s*[\[\]{"](?!\w[^\n"]*\]\]))')


@dataclass(frozen=True, slots=True)
class Read:
    pack: Pack
    notes: list[str]
    """What was left out or guessed."""


def read(path: Path, data: bytes) -> Read:
    """`path` is only what the file is called."""
    source = Source(tidy(Path(path.name.removesuffix(".gz")).stem)[:LONGEST_NAME] or "Untitled")
    try:
        if len(data) > LARGEST_FILE:
            raise NarratorError(f"it is larger than {LARGEST_FILE // 10**6} MB")
        pack = _pack(_unpacked(data), path, source)
        if not (pack.character or pack.lore or pack.tables):
            raise NarratorError("it has no character, no lore and no table in it")
    except FileMistake:
        raise
    except NarratorError as problem:
        raise FileMistake(path, None, str(problem)) from problem
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:200]
        problem_with = re.sub(r"^Value error, | or instance of \w+", "", first["msg"])
        raise FileMistake(path, None, f"{place}: {problem_with}" if place else problem_with) from error
    return Read(pack, source.notes[:MOST_NOTES])


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as file:
            data = file.read(LARGEST_JSON + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise NarratorError("the archive is damaged") from error
    if len(data) > LARGEST_JSON:
        raise NarratorError(f"it unpacks to more than {LARGEST_JSON // 10**6} MB")
    return data


def _pack(data: bytes, path: Path, source: Source) -> Pack:
    if data.startswith(b"\x89PNG"):
        return cards.read_png(data, source)
    if data.startswith(b"PK\x03\x04") or is_zipfile(BytesIO(data)):  # RisuAI puts a JPEG before the archive.
        return cards.read_charx(data, source)
    if data.startswith((b"%PDF", b"\xff\xd8\xff", b"RIFF", b"GIF8")):
        raise NarratorError(f"{UNKNOWN}. A card's picture is a PNG, and `narrator corpus add` takes rules and PDFs")
    text = decoded(data, path)
    text = fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text
    if _JSON.match(text):
        return _from_json(_documents(text), source)
    if len(text) > LARGEST_TEXT or text.count("\n") > MOST_LINES:
        raise NarratorError(f"Markdown or CSV may have {LARGEST_TEXT:,} characters and {MOST_LINES:,} lines")
    text = as_seen(text)
    return markdown.read(text, source) if markdown.is_one(text) else separated.read(text, source)


def _documents(text: str) -> Any:
    """A compendium of Foundry's, before version 11, has a document on each line."""
    lines = text.strip().split("\n")
    if len(lines) > 1 and all(line.startswith("{") and line.endswith("}") for line in lines):
        return parsed(f"[{','.join(lines)}]")
    return parsed(text)


def _from_json(data: Any, source: Source) -> Pack:
    if isinstance(data, dict):
        for kind in (datasworn, cards, lorebooks):
            if kind.is_one(data):
                pack: Pack = kind.read(data, source)
                return pack
    documents = data if isinstance(data, list) else [data]
    if tables := [*filter(foundry.is_one, documents)]:
        return foundry.read(tables, source)
    raise NarratorError(UNKNOWN)
