"""Telling that a file is unchanged without reading it."""

import time
from collections.abc import Hashable
from pathlib import Path

CLOCK_TICK_SECONDS = 2
"""The coarsest that file systems keep. Two edits within one tick may leave a file with the same time and size."""


def stamp(path: Path) -> Hashable:
    """Equal to an earlier stamp only if the file has not changed since."""
    try:
        status = path.stat()
    except OSError:
        return object()
    if abs(time.time() - status.st_mtime) < CLOCK_TICK_SECONDS:
        return object()
    return path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
