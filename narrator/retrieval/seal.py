"""Checksums of a Chroma folder. Chroma has none, and answers from a damaged file with nothing, or with nonsense."""

import zlib
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path

from narrator.retrieval.stamps import stamp

_SEAL = "checksums"


def seal(folder: Path) -> None:
    (folder / _SEAL).write_bytes(_checksums(folder))


def is_as_sealed(folder: Path) -> bool:
    return (folder / _SEAL).is_file() and (folder / _SEAL).read_bytes() == _checksums(folder)


def _checksums(folder: Path) -> bytes:
    paths = sorted([*folder.glob("*.sqlite3"), *folder.glob("*/[!.]*")])
    return "".join(f"{_checksum(path, stamp(path)):08x} {path.name}\n" for path in paths).encode()


@lru_cache(maxsize=8192)
def _checksum(path: Path, _: Hashable) -> int:
    return zlib.crc32(path.read_bytes())
