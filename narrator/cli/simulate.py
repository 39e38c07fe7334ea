"""`narrator simulate`."""

from argparse import Namespace

from narrator.cli.options import Commands, command, number, print_json
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    example = "narrator simulate binary-trinity --games 500 --players 3"
    parser = command(commands, "simulate", "play a game at random many times, with no model", example)
    parser.add_argument("slug", metavar="SLUG", help="the game, or 'all'")
    parser.add_argument("--games", type=number(1, 1_000_000), default=100, metavar="N", help="how many (default: 100)")
    parser.add_argument("--seed", type=number(0, 2**63 - 1), default=0, metavar="S", help="gives the same games again")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> int:
    from narrator.evals.simulation import simulate
    from narrator.library.catalogue import Catalogue

    catalogue = Catalogue(settings.games_dir)
    slugs = catalogue.slugs if arguments.slug == "all" else [arguments.slug]
    results = [simulate(catalogue.rules(slug), arguments.games, arguments.seed) for slug in slugs]
    if arguments.json:
        print_json([result.model_dump(mode="json") for result in results])
    else:
        for result in results:
            print(f"{result.slug}: {result.finished} of {result.played} finished")
    return int(any(result.mishaps for result in results))
