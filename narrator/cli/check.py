"""`narrator check`."""

import sys
from argparse import Namespace
from contextlib import redirect_stdout

from narrator.cli.options import Commands, command, print_json
from narrator.errors import NarratorError
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    example = "narrator check --games-dir my-games"
    parser = command(commands, "check", "run the tests that every game inherits", example)
    parser.add_argument("slug", nargs="?", metavar="SLUG", help="a game, or 'all' (default: those in --games-dir)")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument("--schema", action="store_true", help="print the JSON Schema of a rulebook, for editors")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    from narrator.evals.checkup import check_game
    from narrator.library.catalogue import Catalogue

    if arguments.schema:
        from narrator.library.rulebooks import file_schema

        print_json(file_schema())
        return
    catalogue = Catalogue(settings.own_games)
    if arguments.slug not in (None, "all"):
        catalogue.page_path(arguments.slug)
        slugs = [arguments.slug]
    else:
        slugs = catalogue.own_slugs if settings.games_dir and not arguments.slug else catalogue.slugs
    if not slugs:
        raise NarratorError(f"There are no games in {settings.games_dir}. `narrator new NAME` writes one.")
    checkups = []
    for slug in slugs:
        with redirect_stdout(sys.stderr):  # A game under construction may print.
            checkups.append(checkup := check_game(catalogue, slug))
        if not arguments.json:
            print(slug, *(f"  ok      {name}" for name in checkup.passed), sep="\n")
            if checkup.failed:
                print(f"  FAILED  {checkup.failed}", *checkup.problems, sep="\n          ")
            for note in checkup.notes:
                print(f"  note    {note}")
            if checkup.not_checked:
                print("  Not checked:", *checkup.not_checked, sep="\n          ")
    if arguments.json:
        print_json([checkup.model_dump() for checkup in checkups])
    if failed := [checkup.slug for checkup in checkups if checkup.failed]:
        raise NarratorError(f"Failed: {', '.join(failed)}.")
