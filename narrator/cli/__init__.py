"""The `narrator` command. Each command imports its heavy libraries only when it runs, so `--help` is instant."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from narrator.cli import (
    ask,
    backup,
    check,
    console,
    corpus,
    eval,
    games,
    learn,
    new,
    playtest,
    prompts,
    saves,
    serve,
    shelf,
    simulate,
)
from narrator.settings import Settings

COMMANDS = (serve, games, saves, backup, ask, corpus, shelf, eval, learn, new, check, simulate, playtest, prompts)
"""Each has `add_to(commands)`, which gives its parser a `run(arguments, settings)` that may return an exit status."""

INTERRUPTED = 130


class Parser(ArgumentParser):
    """Every command takes the settings, before its name or after."""

    def __init__(self, **options: object) -> None:
        super().__init__(allow_abbrev=False, **options)  # type: ignore[arg-type]
        group = self.add_argument_group("settings", argument_default=SUPPRESS)
        group.add_argument("--model", help="a model's name, a .gguf file, or 'none' (NARRATOR_MODEL)")
        group.add_argument("--base-url", metavar="URL", help="an OpenAI-compatible server (OPENAI_BASE_URL)")
        for flag, holds in (
            ("data", "saves, models and the search index"),
            ("games", "your own games"),
            ("prompts", "prompts that replace the bundled ones"),
        ):
            description = f"the folder of {holds} (NARRATOR_{flag.upper()}_DIR)"
            group.add_argument(f"--{flag}-dir", metavar="DIR", type=_folder, help=description)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see `{self.prog} --help`)\n")


def main(argv: Sequence[str] | None = None) -> int:
    # Our matrices are small, and NumPy's idle threads would spin on the cores that the language model needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with console.guarded():
        try:
            arguments = build_parser().parse_args(argv)
            status: int | None = arguments.run(arguments, _settings(arguments))
        except BrokenPipeError:
            return 1
        except KeyboardInterrupt:
            return INTERRUPTED
        except Exception as error:
            console.report(error)
            if sys.flags.dev_mode:
                raise
            return 1
    return status or 0


def build_parser() -> Parser:
    parser = Parser(
        prog="narrator",
        description="Tabletop story games, run by a language model that cannot cheat. By itself, opens the table.",
        epilog="With no --base-url and no --model, Narrator downloads a small model and runs it here.",
    )
    parser.add_argument("--version", action="version", version=f"narrator {version('narrator')}")
    serve.add_options(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        command.add_to(commands)
    return parser


def _settings(arguments: Namespace) -> Settings:
    return Settings(**{each.name: getattr(arguments, each.name) for each in fields(Settings) if each.name in arguments})


def _folder(given: str) -> Path:
    return Path(given).expanduser()
