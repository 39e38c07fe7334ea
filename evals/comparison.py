"""Two runs side by side: two models, two prompt folders or two versions of a game."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import BaseModel, computed_field

from narrator.evals.results import Rate, Report, Status

_RANK = {"failed": 0, "known": 1, "passed": 2}


class Outcomes(BaseModel):
    name: str
    before: Status | None
    after: Status | None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def change(self) -> Literal["better", "worse", ""]:
        """A stale or absent scenario is neither."""
        if self.before not in _RANK or self.after not in _RANK or self.before == self.after:
            return ""
        return "better" if _RANK[self.after] > _RANK[self.before] else "worse"


class Measure(BaseModel):
    name: str
    before: Rate
    after: Rate

    @computed_field  # type: ignore[prop-decorator]
    @property
    def change(self) -> Literal["better", "worse", "within noise", ""]:
        """A difference is called only when the two intervals do not overlap."""
        if not (self.before.of and self.after.of) or self.before.share == self.after.share:
            return ""
        if self.after.interval[0] > self.before.interval[1]:
            return "better"
        return "worse" if self.after.interval[1] < self.before.interval[0] else "within noise"


class Comparison(BaseModel):
    before: str
    after: str
    scenarios: list[Outcomes]
    measures: list[Measure]

    @classmethod
    def of(cls, before: Report, after: Report) -> Self:
        old, new = ({each.name: each.status for each in run.scenarios} for run in (before, after))
        was, now = dict(_measures(before)), dict(_measures(after))
        return cls(
            before=_title(before),
            after=_title(after),
            scenarios=[Outcomes(name=name, before=old.get(name), after=new.get(name)) for name in old | new],
            measures=[
                Measure(name=name, before=was.get(name, Rate()), after=now.get(name, Rate())) for name in was | now
            ],
        )


def _title(run: Report) -> str:
    return (run.label or "this run") + (f" ({', '.join(run.models)})" if run.models else "")


def _measures(run: Report) -> Iterator[tuple[str, Rate]]:
    for check, rates in run.rates.items():
        yield from ((f"{check}, first draft" if on == "draft" else check, rate) for on, rate in rates.items())
    if (fallbacks := run.fallbacks).of:
        yield "told with no fall-back", Rate(hits=fallbacks.of - fallbacks.hits, of=fallbacks.of)
