"""`narrator corpus`."""

from argparse import Namespace
from pathlib import Path

from narrator.cli.options import Commands, command, print_json
from narrator.errors import NarratorError
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    example = "narrator corpus add my-copy.txt --game binary-trinity"
    actions = command(commands, "corpus", "manage your own texts", example).add_subparsers(
        required=True, metavar="ACTION"
    )
    parser = command(actions, "add", "index your own texts beside a game's rules page", example)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a .txt or .md file, or a folder of them")
    parser.add_argument("--game", metavar="SLUG", help="their game (default: the game that each file is named after)")
    parser.add_argument("--json", action="store_true", help="print what became of each file as JSON")
    parser.set_defaults(run=add)


def add(arguments: Namespace, settings: Settings) -> None:
    from narrator.retrieval import RulesIndex

    report = RulesIndex(settings).add(arguments.paths, arguments.game)
    if not report.placed:
        raise NarratorError(f"Nothing was added.\n{report}")
    if arguments.json:
        print_json([file.model_dump(mode="json") for file in report.files])
    else:
        print(report)
