"""A simulation as people read it. Its bar charts are drawn as text or as SVG, from the same rows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from narrator.core import counted
from narrator.evals.results import Rate
from narrator.evals.simulation import Simulation

MOST_BINS = 10
MOST_TOTALS = 20
TEXT_WIDTH = 30


@dataclass(frozen=True)
class Bar:
    label: str
    share: float
    """Of the chart's full width."""
    note: str
    interval: tuple[float, float] | None = None

    @classmethod
    def of_rate(cls, label: str, rate: Rate) -> "Bar":
        return cls(label, rate.share, str(rate), rate.interval)


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]

    @classmethod
    def of_amounts(cls, title: str, amounts: Mapping[str, float], form: str = ",") -> "Chart":
        most = max(amounts.values(), default=0) or 1
        return cls(title, [Bar(label, amount / most, format(amount, form)) for label, amount in amounts.items()])

    def as_text(self, ink: str) -> str:
        width = max(len(bar.label) for bar in self.bars)
        rows = (f"  {b.label:<{width}}  {ink * ceil(b.share * TEXT_WIDTH):<{TEXT_WIDTH}}  {b.note}" for b in self.bars)
        return "\n".join([self.title, *rows])


def charts(result: Simulation) -> Iterator[Chart]:
    if length := result.length:
        title = f"Games by length in moves: median {length.median:,}, from {length.shortest:,} to {length.longest:,}"
        yield Chart.of_amounts(title, _binned(length.games, MOST_BINS))
        endings = result.endings | dict.fromkeys(result.unreached_endings, 0)
        yield Chart("Endings", [Bar.of_rate(name, Rate(hits=n, of=result.finished)) for name, n in endings.items()])
        if any(record.won for record in result.seats.values()):
            wins = {seat: Rate(hits=record.won, of=record.played) for seat, record in result.seats.items()}
            yield Chart("Wins", [Bar.of_rate(seat, rate) for seat, rate in wins.items() if seat != result.narrator])
        turns = {seat: record.moves / record.played for seat, record in result.seats.items()}
        yield Chart.of_amounts("Moves a game, by seat", turns, ".1f")
    if moves := result.moves | dict.fromkeys(result.unreached_moves, 0):
        yield Chart.of_amounts("Moves a game, by kind", {name: n / result.played for name, n in moves.items()}, ".2f")
    for roll in result.rolls:
        falls = roll.results or _binned(roll.totals, MOST_TOTALS)
        bars = [Bar.of_rate(name, Rate(hits=n, of=sum(falls.values()))) for name, n in falls.items()]
        yield Chart(f"{roll.move}: {roll.name}" + ", added up" * bool(roll.totals), bars)


def as_html(results: Sequence[Simulation]) -> str:
    templates = FileSystemLoader(Path(__file__).parent / "templates")
    pages = Environment(loader=templates, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    page = pages.get_template("simulation.html")
    return page.render(results=results, charts=charts, headline=headline, findings=findings)


def headline(result: Simulation) -> str:
    if result.problem:
        return f"cannot be played. {result.problem}"
    fewest, most = result.players[0], result.players[-1]
    players = f"{fewest} to {most} players" if fewest < most else counted(most, "player")
    return f"{result.finished:,} of {result.played:,} finished, with {players}"


def findings(result: Simulation) -> Iterator[str]:
    for kind, names in (("Moves", result.unreached_moves), ("Endings", result.unreached_endings)):
        if names:
            yield f"{kind} never reached: {', '.join(names)}"
    for mishap in result.mishaps:
        saved = f" Saved as {mishap.scenario}" if mishap.scenario else ""
        yield f"{mishap.kind.capitalize()} in {counted(mishap.games, 'game')}: {mishap.problem.rstrip('.')}.{saved}"


def _binned(counts: Mapping[int, int], most_bins: int) -> dict[str, int]:
    least, most = min(counts), max(counts)
    step = ceil((most - least + 1) / most_bins)
    bins: Counter[int] = Counter()
    for value, count in counts.items():
        bins[value - (value - least) % step] += count
    starts = range(least, most + 1, step)
    return {f"{start}-{start + step - 1}" if step > 1 else str(start): bins[start] for start in starts}
