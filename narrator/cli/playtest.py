"""`narrator playtest`."""

import sys
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path

from narrator.cli.options import Commands, command, number, print_json
from narrator.settings import Settings


def add_to(commands: Commands) -> None:
    example = 'narrator playtest binary-trinity --temperament "reckless and greedy"'
    parser = command(commands, "playtest", "have the AI play a whole game, and report on it", example)
    add = parser.add_argument
    add("slug", metavar="SLUG", help="the game")
    add("--players", type=number(1, 99), metavar="N", help="how many play (default: as near 3 as the game allows)")
    add("--temperament", action="append", default=[], metavar="WORDS", help="how the next player behaves; repeatable")
    add("--premise", default="", metavar="TEXT", help="an adventure of your own, whose goal the players then seek")
    add("--hero", action="append", default=[], metavar="TEXT", help="who the next player is; repeatable")
    add("--setting", default="", metavar="TEXT", help="setting notes")
    add("--seed", type=number(0, 2**63 - 1), default=0, metavar="S", help="another seed gives another game")
    add("--moves", type=number(1, 5000), default=1000, metavar="N", help="give up after about N (default: 1000)")
    add("--graded", action="store_true", help="also have the local graders score every passage")
    add("--html", type=Path, metavar="FILE", help="where the report goes (default: SLUG-playtest.html)")
    add("--json", action="store_true", help="print the results as JSON")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> int:
    from narrator.evals import reports, terminal
    from narrator.evals.playtest import playtest

    page: Path = arguments.html or Path(f"{arguments.slug}-playtest.html")
    if arguments.html:  # Better to fail now than after the game.
        page.parent.mkdir(parents=True, exist_ok=True)
    with redirect_stdout(sys.stderr):
        report = playtest(
            settings,
            arguments.slug,
            players=arguments.players,
            seed=arguments.seed,
            temperaments=arguments.temperament,
            premise=arguments.premise,
            heroes=arguments.hero,
            setting=arguments.setting,
            most_moves=arguments.moves,
            graded=arguments.graded,
            progress=print,
        )
    if arguments.json:
        print_json(report.model_dump(mode="json"))
    else:
        terminal.show_report(report)
    page.write_text(reports.as_html(report, title=f"A playtest of {arguments.slug}"), encoding="utf-8")
    print(f"The report is in {page}", file=sys.stderr)
    return 0 if report.ok else 1
