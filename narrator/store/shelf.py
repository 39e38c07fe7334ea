"""The host's shelf: one JSON file for each pack, in the data folder."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import blake2b
from itertools import count
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from narrator.errors import NarratorError
from narrator.library.files import did_you_mean
from narrator.shelf.pack import LARGEST_PACK, LONGEST_NAME, Label, Pack, names_of
from narrator.store.files import replacing

FOLDER = "shelf"
MOST_PACKS = 2000

log = logging.getLogger(__name__)


class Shelf:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / FOLDER

    def labels(self) -> list[Label]:
        """By name. A damaged file is passed over, and named in the log."""
        labels = []
        for path in self._folder.glob("*.json"):
            try:
                stat = path.stat()
            except FileNotFoundError:
                continue
            labels.append(_label(path, stat.st_ino, stat.st_mtime_ns, stat.st_size))
        return sorted(filter(None, labels), key=lambda label: label.name.casefold())

    def get(self, name: str) -> Pack:
        if not (path := self._path(name)).is_file():
            guess = did_you_mean(name, [label.name.lower() for label in self.labels()])
            raise NarratorError(f"There is nothing called {name} on the shelf{f'; {guess}' if guess else '.'}")
        return _read(path)

    def with_linked_tables(self, pack: Pack) -> Pack:
        """Its tables may call for others that came in files of their own."""
        tables, labels = [*pack.tables], self.labels()
        known = {name for table in tables for name in names_of(table)}
        for table in tables:  # It grows.
            for wanted in map(str.casefold, table.calls_for):
                if wanted not in known and (holder := next((e for e in labels if wanted in e.table_keys), None)):
                    tables += [each for each in self.get(holder.name).tables if wanted in names_of(each)][:1]
                known.add(wanted)
        return pack.but(tables=tables)

    def add(self, pack: Pack, *, replace: bool = False) -> Pack:
        """Gives it as it is kept. Unless it is to replace another of its name, it gets a number after that."""
        if len(pack.as_json().encode()) > LARGEST_PACK:
            raise NarratorError(f"{pack.name} comes to more than {LARGEST_PACK // 10**6} MB. Split it up.")
        with self._changing():
            for number in count(1):
                named = pack if number == 1 else pack.but(name=f"{pack.name[: LONGEST_NAME - 7]} ({number})")
                path, content = self._path(named.name), named.as_json().encode()
                if replace or not path.exists() or path.read_bytes() == content:
                    break
            if not path.exists() and len([*self._folder.glob("*.json")]) >= MOST_PACKS:
                raise NarratorError(f"The shelf holds {MOST_PACKS:,} things. Remove one first.")
            with replacing(path) as draft:
                draft.write_bytes(content)
        return named

    def remove(self, name: str) -> Label:
        """Games that use it have their own copies."""
        label = self.get(name).label()
        self._path(name).unlink(missing_ok=True)
        return label

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".lock"):
                yield
        except OSError as error:
            raise NarratorError(f"{self._folder} cannot be written: {error.strerror}.") from error

    def _path(self, name: str) -> Path:
        folded = " ".join(name.casefold().split())
        digest = blake2b(folded.encode(errors="replace"), digest_size=6).hexdigest()
        return self._folder / f"{'-'.join([*re.findall('[a-z0-9]+', folded[:40]), digest])}.json"


def _read(path: Path) -> Pack:
    try:
        return Pack.model_validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        raise NarratorError(f"{path} is damaged. Delete it, and add its file to the shelf again.") from error


@lru_cache(maxsize=2 * MOST_PACKS)
def _label(path: Path, *stamp: int) -> Label | None:
    try:
        return _read(path).label()
    except NarratorError as problem:
        log.warning("%s", problem)
        return None
