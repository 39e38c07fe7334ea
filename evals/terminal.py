"""A run, and a comparison of two, as tables in the terminal."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from narrator.core.fields import tidy
from narrator.evals.comparison import Comparison
from narrator.evals.results import Rate, Rates, Report, Subject
from narrator.plain import plain, unfiltered

_STYLES = {"passed": "green", "failed": "red", "stale": "yellow", "known": "cyan", "better": "green", "worse": "red"}
_HEADINGS: Mapping[Subject, str] = {"bare": "Model alone", "draft": "First draft", "shown": "Shown"}


def show_report(report: Report) -> None:
    console = _console()
    rows = [
        (each.name, each.status, f"{each.checks.hits}/{each.checks.of}", sum(len(step.calls) for step in each.steps))
        for each in report.scenarios
    ]
    console.print(_table(("Scenario", "Result", "Checks", "Calls"), rows))
    if rates := report.rates_of_words:
        console.print(_rates("Check (95% interval)", rates, ("draft", "shown")))
    if report.baseline:
        console.print(_rates("Baseline", report.baseline, ("bare", "draft", "shown")))
    for scenario in report.scenarios:
        mended = (f"{scenario.path}: marked as known, but now passes: {check}" for check in scenario.mended)
        for news in (*scenario.complaints(), *mended):
            console.print(tidy(news, lines=True), soft_wrap=True)
    if report.fallbacks.of:
        console.print(f"Fell back to a plain sentence: {report.fallbacks}. Model: {plain(', '.join(report.models))}.")
    console.print(report.summary, style="green" if report.ok else "bold red")


def show_comparison(comparison: Comparison) -> None:
    console = _console()
    for heading, rows in (("Scenario", comparison.scenarios), ("Check (95% interval)", comparison.measures)):
        cells = [(row.name, row.before or "–", row.after or "–", row.change) for row in rows]
        console.print(_table((heading, comparison.before, comparison.after, "Change"), cells))


def _console() -> Console:
    return Console(file=unfiltered(sys.stdout), markup=False, highlight=False, emoji=False)


def _rates(heading: str, rates: Rates, subjects: Sequence[Subject]) -> Table:
    rows = [(check, *(by.get(subject, Rate()) for subject in subjects)) for check, by in rates.items()]
    return _table((heading, *(_HEADINGS[subject] for subject in subjects)), rows)


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for heading in headings:
        table.add_column(Text(plain(heading)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(tidy(str(cell)), _STYLES.get(str(cell), "")) for cell in row))
    return table
