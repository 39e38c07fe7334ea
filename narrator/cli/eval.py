"""`narrator eval`."""

import sys
from argparse import Namespace
from pathlib import Path

from narrator.cli.options import Commands, command, number, print_json
from narrator.errors import NarratorError
from narrator.settings import Settings

MOST_TAKES = 100


def add_to(commands: Commands) -> None:
    example = "narrator eval my-scenarios --record --html report.html"
    parser = command(commands, "eval", "replay scripted playtests, or record them", example)
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="scenarios, or folders of them (default: the bundled ones)")
    add("--record", action="store_true", help="call the model for whatever is missing or stale")
    add("--strict", action="store_true", help="exit with 1 if any scenario is stale")
    add("--repeat", type=number(1, MOST_TAKES), default=1, metavar="N", help="sample each reply N times")
    add("--label", default="", metavar="NAME", help="use a separate set of recordings, for another model or prompts")
    add("--bare", action="store_true", help="also put the typed lines to the model with only the rules in its prompt")
    add("--grader", metavar="MODEL", help="record grades by this chat model (default: 'local', two small models)")
    add("--grader-url", metavar="URL", help="the grader's server, if it is not the narrator's")
    add("--compare", type=Path, metavar="FILE", help="set the run beside an earlier one, saved with --json")
    add("--results", type=Path, metavar="FILE", help="report on a run saved with --json, and play nothing")
    add("--json", action="store_true", help="print the results as JSON")
    add("--html", type=Path, metavar="FILE", help="write a page with every transcript, prompt and verdict")
    add("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    add("--schema", action="store_true", help="print the JSON schema of a scenario")
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> int:
    from narrator.evals import reports, terminal
    from narrator.evals.comparison import Comparison
    from narrator.evals.results import Report
    from narrator.evals.runner import Runner
    from narrator.evals.scenario import Scenario

    if arguments.schema:
        print_json(Scenario.model_json_schema())
        return 0
    earlier = Report.load(arguments.compare) if arguments.compare else None
    if arguments.results:
        if arguments.paths or arguments.record:
            raise NarratorError("--results plays nothing, so it takes neither a PATH nor --record.")
        report = Report.load(arguments.results).model_copy(update={"strict": arguments.strict})
    else:
        options = {
            name: getattr(arguments, name) for name in ("record", "repeat", "label", "bare", "grader", "grader_url")
        }
        with Runner(settings, **options, progress=_say if arguments.record else lambda news: None) as runner:
            # What is still stale after recording is a failure of the model.
            report = runner.run(arguments.paths, strict=arguments.strict or arguments.record)
    comparison = Comparison.of(earlier, report) if earlier else None
    if arguments.html:
        _write(arguments.html, reports.as_html(report, against=earlier))
    if arguments.junit:
        _write(arguments.junit, reports.as_junit(report))
    if arguments.json:
        print_json(report.model_dump(mode="json") | ({"comparison": comparison.model_dump()} if comparison else {}))
    else:
        terminal.show_report(report)
        if comparison:
            terminal.show_comparison(comparison)
    return 0 if report.ok else 1


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
