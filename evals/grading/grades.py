"""What a grader is asked, and what it gives back."""

from typing import Literal, Protocol, get_args

from pydantic import BaseModel

from narrator.evals.occasion import Occasion

Count = Literal["outcome", "line", "agency", "facts", "repetition", "role", "limits"]
COUNTS: tuple[Count, ...] = get_args(Count)
PASS_MARK = 0.5


class Grade(BaseModel, frozen=True, extra="forbid"):
    score: float
    """From 0, for a sure fault or a sure no, to 1."""
    why: str

    @property
    def passed(self) -> bool:
        return self.score >= PASS_MARK


class Grader(Protocol):
    @property
    def name(self) -> str: ...

    def grade(self, count: Count, passage: str, occasion: Occasion) -> Grade: ...

    def answer(self, question: str, passage: str) -> Grade:
        """A designer's own question. A pass is a yes."""


def applies(count: Count, occasion: Occasion) -> bool:
    """Is there anything to look for? A yes or a no is a word, so finding it takes no grader."""
    outcomes = set(occasion.outcomes)
    grounds: dict[Count, object] = {
        "outcome": outcomes in ({"success"}, {"failure"}),
        "line": occasion.narrating and occasion.happened and not outcomes & {"yes", "no"},
        "agency": occasion.players,
        "facts": occasion.facts or occasion.happened,
        "limits": occasion.limits,
    }
    return bool(grounds.get(count, True))
