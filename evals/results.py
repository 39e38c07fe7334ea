"""What came of a run. Every report is drawn from these models, and `--json` is a dump of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import sqrt
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError, computed_field

from narrator.library.files import FileMistake, read_text

Status = Literal["passed", "failed", "stale", "known"]
Subject = Literal["shown", "draft", "bare"]
"""What the player saw, the model's first draft of it, or the reply of the model alone."""

Z_95 = 1.959964
LARGEST_RESULTS = 200_000_000


class Verdict(BaseModel):
    check: str
    passed: bool
    why: str
    on: Subject = "shown"
    score: float | None = None
    """A grader's, from 0 to 1."""
    known: str = ""
    """The designer's note on a check that is marked as a known failure."""
    line: int | None = None


class Shown(BaseModel):
    """One line of a transcript."""

    kind: str
    text: str = ""
    name: str = ""
    pieces: list[str] = []
    good: bool | None = None
    stand_in: str = ""
    problem: str = ""
    private_to: list[str] | None = None
    passages: list[str] = []


class Exchange(BaseModel):
    """One call to the model."""

    purpose: str
    messages: list[tuple[str, str]]
    reply: str
    prompt_tokens: int = 0
    fresh_tokens: int = 0
    written_tokens: int = 0


class Trial(BaseModel):
    """One typed line, put both to Narrator and to the model alone."""

    reply: Exchange
    verdicts: list[Verdict]


class StepResult(BaseModel):
    title: str
    line: int | None = None
    transcript: list[Shown] = []
    calls: list[Exchange] = []
    verdicts: list[Verdict] = []
    speeches: int = 0
    """How many times the model was asked for words that players would read."""
    fallbacks: int = 0
    """How many of those the rules' plain sentence, or a game's example, had to stand in for."""
    trial: Trial | None = None


class Staleness(BaseModel):
    reason: str
    diff: str = ""


class Take(BaseModel):
    """One playing of a scenario."""

    steps: list[StepResult] = []
    stale: list[Staleness] = []
    unplayed: int = 0
    """Steps that were never reached."""

    @property
    def deciding(self) -> list[tuple[StepResult, Verdict]]:
        """A draft is scored, but only what was shown passes or fails a scenario."""
        return [(step, verdict) for step in self.steps for verdict in step.verdicts if verdict.on == "shown"]

    @property
    def failures(self) -> list[tuple[StepResult, Verdict]]:
        return [(step, verdict) for step, verdict in self.deciding if not verdict.passed]


class Rate(BaseModel):
    hits: int = 0
    of: int = 0

    @classmethod
    def among(cls, results: Iterable[bool]) -> Self:
        results = list(results)
        return cls(hits=sum(results), of=len(results))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval."""
        if not self.of:
            return 0, 1
        centre = self.hits + Z_95**2 / 2
        spread = Z_95 * sqrt(self.hits * (self.of - self.hits) / self.of + Z_95**2 / 4)
        low, high = (round(abs(centre + side * spread) / (self.of + Z_95**2), 4) for side in (-1, 1))
        return low, high

    @property
    def share(self) -> float:
        return self.hits / self.of if self.of else 0

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.hits}/{self.of} {self.share:.0%} ({low * 100:.0f}–{high:.0%})" if self.of else "–"


Rates = dict[str, dict[Subject, Rate]]


class ScenarioResult(BaseModel):
    name: str
    path: str = ""
    game: str = ""
    about: str = ""
    model: str = "none"
    takes: list[Take] = []
    mistake: str = ""
    """What is wrong with the scenario's file or its recording."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> Status:
        if self.mistake or any(not verdict.known for _, verdict in self.failures):
            return "failed"
        return "stale" if self.stale else "known" if self.failures else "passed"

    @computed_field  # type: ignore[prop-decorator]
    @property
    def mended(self) -> list[str]:
        """Checks that are marked as known failures, and passed in every take."""
        marked = [(f"{step.title}: {verdict.check}", verdict) for step, verdict in self.deciding if verdict.known]
        failing = {place for place, verdict in marked if not verdict.passed}
        return [] if self.stale else list(dict.fromkeys(place for place, _ in marked if place not in failing))

    @property
    def steps(self) -> list[StepResult]:
        return [step for take in self.takes for step in take.steps]

    @property
    def stale(self) -> list[Staleness]:
        return [each for take in self.takes for each in take.stale]

    @property
    def deciding(self) -> list[tuple[StepResult, Verdict]]:
        return [pair for take in self.takes for pair in take.deciding]

    @property
    def failures(self) -> list[tuple[StepResult, Verdict]]:
        return [pair for take in self.takes for pair in take.failures]

    @property
    def checks(self) -> Rate:
        return Rate.among(verdict.passed for _, verdict in self.deciding)

    def complaints(self) -> Iterator[str]:
        """All that keeps this from a plain pass, each in a line that an editor can jump to."""
        if self.mistake:
            yield self.mistake
        for number, take in enumerate(self.takes, 1):
            which = f" (take {number})" if len(self.takes) > 1 else ""
            for step, verdict in take.failures:
                place = ":".join(str(part) for part in (self.path or self.name, verdict.line or step.line) if part)
                known = f" [known: {verdict.known}]" if verdict.known else ""
                yield f"{place}: {verdict.check}{which}: {verdict.why}{known}"
        for each in self.stale[:1]:
            yield f"{self.path or self.name}: stale: {each.reason}" + (f"\n{each.diff}" if each.diff else "")


