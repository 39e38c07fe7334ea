"""`narrator shelf`."""

from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.cli.options import Commands, command, print_json, require_free
from narrator.errors import NarratorError
from narrator.settings import Settings

if TYPE_CHECKING:
    from narrator.shelf.pack import Label
    from narrator.store.shelf import Shelf


def add_to(commands: Commands) -> None:
    example = "narrator shelf add hero.png lorebook.json omens.md"
    summary = "keep characters, worlds and tables to bring to any game"
    actions = command(commands, "shelf", summary, example).add_subparsers(required=True, metavar="ACTION")
    name_help = "as `narrator shelf list` shows it"

    parser = command(actions, "add", "put character cards, lorebooks and roll tables on the shelf", example)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="PNG, CHARX, JSON, Markdown or CSV")
    for part in ("author", "licence"):
        parser.add_argument(f"--{part}", type=_credit, default="", metavar="TEXT", help="for files that name none")
    parser.add_argument("--replace", action="store_true", help="replace what has the same name (default: keep both)")
    parser.add_argument("--json", action="store_true", help="print an object for each file")
    parser.set_defaults(run=add)

    parser = command(actions, "list", "list what is on the shelf", "narrator shelf list")
    parser.add_argument("--json", action="store_true", help="print it as JSON")
    parser.set_defaults(run=list_shelf)

    parser = command(actions, "remove", "take something off the shelf", "narrator shelf remove Omens")
    parser.add_argument("names", nargs="+", metavar="NAME", help=f"{name_help}; games that use it keep their copies")
    parser.add_argument("--json", action="store_true", help="print what was removed as JSON")
    parser.set_defaults(run=remove)

    parser = command(actions, "export", "write a character as a card", "narrator shelf export Wren wren.png")
    parser.add_argument("name", metavar="NAME", help=name_help)
    parser.add_argument("file", type=Path, metavar="FILE", help="ending in .png, .json or .charx")
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
    parser.set_defaults(run=export)


def add(arguments: Namespace, settings: Settings) -> None:
    from narrator.library.files import read_bytes
    from narrator.shelf.reading import LARGEST_FILE, read

    shelf, reports, problems = _shelf(settings), [], []
    for path in arguments.files:
        try:
            found = read(path, read_bytes(path, LARGEST_FILE))
            pack = found.pack.credited(author=arguments.author, licence=arguments.licence)
            label = shelf.add(pack, replace=arguments.replace).label()
        except NarratorError as problem:
            problems.append(str(problem))
            nothing = {"name": path.name, "characters": 0, "lore": 0, "tables": 0}
            reports.append(nothing | {"file": str(path), "problem": str(problem)})
        else:
            reports.append(_described(label) | {"file": str(path), "notes": found.notes})
            if not arguments.json:
                print("\n  ".join([f"Added {label}", *found.notes]))
    if arguments.json:
        print_json(reports)
    if problems:
        raise NarratorError("\n".join(f"Not added: {problem}" for problem in problems))


def list_shelf(arguments: Namespace, settings: Settings) -> None:
    labels = _shelf(settings).labels()
    if arguments.json:
        print_json([*map(_described, labels)])
    else:
        print("\n".join(map(str, labels)) or "The shelf is empty. 'narrator shelf add FILE' puts something on it.")


def remove(arguments: Namespace, settings: Settings) -> None:
    shelf = _shelf(settings)
    names = dict.fromkeys(shelf.get(name).name for name in arguments.names)
    labels = [*map(shelf.remove, names)]
    if arguments.json:
        print_json([*map(_described, labels)])
    else:
        print("\n".join(f"Removed {label}" for label in labels))


def export(arguments: Namespace, settings: Settings) -> None:
    from narrator.shelf.formats import cards
    from narrator.store.files import replacing

    file: Path = arguments.file
    if (form := file.suffix[1:].lower()) not in cards.FORMS:
        raise NarratorError("A card's file ends in .png, .json or .charx.")
    require_free(file, settings, force=arguments.force)
    card = cards.write(_shelf(settings).get(arguments.name), form)
    with replacing(file) as draft:
        draft.write_bytes(card)
    print(f"Wrote {file}.")


def _shelf(settings: Settings) -> "Shelf":
    from narrator.store.shelf import Shelf

    return Shelf(settings.data_dir)


def _credit(given: str) -> str:
    if len(given) > 300 or not given.isprintable():
        raise ArgumentTypeError("give one line of at most 300 characters")
    return given


def _described(label: "Label") -> dict[str, object]:
    return {
        "name": label.name,
        "characters": int(bool(label.character)),
        "lore": label.lore,
        "tables": len(label.tables),
        "credits": [credit.model_dump() for credit in label.credits],
    }
