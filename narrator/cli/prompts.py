"""`narrator prompts`."""

from argparse import Namespace
from pathlib import Path

from narrator.cli.options import Commands, command
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    parser = command(
        commands, "prompts", "copy the bundled prompts, to edit for --prompts-dir", "narrator prompts mine"
    )
    parser.add_argument("folder", type=Path, metavar="DIR", help="where they go; a file that is there is kept")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    from narrator.evals.starter import copy_prompts

    print(*(f"Wrote {path}" for path in copy_prompts(arguments.folder)), sep="\n")
    print(f"Edit any, delete the rest, and give --prompts-dir {arguments.folder}")
