"""`narrator simulate`."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.cli.options import Commands, command, number, print_json
from narrator.errors import NarratorError
from narrator.settings import Settings

if TYPE_CHECKING:
    from narrator.evals.simulation import Simulation
    from narrator.library.catalogue import Catalogue


def add_to(commands: Commands) -> None:
    example = "narrator simulate binary-trinity --games 500 --players 3"
    parser = command(commands, "simulate", "play a game at random many times, with no model", example)
    add = parser.add_argument
    add("slug", metavar="SLUG", help="the game, or 'all'")
    add("--games", type=number(1, 1_000_000), default=100, metavar="N", help="how many to play (default: 100)")
    add("--seed", type=number(0, 2**63 - 1), default=0, metavar="S", help="another seed gives other games")
    add("--players", type=number(1, 99), metavar="N", help="how many play (default: each allowed number in turn)")
    add("--json", action="store_true", help="print the results as JSON")
    add("--html", type=Path, metavar="FILE", help="write a page of plots")
    add("--save", type=Path, default=Path(), metavar="DIR", help="where a stuck or crashed game goes (default: here)")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    from narrator.evals import plots
    from narrator.evals.simulation import simulate, simulate_library
    from narrator.library.catalogue import Catalogue

    catalogue, every = Catalogue(settings.own_games), arguments.slug == "all"
    plan = arguments.games, arguments.seed, arguments.players
    results = []
    for result in (
        simulate_library(settings.own_games, *plan) if every else [simulate(catalogue.rules(arguments.slug), *plan)]
    ):
        results.append(result)
        _save_cases(result, catalogue, arguments.save)
        if not arguments.json:
            _show(result, with_plots=not every)
    if not results:
        raise NarratorError(f"No game takes {arguments.players} players.")
    if arguments.json:
        print_json([result.model_dump(mode="json") for result in results])
    if arguments.html:
        arguments.html.parent.mkdir(parents=True, exist_ok=True)
        arguments.html.write_text(plots.as_html(results), encoding="utf-8")
    if unfinished := [result.slug for result in results if result.problem or result.mishaps]:
        raise NarratorError(f"Not every game finished: {', '.join(unfinished)}.")


def _save_cases(result: "Simulation", catalogue: "Catalogue", folder: Path) -> None:
    for mishap in (each for each in result.mishaps if each.kind != "endless"):
        from narrator.evals.simulation_cases import save_case

        try:
            mishap.scenario = str(save_case(catalogue.rules(result.slug), mishap, folder))
        except Exception as error:  # A game broken enough to crash may not be savable, and the results still stand.
            print(f"narrator: the {mishap.kind} game of {result.slug} was not saved: {error}", file=sys.stderr)


def _show(result: "Simulation", *, with_plots: bool) -> None:
    from narrator.evals import plots

    print(f"{result.slug}: {plots.headline(result)}", *plots.findings(result), sep="\n  ", flush=True)
    ink = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    for chart in plots.charts(result) if with_plots else ():
        print(f"\n{chart.as_text(ink)}")
