"""`narrator corpus`."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.cli.options import Commands, command, print_json
from narrator.errors import NarratorError
from narrator.settings import Settings

if TYPE_CHECKING:
    from narrator.retrieval import AddedText, RulesIndex


def add_to(commands: Commands) -> None:
    example = "narrator corpus add my-games/"
    actions = command(commands, "corpus", "manage your own texts", example).add_subparsers(
        required=True, metavar="ACTION"
    )
    parser = command(actions, "add", "index your own texts beside the games' rules pages", example)
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a text, document, PDF or e-book, or a folder"
    )
    parser.add_argument("--game", metavar="SLUG", help="their game (default: work it out for each stretch of text)")
    parser.add_argument(
        "--for", dest="readers", metavar="ROLE", help="who may read what they leave unmarked: a role, or 'everyone'"
    )
    parser.add_argument("--replace", action="store_true", help="replace a different text that has the same name")
    parser.add_argument("--json", action="store_true", help="print what became of each part of each file as JSON")
    parser.set_defaults(run=add)

    parser = command(actions, "list", "list the texts that you have added", "narrator corpus list")
    parser.add_argument("--game", metavar="SLUG", help="only this game's")
    parser.add_argument("--json", action="store_true", help="print them as JSON")
    parser.set_defaults(run=list_texts)

    parser = command(actions, "remove", "remove a text that you added", "narrator corpus remove house-rules.txt")
    parser.add_argument("name", metavar="NAME", help="as `narrator corpus list` shows it; your own file is not touched")
    parser.add_argument("--game", metavar="SLUG", help="only from this game (default: from every game)")
    parser.add_argument("--json", action="store_true", help="print what was removed as JSON")
    parser.set_defaults(run=remove)


def add(arguments: Namespace, settings: Settings) -> None:
    report = _index(settings).add(arguments.paths, arguments.game, readers=arguments.readers, replace=arguments.replace)
    advice = " --replace puts a file in the place of the text that has its name." if report.names_taken else ""
    if len(report.left_out) == len(report.files):
        raise NarratorError(f"Nothing was added.{advice}\n{report}")
    if arguments.json:
        print_json([file.model_dump(mode="json") for file in report.files])
    else:
        print(report)
    if refused := report.refused:
        raise NarratorError(f"Not added: {', '.join(map(str, refused))}.{advice}")


def list_texts(arguments: Namespace, settings: Settings) -> None:
    texts = _index(settings).texts(arguments.game)
    if texts or arguments.json:
        _show(texts, arguments.json)
    else:
        print("No texts have been added. 'narrator corpus add PATH' adds some.")


def remove(arguments: Namespace, settings: Settings) -> None:
    _show(_index(settings).remove(arguments.name, arguments.game), arguments.json, "Removed: ")


def _index(settings: Settings) -> "RulesIndex":
    from narrator.retrieval import RulesIndex

    return RulesIndex(settings)


def _show(texts: Sequence["AddedText"], as_json: bool, prefix: str = "") -> None:
    if as_json:
        print_json([text.model_dump() for text in texts])
    else:
        print("\n".join(f"{prefix}{text.name} ({text.game}), {text.words:,} words" for text in texts))
