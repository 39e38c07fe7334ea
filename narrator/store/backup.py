"""Everything that cannot be made again, as one zip file: the games, added texts, own games, shelf and settings."""

import json
import lzma
import shutil
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from narrator.core import listed
from narrator.errors import NarratorError
from narrator.store import sqlite
from narrator.store.database import Unreachable, revisions
from narrator.store.files import replacing
from narrator.store.mending import mend
from narrator.store.rows import Rows, game_ids, read_rows, write_rows
from narrator.store.salvage import Copy, readable_copy
from narrator.store.shelf import FOLDER as _SHELF
from narrator.store.store import Store, require_room

SETTINGS = "settings.json"
MOST_FILES = 100_000
LARGEST_FILES = 512 * 2**20
"""Of all but the saves together."""
MOST_NAMED = 10

_LABEL, _FORMAT = "narrator-backup.json", 1
_TEXTS, _OWN_GAMES = "texts", "games"
_UNREADABLE = (
    *(BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError),
    *(ValueError, LookupError, TypeError, Unreachable),
)
_BOOKKEEPING = {"revision", "rewritten", "pending"}

Clashes = Literal["refuse", "replace", "keep"]
"""What a restore does with a game or a file that is there already, and differs from the backup's."""


@dataclass(frozen=True)
class Contents:
    games: int
    texts: int
    game_files: int
    shelf: int
    settings: bool
    damage: list[str]


@dataclass
class Restored:
    """Games by their ids, and files by their paths in the data folder."""

    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    set_aside: Path | None = None
    """Where a damaged database was moved to."""

    def takes(self, name: str, clashes: Clashes, *, there: bool, same: bool) -> bool:
        """Note what becomes of this one, and say whether it is to be written."""
        fate = self.same if same else self.added if not there else self.kept if clashes == "keep" else self.replaced
        fate.append(name)
        return fate is self.added or fate is self.replaced


def back_up(data_dir: Path, url: str | None, target: Path, *, salvage: bool = False) -> Contents:
    """The file is read back, as a restore would read it, before it is given its name."""
    files = _files_of(data_dir)
    with readable_copy(data_dir, url) as copy:
        if (damage := copy.damage()) and not salvage:
            raise NarratorError(
                f"The saves are damaged, so no backup was made. {' '.join(damage[:MOST_NAMED])} "
                "Give --salvage to back up all that can be read."
            )
        if not copy.games and not files:
            raise NarratorError(f"There is nothing to back up in {'the database or ' * bool(url)}{data_dir}.")
        with replacing(target, private=True) as draft:
            with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.writestr(_LABEL, json.dumps({"format": _FORMAT, "revision": revisions()[0]}))
                archive.write(copy.folder / sqlite.FILE, sqlite.FILE)
                for name, content in files.items():
                    archive.writestr(name, content)
            with _opened(draft) as (written, written_files):
                if (written.games, written_files) != (copy.games, files):
                    raise NarratorError("The backup did not read back as it was written, so it was not kept.")
    held = Counter(PurePath(name).parts[0] for name in files)
    return Contents(len(copy.games), held[_TEXTS], held[_OWN_GAMES], held[_SHELF], SETTINGS in files, damage)


def restore(source: Path, data_dir: Path, url: str | None, clashes: Clashes = "refuse") -> Restored:
    """Whatever the backup does not hold is left alone. The games come back all together or not at all."""
    with _opened(source) as (backup, files):
        done = Restored(set_aside=None if url else _set_aside_if_damaged(data_dir, clashes))
        here = _files_of(data_dir)
        with closing(Store(data_dir, url)) as store:
            with store.database.transaction(writing=True):
                _restore_games(backup, store, clashes, done)
                wanted = [
                    name
                    for name, content in files.items()
                    if done.takes(name, clashes, there=name in here, same=here.get(name) == content)
                ]
                if done.replaced and clashes == "refuse":
                    raise NarratorError(
                        "Nothing was restored, as these are here already and differ from the backup: "
                        f"{some_of(done.replaced)}. Give --force to replace them, or --keep to restore only the rest."
                    )
                for name in wanted:
                    (data_dir / name).parent.mkdir(parents=True, exist_ok=True)
                    with replacing(data_dir / name, private=name == SETTINGS) as draft:
                        draft.write_bytes(files[name])
            if done.set_aside:
                with suppress(Unreachable), readable_copy(done.set_aside) as rest:
                    _restore_games(rest, store, "keep", Restored())
            if done.replaced:
                store.scrub()
    return done


def some_of(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], *([f"{more:,} more"] if more > 0 else [])])


