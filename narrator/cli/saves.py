"""`narrator saves`, `narrator export` and `narrator import`."""

import sys
from argparse import Namespace
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.cli.options import Commands, command, print_json
from narrator.errors import NarratorError
from narrator.settings import Settings

if TYPE_CHECKING:
    from narrator.table import Guest, Lobby

FORMATS = {".md": "md", ".html": "html", ".jsonl": "jsonl", ".narrator": "save"}


def add_to(commands: Commands) -> None:
    parser = command(commands, "saves", "list the saved games, latest first", "narrator saves")
    parser.add_argument("--json", action="store_true", help="print them as JSON")
    parser.set_defaults(run=list_saves)

    example = "narrator export 3fa9 -o story.html"
    parser = command(commands, "export", "write a game's story, or its whole save, to a file", example)
    add = parser.add_argument
    add("table", metavar="ID", help="the game's id, or the start of it, as `narrator saves` lists it")
    add(
        "--format",
        choices=FORMATS.values(),
        help="the story as the host saw it, or the save for `narrator import`. A save holds every secret, so a group "
        "that is still playing is told (default: by the file's suffix, or else md)",
    )
    add("-o", "--output", type=Path, metavar="FILE", help="where it goes, or - to print it (default: a new file here)")
    add("--seat", metavar="NAME", help="whose view of the story, where several played on the host's device")
    add("--force", action="store_true", help="replace the file if it exists")
    parser.set_defaults(run=export)

    example = "narrator import binary-trinity-3fa9c2.narrator"
    parser = command(commands, "import", "add an exported save as a new table, with new links", example)
    parser.add_argument("file", type=Path, metavar="FILE", help="what `narrator export --format save` wrote")
    parser.add_argument("--json", action="store_true", help="print the new table's id as JSON")
    parser.set_defaults(run=import_file)


def list_saves(arguments: Namespace, settings: Settings) -> None:
    with _lobby(settings) as lobby:
        saves = lobby.saved()
    if arguments.json:
        print_json([asdict(each) for each in saves])
        return
    if not saves:
        print(f"There are no saved games in {settings.data_dir}.")
    for each in saves:
        stage = "finished" if each.ending else f"at move {each.moves}" if each.moves else "not begun"
        when = datetime.fromtimestamp(each.updated)
        line = f"{each.id}  {when:%Y-%m-%d %H:%M}  {each.slug}, {stage}: {', '.join(each.names)}"
        print("".join(filter(str.isprintable, line)))


def export(arguments: Namespace, settings: Settings) -> None:
    from narrator.table import keepsakes

    output: Path | None = arguments.output
    form = arguments.format or FORMATS.get(output.suffix.lower() if output else "", "md")
    if form == "save" and arguments.seat:
        raise NarratorError("A save holds every seat, so it takes no --seat.")
    with _lobby(settings) as lobby:
        host = lobby.resume(_find(lobby, arguments.table))
        path = output or Path(keepsakes.filename(host.table, form))
        printing = path == Path("-")
        # Checked first, so that a table is not told of an export that then fails.
        if not printing and path.exists() and not arguments.force:
            raise NarratorError(f"{path} already exists. Give --force to replace it, or another name with -o.")
        if not path.parent.is_dir():
            raise NarratorError(f"There is no folder {path.parent}.")
        if form == "save":
            keepsake = keepsakes.export_save(lobby, host)
            if keepsakes.tells_the_table(host.table):
                print("The table has been told, since the save holds every secret.", file=sys.stderr)
        else:
            keepsake = keepsakes.export_story(_in_seat(host.guest, arguments.seat), form)
    if printing:
        sys.stdout.buffer.write(keepsake.data)
    else:
        path.write_bytes(keepsake.data)
        print(f"Wrote {path}")


def import_file(arguments: Namespace, settings: Settings) -> None:
    from narrator.table.keepsakes import LARGEST_SAVE, import_save

    with arguments.file.open("rb") as file:
        data = file.read(LARGEST_SAVE + 1)
    with _lobby(settings) as lobby:
        table_id = import_save(lobby, data)
    if arguments.json:
        print_json({"id": table_id})
    else:
        print(f"Imported as {table_id}. Resume it from the saved games, and send any other players new links.")


def _lobby(settings: Settings) -> "Lobby":
    """One that plays nothing, since a server may be running these tables."""
    from narrator.table import Lobby

    return Lobby(replace(settings, model="none"), background=False)


def _find(lobby: "Lobby", start: str) -> str:
    found = [each.id for each in lobby.saved() if start and each.id.startswith(start)]
    if len(found) != 1:
        how_many = "More than one" if found else "No"
        raise NarratorError(f"{how_many} saved game has an id that starts with {start!r}. `narrator saves` lists them.")
    return found[0]


def _in_seat(guest: "Guest", name: str | None) -> "Guest":
    if name is None:
        return guest
    own = [each for each in guest.screen(most=1).seats if each.mine]
    for each in own:
        if name.casefold() in (each.name.casefold(), each.seat.casefold()):
            return replace(guest, chosen_seat=each.seat)
    names = ", ".join(each.name for each in own) or "none"
    raise NarratorError(f"{name!r} is not one of the host's seats ({names}). Others export from their own page.")
