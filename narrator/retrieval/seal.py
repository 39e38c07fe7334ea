"""Checksums of a Chroma folder. Chroma has none, and answers from a damaged file with nothing, or with nonsense."""

import struct
import zlib
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path

from narrator.retrieval.stamps import stamp

_SEAL = "checksums"
_HEADER = struct.Struct("=i4Q")
"""How hnswlib's header.bin begins: its version, an offset, the room for elements, their count and the size of one."""
_LENGTH_BYTES = 4


def seal(folder: Path) -> None:
    for header in folder.glob("*/header.bin"):
        _blank_spare_room(header, stamp(header))
    (folder / _SEAL).write_bytes(_checksums(folder))


def is_as_sealed(folder: Path) -> bool:
    return (folder / _SEAL).is_file() and (folder / _SEAL).read_bytes() == _checksums(folder)


@lru_cache(maxsize=2048)
def _blank_spare_room(header: Path, _stamp: Hashable) -> None:
    """Chroma saves the room for more vectors as it found it in memory, which may hold a removed text, or a key."""
    *_, count, element_bytes = _HEADER.unpack_from(header.read_bytes())
    for name, used in (("data_level0.bin", count * element_bytes), ("length.bin", count * _LENGTH_BYTES)):
        with header.with_name(name).open("r+b") as file:
            file.seek(used)
            if (spare := file.read()) != bytes(len(spare)):
                file.seek(used)
                file.write(bytes(len(spare)))


def _checksums(folder: Path) -> bytes:
    paths = sorted([*folder.glob("*.sqlite3"), *folder.glob("*/[!.]*")])
    return "".join(f"{_checksum(path, stamp(path)):08x} {path.name}\n" for path in paths).encode()


@lru_cache(maxsize=8192)
def _checksum(path: Path, _: Hashable) -> int:
    return zlib.crc32(path.read_bytes())
