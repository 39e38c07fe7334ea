"""`narrator learn`."""

import shlex
import sys
from argparse import Namespace
from pathlib import Path
from textwrap import fill

from narrator.cli.options import Commands, command, print_json
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    example = "narrator learn lighthouse.pdf"
    parser = command(commands, "learn", "turn the text of a small game into one that you can play", example)
    parser.add_argument("file", type=Path, metavar="FILE", help="its rules: a text, document, PDF or web page")
    parser.add_argument("--title", default="", help="its title (default: the text's own, or the file's name)")
    parser.add_argument("--author", default="", help="whom to credit (default: as the text says)")
    parser.add_argument("--json", action="store_true", help="print what is enforced, judged and left out as JSON")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    from narrator.learning import GameText, learn
    from narrator.learning.text import read_file
    from narrator.voices.prompting.prompter import Prompter

    text = GameText.read(*read_file(arguments.file), title=arguments.title, author=arguments.author)
    prompter = Prompter.from_settings(settings)
    with prompter.model:
        learned = learn(text, prompter, lambda news: print(news, file=sys.stderr, flush=True))
    if learned.problem:
        print(f"narrator: what was in doubt is left to be judged. {learned.problem}", file=sys.stderr)
    folder, report = learned.write(settings.games_folder), learned.report()
    if arguments.json:
        print_json({"slug": folder.name, "folder": str(folder), **report})
        return
    for key in ("enforced", "judged", "left_out", "repairs"):
        if report[key]:
            print(f"\n{key.replace('_', ' ').capitalize()}")
        for sentence in report[key]:
            print(fill(sentence, 100, initial_indent="  - ", subsequent_indent="    "))
    where = f" --games-dir {shlex.quote(str(settings.games_dir))}" if settings.games_dir else ""
    print(f"\nWrote {text.title} to {folder}. It is in the library:\n    narrator serve{where}")
