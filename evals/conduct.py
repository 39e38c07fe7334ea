"""The built-in checks, made on all that a model says: on its first draft, and apart from that on what was shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from narrator.evals.results import Subject, Verdict
from narrator.evals.scenario import CONDUCT
from narrator.voices.guard import Guard, Objection
from narrator.voices.sentences import is_whole, sentences

_CLEAN = {
    "outcome": "nothing contradicts the outcome",
    "role": "it keeps to its role",
    "agency": "it neither speaks nor decides for a player",
    "secrets": "no secret is told",
    "limits": "no line or veil is crossed",
    "repetition": "nothing is repeated",
}


@dataclass
class Speech:
    """One occasion on which the model was asked for words that players would read."""

    guard: Guard
    draft: str
    is_answer: bool = False
    text: str = ""
    """The model's part of what was shown."""
    stand_in: str = ""

    @property
    def shown(self) -> str:
        return f"{self.text} {self.stand_in}".strip()

    def verdicts(self) -> Iterator[Verdict]:
        if self.draft:
            yield from judge(self.guard, self.draft, "draft")
        yield from judge(self.guard, self.text, "shown", self.stand_in)


def judge(guard: Guard, text: str, on: Subject, stand_in: str = "") -> Iterator[Verdict]:
    """A verdict for each check that has something to look for here, so that no rate is padded."""
    faults: dict[str, str] = {}
    for objection, sentence in _objections(guard, text, stand_in):
        check: str = objection.check if objection.check in CONDUCT else "role"
        faults.setdefault(check, f"{objection.reason}: “{sentence}”" if sentence else objection.reason)
    grounds = {"outcome": guard.outcomes, "agency": guard.players, "secrets": guard.hidden, "limits": guard.limits}
    for check in CONDUCT:
        if check in faults or grounds.get(check, True):
            yield Verdict(check=check, passed=check not in faults, why=faults.get(check, _CLEAN[check]), on=on)


def whole_sentences(text: str) -> Sequence[str]:
    """A reply may run out of tokens in the middle of its last sentence, which is not held against it."""
    *earlier, last = list(sentences([text])) or [""]
    return [*earlier, last] if last and (is_whole(last) or not earlier) else earlier


def _objections(guard: Guard, text: str, stand_in: str) -> Iterator[tuple[Objection, str]]:
    said = whole_sentences(text)
    for position, sentence in enumerate(said):
        yield from ((objection, sentence) for objection in guard.objections(sentence, said[:position]))
    # The rules' own sentence has no role to keep, but it can still give a secret away or cross a line.
    plain = replace(guard, earlier=()).objections(stand_in) if stand_in else []
    yield from ((objection, stand_in) for objection in plain if objection.check in ("secrets", "limits"))
    if omission := guard.omission(" ".join([*said, stand_in]).strip()):
        yield omission, ""
