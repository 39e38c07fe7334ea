"""Holding one passage to what the dice, the cards and the oracle decided."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from narrator.core import Outcome
from narrator.voices.guard.checks import Objection
from narrator.voices.guard.judge import Judge
from narrator.voices.persons import is_english, naming

SURE = 0.8
"""A result that is told as plainly as this is not asked about again."""
TOLD = 0.3
"""A success with a price, or a failure with a mercy, is never told very plainly."""
AGAINST = 0.6

_OPPOSITE = {"yes": "no", "no": "yes"}


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    facts: str
    player: str = ""
    attempt: str = ""
    """The player's line, where one was rolled for."""


@dataclass
class Results:
    """Follows a passage sentence by sentence, until it has told each result."""

    judge: Judge
    results: Sequence[Result]
    _told: dict[Result, float] = field(default_factory=dict)
    """How plainly each has been told."""

    @property
    def outcome(self) -> Outcome | None:
        """If there is just one."""
        return self.results[0].outcome if len(self.results) == 1 else None

    def copy(self) -> "Results":
        return Results(self.judge, self.results, dict(self._told))

    def objection(self, sentence: str, said: Sequence[str]) -> Objection | None:
        """Is it against a result? If not, it is taken as shown."""
        untold = [result for result in self.results if self._told.get(result, 0) < SURE]
        answers = [result for result in self.results if result.outcome in _OPPOSITE]
        rolls = [result for result in untold if result not in answers]
        # Told together, one player may succeed where another fails. A sentence that names nobody may mean either.
        named = [*{each.player: each for each in rolls[::-1] if re.search(naming([each.player]), sentence)}.values()]
        for result in [*answers, *(named or rolls[:1])]:
            plainly = self._plainness(result, sentence, said)
            if plainly < 0 and (len(self.results) == 1 or result in named):
                return Objection("outcome", f"it goes against the result, which is {result.outcome}")
            self._told[result] = max(plainly, self._told.get(result, 0))
        return None

    def take_as_told(self, outcome: Outcome) -> None:
        self._told |= {result: 1 for result in self.results if result.outcome == outcome}

    def omission(self) -> Objection | None:
        untold = next((result for result in self.results if self._told.get(result, 0) < TOLD), None)
        return Objection("outcome", f"it does not tell the result, which is {untold.outcome}") if untold else None

    def _plainness(self, result: Result, sentence: str, said: Sequence[str]) -> float:
        """From 0, if the sentence does not tell this result, to 1. Below 0 if it tells another."""
        if opposite := _OPPOSITE.get(result.outcome):
            if (given := _answers(sentence, result.outcome)) or _answers(sentence, opposite):
                return 1 if given else -1
            if is_english(sentence) or self._told.get(result):
                return 0
        if not result.attempt:
            denial = self.judge.contradicts(result.facts, sentence)
            return -1 if denial and denial.yes > SURE else 1
        answer = self.judge.worked(
            result.attempt, " ".join([*said, sentence] if len(self.results) == 1 else [sentence])
        )
        if answer is None:
            return 1
        right, wrong = (answer.yes, answer.no) if result.outcome == "success" else (answer.no, answer.yes)
        return -1 if wrong > AGAINST else right


def gives_an_answer(sentence: str) -> bool:
    """Is it, or does it quote, a bare yes or no?"""
    return re.search(r"[\"“](?:yes|no)\W*[\"”]|^(?:yes|no)[.!]", sentence, re.IGNORECASE) is not None


def _answers(text: str, word: str) -> bool:
    """Is this word given as an answer, and not as in "no sound comes"?"""
    return re.search(rf"\b{word}\b(?! [a-z])|\bword {word}\b", text, re.IGNORECASE) is not None
