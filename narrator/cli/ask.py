"""`narrator ask`."""

import sys
from argparse import Namespace
from contextlib import suppress
from textwrap import fill
from typing import TYPE_CHECKING

from narrator.cli.options import Commands, command, print_json
from narrator.settings import Settings

if TYPE_CHECKING:
    from narrator.core.log import Telling


def add_to(commands: Commands) -> None:
    example = 'narrator ask binary-trinity "What happens on a tie?"'
    parser = command(commands, "ask", "answer a rules question, with the passages used", example)
    parser.add_argument("slug", metavar="SLUG", help="the game, as `narrator games` lists it")
    parser.add_argument("question", nargs="+", metavar="QUESTION")
    parser.add_argument("--role", help="also search the rules that only this role may read")
    parser.add_argument("--json", action="store_true", help="print the answer and its passages as JSON")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    telling = _answer(settings, arguments.slug, " ".join(arguments.question), arguments.role)
    if arguments.json:
        passages = [source.model_dump() for source in telling.sources]
        print_json({"answer": telling.shown, "passages": passages})
    else:
        print(fill(telling.shown, 100))
        for number, source in enumerate(telling.sources, 1):
            print(f"\n[{number}] {source.heading} ({source.source})")
            print(fill(source.text, 100, initial_indent="    ", subsequent_indent="    "))
        if any(source.source != f"{arguments.slug}.md" for source in telling.sources):
            print("\nYour own texts are quoted, but they do not change how Narrator runs the game.")
    if telling.problem:
        print(f"narrator: the passages stand in for an answer. {telling.problem}", file=sys.stderr)


def _answer(settings: Settings, slug: str, question: str, role: str | None) -> "Telling":
    from narrator.core import Refused, listed
    from narrator.library.catalogue import Catalogue
    from narrator.llm import ModelError
    from narrator.table.commands.talk import QUESTION
    from narrator.voices import guide
    from narrator.voices.prompting.prompter import Prompter

    catalogue = Catalogue(settings.own_games)
    page, question = catalogue.page(slug), QUESTION.parse(question)
    roles = [each.key for each in catalogue.rules(slug).roles]
    if role is not None and role not in roles:
        raise Refused(f"{page.title} has no role called “{role}”; it has {listed(roles)}.")
    prompter = Prompter.from_settings(settings)
    with prompter.model as model:
        model.start()
        with suppress(ModelError):  # The guide meets the same error, and lets the passages stand in.
            model.wait()
        return guide.answer(prompter, page, question, role)
