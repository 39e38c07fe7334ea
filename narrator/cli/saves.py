"""`narrator saves`, `narrator export` and `narrator import`."""

import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from narrator.cli.options import Commands, command, print_json, require_free
from narrator.errors import NarratorError
from narrator.settings import Settings

if TYPE_CHECKING:
    from narrator.store.salvage import Copy
    from narrator.table import Client, Lobby
    from narrator.table.lobby import SavedTable

Result = TypeVar("Result")

FORMATS = {".md": "md", ".html": "html", ".jsonl": "jsonl", ".narrator": "save"}
PRINTED = Path("-")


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
    def read(lobby: "Lobby", copy: "Copy | None") -> list["SavedTable"]:
        _warn(*copy.damage() if copy else ())
        return lobby.saved()

    saves = _reading(settings, read)
    if arguments.json:
        print_json([asdict(each) for each in saves])
        return
    if not saves:
        print(f"There are no saved games in {settings.data_dir}.")
    for each in saves:
        stage = "finished" if each.ending else f"at move {each.moves}" if each.moves else "not begun"
        when = datetime.fromtimestamp(each.updated)
        game = f"{each.title} ({each.slug})" if each.title else each.slug or "an unknown game"
        line = f"{each.id}  {when:%Y-%m-%d %H:%M}  {game}, {stage}: {', '.join(each.names)}"
        print("".join(filter(str.isprintable, line)))


def export(arguments: Namespace, settings: Settings) -> None:
    from narrator.store import Damaged
    from narrator.table.commands.keepsakes import ExportSave
    from narrator.table.views import storybook

    output: Path | None = arguments.output
    form = arguments.format or FORMATS.get(output.suffix.lower() if output else "", "md")
    if form == "save" and arguments.seat:
        raise NarratorError("A save holds every seat, so it takes no --seat.")

    def place(name: str, *, whole: bool) -> Path:
        path = output or Path(name)
        if path != PRINTED:
            if not whole and path.is_file():
                raise NarratorError(f"{path} already exists, and may hold what this save has lost. Give another name.")
            require_free(path, settings, force=arguments.force)
        return path

    def read(lobby: "Lobby", copy: "Copy | None") -> tuple[Path, bytes]:
        table_id = _find(lobby, arguments.table)
        damage = copy.damage(table_id) if copy else []
        _warn(*damage)
        try:
            host = lobby.resume(table_id)
        except NarratorError as error:
            if copy is None or not (damage or isinstance(error, Damaged)):
                raise
            if form != "md":
                raise NarratorError("Too little is left to open this game. --format md writes its story.") from error
            _warn("Too little is left to open this game, so this is only the part of its story that everyone saw.")
            saved = lobby.store.load(table_id)
            story = storybook.remains(saved.entries if saved else [])
            return place(f"remains-{table_id[:6]}.md", whole=False), story.encode(errors="replace")
        # Checked first, so that a table is not told of an export that then fails.
        path = place(storybook.filename(host.table, form), whole=not damage)
        if form == "save":
            data = host.send(ExportSave()).data
            if host.table.keeps_secrets_from_its_host:
                told = "could not be told, though" if copy else "has been told, since"
                print(f"The table {told} the save holds every secret.", file=sys.stderr)
        else:
            data = storybook.export(_in_seat(host, arguments.seat).screen(most=sys.maxsize), form)
        return path, data

    _write(*_reading(settings, read))


def import_file(arguments: Namespace, settings: Settings) -> None:
    from narrator.table.saves import LARGEST_SAVE, import_save

    with arguments.file.open("rb") as file:
        data = file.read(LARGEST_SAVE + 1)
    with _lobby(settings) as lobby:
        table_id = import_save(lobby, data)
    if arguments.json:
        print_json({"id": table_id})
    else:
        print(f"Imported as {table_id}. Resume it from the saved games, and send any other players new links.")


def _reading(settings: Settings, read: Callable[["Lobby", "Copy | None"], Result]) -> Result:
    """From the saves, or if they are damaged or cannot be written to, from a copy of all that can be read."""
    from narrator.store import Damaged, Unreachable
    from narrator.store.salvage import readable_copy

    try:
        with _lobby(settings) as lobby:
            return read(lobby, None)
    except (Damaged, Unreachable) as trouble:
        with readable_copy(settings.data_dir, settings.database_url) as copy:
            if copy.games:
                _warn(str(trouble))
                of_the_copy = replace(settings, data_dir=copy.folder, database_url=None, games_dir=settings.own_games)
                with _lobby(of_the_copy) as lobby:
                    return read(lobby, copy)
        raise


def _write(path: Path, data: bytes) -> None:
    from narrator.store.files import replacing

    if path == PRINTED:
        sys.stdout.buffer.write(data)
    elif path.exists() and not path.is_file():  # A pipe or a device.
        path.write_bytes(data)
    else:
        with replacing(path) as draft:
            draft.write_bytes(data)
        print(f"Wrote {path}")


def _warn(*sentences: str) -> None:
    for sentence in sentences:
        print(f"narrator: {sentence}", file=sys.stderr)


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


def _in_seat(host: "Client", name: str | None) -> "Client":
    if name is None:
        return host
    own = [each for each in host.screen(most=1).seats if each.mine]
    for each in own:
        if name.casefold() in (each.name.casefold(), each.seat.casefold()):
            return replace(host, chosen_seat=each.seat)
    names = ", ".join(each.name for each in own) or "none"
    raise NarratorError(f"{name!r} is not one of the host's seats ({names}). Others export from their own page.")
