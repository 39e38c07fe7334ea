"""Arrays that are slow to work out and the same every time, kept in the user's cache folder.

Nothing that a player wrote belongs here, for a strike would not reach it.
"""

import hashlib
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_cache_path

from narrator.retrieval.embedder import Vectors

EDITIONS_KEPT = 4

log = logging.getLogger(__name__)


def precomputed(name: str, key: object, compute: Callable[[], Sequence[Vectors]]) -> Sequence[Vectors]:
    """What `compute` gives. The `repr` of `key` must change with anything that it depends on."""
    path = (
        user_cache_path("narrator", appauthor=False) / name / f"{hashlib.sha256(ascii(key).encode()).hexdigest()}.npz"
    )
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as kept:
            return list(kept.values())
    except (OSError, ValueError, EOFError, BadZipFile):  # It is not there yet, or it fails its checksums.
        arrays = compute()
    try:
        _keep(arrays, path)
    except OSError as error:
        log.warning("Nothing can be cached in %s, so each start is slower: %s.", path.parent, error.strerror)
    return arrays


def _keep(arrays: Sequence[Vectors], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        np.savez(draft := Path(folder, path.name), *arrays)
        draft.replace(path)
    for old in sorted(path.parent.glob("*.npz"), key=lambda each: each.stat().st_mtime_ns)[:-EDITIONS_KEPT]:
        old.unlink(missing_ok=True)