def _restore_games(copy: Copy, store: Store, clashes: Clashes, done: Restored) -> None:
    with (
        closing(Store(copy.folder)) as source,
        source.database.transaction(writing=False) as reading,
        store.database.transaction(writing=True) as db,
    ):
        for table_id in game_ids(reading):
            with store.holding(table_id) as revision:
                rows, there = read_rows(reading, table_id), revision is not None
                same = there and _is_the_same(read_rows(db, table_id), rows)
                if not done.takes(table_id, clashes, there=there, same=same):
                    continue
                if revision is None:
                    require_room(db)
                else:  # A server that has the game open must read all of it again.
                    heading = rows["tables"][0]
                    heading["revision"] = heading["rewritten"] = max(revision, heading["revision"]) + 1
                write_rows(db, table_id, rows)
        store.database.announce()


def _is_the_same(here: Rows, backed_up: Rows) -> bool:
    return _story_of(here) == _story_of(backed_up) and not mend(here)


def _story_of(rows: Rows) -> Rows:
    return {name: [{key: row[key] for key in row.keys() - _BOOKKEEPING} for row in each] for name, each in rows.items()}


def _set_aside_if_damaged(data_dir: Path, clashes: Clashes) -> Path | None:
    path = data_dir / sqlite.FILE
    if not path.exists() or sqlite.is_sound(path):
        return None
    if clashes != "replace":
        raise NarratorError(
            f"Nothing was restored, as {path} is damaged. Give --force to move it to a folder of its own and start "
            "from the backup. Its readable games that the backup lacks are then carried over."
        )
    folder = data_dir / time.strftime("damaged-%Y%m%d-%H%M%S")
    sqlite.move(path, folder)
    return folder


def _files_of(data_dir: Path) -> dict[str, bytes]:
    paths = [data_dir / SETTINGS, *sorted((data_dir / _TEXTS).rglob("*")), *sorted((data_dir / _OWN_GAMES).glob("*"))]
    paths += sorted((data_dir / _SHELF).glob("*"))
    named = {path.relative_to(data_dir).as_posix(): path for path in paths}
    return {name: path.read_bytes() for name, path in named.items() if _belongs(name) and path.is_file()}


def _belongs(name: str) -> bool:
    """No key, no hidden file, no path that leads elsewhere, and no Python, which a restore would get run."""
    path = PurePath(name)
    direct = path.parts == tuple(name.split("/")) and not any(part.startswith(".") for part in path.parts)
    text = direct and path.parts[0] == _TEXTS and bool(path.suffix)
    rulebook = direct and path.parent == PurePath(_OWN_GAMES) and path.suffix in {".yaml", ".yml", ".md"}
    shelved = direct and path.parent == PurePath(_SHELF) and path.suffix == ".json"
    return name == SETTINGS or text or rulebook or shelved


@contextmanager
def _opened(source: Path) -> Iterator[tuple[Copy, dict[str, bytes]]]:
    """Its games and its files, all checked."""
    damaged = NarratorError(
        f"{source} is damaged, or is not a Narrator backup. One game's exported save is for `narrator import`."
    )
    with TemporaryDirectory(prefix="narrator-restore-") as name, source.open("rb") as file, ExitStack() as stack:
        try:
            with ZipFile(file) as archive:
                _require_room_for(archive, Path(name))
                label = json.loads(archive.read(_LABEL))
                if label["format"] != _FORMAT or label["revision"] not in revisions():
                    raise NarratorError(f"{source} was made by a newer Narrator. Upgrade to restore it.")
                if not all(map(_belongs, names := sorted({*archive.namelist()} - {_LABEL, sqlite.FILE}))):
                    raise damaged
                files = {each: archive.read(each) for each in names}
                archive.extract(sqlite.FILE, name)
            copy = stack.enter_context(readable_copy(Path(name)))
        except _UNREADABLE as error:
            raise damaged from error
        if copy.damage():
            raise damaged
        yield copy, files


def _require_room_for(archive: ZipFile, scratch: Path) -> None:
    sizes = {each.filename: each.file_size for each in archive.infolist()}
    needed = 3 * sizes.pop(sqlite.FILE)  # Unpacked, copied, and the copy's write-ahead log.
    if len(sizes) > MOST_FILES or sum(sizes.values()) > LARGEST_FILES:
        raise NarratorError(f"A backup may hold {MOST_FILES:,} files, of {LARGEST_FILES >> 20} MB in all.")
    if needed > shutil.disk_usage(scratch).free:
        raise NarratorError(f"Checking the backup needs {needed >> 20:,} MB of room in {scratch.parent}.")