class Report(BaseModel):
    label: str = ""
    strict: bool = False
    """A stale scenario counts against the run."""
    scenarios: list[ScenarioResult]

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            report = cls.model_validate_json(read_text(path, LARGEST_RESULTS))
        except ValidationError as error:
            raise FileMistake(path, None, "these are not a run's results", "save some with --json") from error
        return report.model_copy(update={"label": report.label or path.stem})

    @computed_field  # type: ignore[prop-decorator]
    @property
    def ok(self) -> bool:
        return not self.failed and not (self.strict and self.stale)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> int:
        return self._count("passed")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def failed(self) -> int:
        return self._count("failed")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def stale(self) -> int:
        return self._count("stale")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def known(self) -> int:
        return self._count("known")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def models(self) -> list[str]:
        return sorted({each.model for each in self.scenarios} - {"none", ""})

    @computed_field  # type: ignore[prop-decorator]
    @property
    def rates(self) -> Rates:
        """How often each check passed."""
        return _rates(verdict for step in self._steps for verdict in step.verdicts)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def baseline(self) -> Rates:
        """The same, for the lines that were also put to the model alone."""
        return _rates(verdict for step in self._steps if step.trial for verdict in step.trial.verdicts)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def fallbacks(self) -> Rate:
        return Rate(hits=sum(step.fallbacks for step in self._steps), of=sum(step.speeches for step in self._steps))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def usage(self) -> dict[str, int]:
        calls = [call for step in self._steps for call in step.calls]
        kinds = ("prompt_tokens", "fresh_tokens", "written_tokens")
        return {"calls": len(calls)} | {kind: sum(getattr(call, kind) for call in calls) for kind in kinds}

    @property
    def rates_of_words(self) -> Rates:
        """Those of the checks that are also made on first drafts."""
        return {check: rates for check, rates in self.rates.items() if "draft" in rates}

    @property
    def summary(self) -> str:
        return f"{self.passed} passed, {self.failed} failed, {self.stale} stale, {self.known} known"

    @property
    def _steps(self) -> list[StepResult]:
        return [step for scenario in self.scenarios for step in scenario.steps]

    def _count(self, status: Status) -> int:
        return sum(scenario.status == status for scenario in self.scenarios)


def _rates(verdicts: Iterable[Verdict]) -> Rates:
    results: dict[str, dict[Subject, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for verdict in verdicts:
        results[verdict.check][verdict.on].append(verdict.passed)
    return {check: {on: Rate.among(each) for on, each in results[check].items()} for check in sorted(results)}
