"""What the commands share."""

import json
from argparse import ArgumentParser, ArgumentTypeError, _SubParsersAction
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from narrator.errors import NarratorError
from narrator.plain import plain_data
from narrator.settings import Settings

Commands: TypeAlias = "_SubParsersAction[Any]"


def command(commands: Commands, name: str, summary: str, example: str) -> ArgumentParser:
    parser: ArgumentParser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    parser.epilog = f"Example: {example}"
    return parser


def number(least: int, most: int) -> Callable[[str], int]:
    def parse(given: str) -> int:
        if not given.isdecimal() or not least <= int(given) <= most:
            raise ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(given)

    return parse


def print_json(data: object) -> None:
    print(json.dumps(plain_data(data), indent=2))


def require_free(path: Path, settings: Settings, *, force: bool) -> None:
    """Refuse, before any work is done, a place that a command's file cannot or should not go."""
    from narrator.store.sqlite import FILE

    real = path.resolve()
    if real.parent == settings.data_dir.resolve() and real.name.casefold().startswith(FILE):
        raise NarratorError(f"{path} is where the games are saved. Give another name.")
    if path.is_dir():
        raise NarratorError(f"{path} is a folder. Give the name of a file.")
    if path.is_file() and not force:
        raise NarratorError(f"{path} already exists. Give --force to replace it, or another name.")
    if not path.parent.is_dir():
        raise NarratorError(f"There is no folder {path.parent}.")
