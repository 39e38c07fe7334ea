"""`narrator new`."""

import shlex
from argparse import Namespace
from pathlib import Path

from narrator.cli.options import Commands, command
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    example = 'narrator new "Marsh Lights" --games-dir my-games'
    parser = command(commands, "new", "start a game of your own, in --games-dir or else here", example)
    parser.add_argument("name", nargs="+", metavar="NAME", help="the game's title")
    parser.add_argument(
        "--from", dest="source", metavar="SLUG", help="write a rulebook, not Python: 'blank', or a copy of this game's"
    )
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    from narrator.evals.starter import write_game

    games_dir = settings.games_dir or Path()
    game = write_game(" ".join(arguments.name), games_dir, arguments.source)
    for file, holds in zip(game.files, ("the rules page", "the game itself", "a scenario"), strict=True):
        print(f"Wrote {file}: {holds}")
    print("\nIt works as it stands. Try:")
    scenario = shlex.quote(str(game.files[-1]))
    for words in (f"check {game.slug}", f"simulate {game.slug}", f"eval {scenario}", "serve"):
        print(f"    narrator {words} --games-dir {shlex.quote(str(games_dir))}")
