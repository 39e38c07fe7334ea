from dataclasses import dataclass
from statistics import quantiles
from time import perf_counter


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    aim: str = ""
    met: bool | None = None

    def __str__(self):
        met = {True: "Yes", False: "No", None: ""}[self.met]
        return f"| {self.what} | {self.aim} | {self.measured} | {met} |"


def ratio(what, ours, theirs, most, unit="s", places=1):
    measured = f"{ours / theirs:.2f}×: {ours:,.{places}f} against {theirs:,.{places}f} {unit}"
    return Row(what, measured, f"{most:g}×", ours / theirs <= most)


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def seconds(job, *arguments):
    started = perf_counter()
    job(*arguments)
    return perf_counter() - started
