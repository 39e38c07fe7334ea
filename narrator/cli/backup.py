"""`narrator backup` and `narrator restore`."""

import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from narrator.cli.options import Commands, command, print_json, require_free
from narrator.errors import NarratorError
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    summary = "write every game, added text and setting, and the shelf, to one checked file"
    parser = command(commands, "backup", summary, "narrator backup narrator.zip")
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="where it goes. It holds every secret and link, but no key or model")
    add("--force", action="store_true", help="replace the file if it exists")
    add("--salvage", action="store_true", help="if the saves are damaged, back up all that can be read")
    add("--json", action="store_true", help="print what it holds as JSON")
    parser.set_defaults(run=back_up)

    summary = "bring back what a backup holds, and leave all else alone"
    parser = command(commands, "restore", summary, "narrator restore narrator.zip")
    parser.add_argument("file", type=Path, metavar="FILE", help="what `narrator backup` wrote")
    parser.add_argument("--json", action="store_true", help="print what became of each game and file as JSON")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--force", action="store_true", help="replace what is here and differs from the backup")
    add("--keep", action="store_true", help="keep what is here, and restore only what is missing")
    parser.set_defaults(run=restore)


def back_up(arguments: Namespace, settings: Settings) -> None:
    from narrator.core import counted, listed
    from narrator.store import backup

    file: Path = arguments.file
    if file.exists() and arguments.salvage:
        raise NarratorError(f"{file} already exists, and may hold what has been lost since. Give another name.")
    if str(file) == "-" or (file.exists() and not (file.is_file() or file.is_dir())):
        raise NarratorError("A backup is read back to be checked, so it has to go to an ordinary file.")
    require_free(file, settings, force=arguments.force)
    held = backup.back_up(settings.data_dir, settings.database_url, file, salvage=arguments.salvage)
    for fault in held.damage:
        print(f"narrator: {fault}", file=sys.stderr)
    if arguments.json:
        print_json(asdict(held))
    else:
        parts = [counted(held.games, "game"), counted(held.texts, "added text")]
        parts += [counted(held.game_files, "rulebook file")] * bool(held.game_files)
        parts += [f"{counted(held.shelf, 'thing')} on the shelf"] * bool(held.shelf) + ["the settings"] * held.settings
        print(f"Wrote and checked {file}: {listed(parts)}.")


def restore(arguments: Namespace, settings: Settings) -> None:
    from narrator.store import backup

    clashes: backup.Clashes = "replace" if arguments.force else "keep" if arguments.keep else "refuse"
    done = backup.restore(arguments.file, settings.data_dir, settings.database_url, clashes)
    if arguments.json:
        print_json(asdict(done) | {"set_aside": done.set_aside and str(done.set_aside)})
        return
    if done.set_aside:
        print(f"The damaged saves were moved to {done.set_aside}.")
    fates = {"Restored": done.added, "Replaced": done.replaced, "Kept as it was": done.kept, "Here already": done.same}
    for fate, names in fates.items():
        if names:
            print(f"{fate}: {backup.some_of(names)}.")
    if backup.SETTINGS in (*done.added, *done.replaced):
        print("The settings apply from the next start. A backup holds no API key, so one may have to be typed again.")
