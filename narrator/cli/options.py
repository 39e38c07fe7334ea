"""What the commands share."""

import json
from argparse import ArgumentParser, ArgumentTypeError, _SubParsersAction
from collections.abc import Callable
from typing import Any, TypeAlias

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
    print(json.dumps(data, indent=2))
