"""A round of questions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass

from pydantic import BaseModel

from narrator.core.fields import Choice, Field, Line
from narrator.core.offers import Offer
from narrator.core.play import Play
from narrator.core.seats import EVERYONE, Seat


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    """The name that its answer is saved under."""
    text: str
    examples: Sequence[str] = ()
    _: KW_ONLY
    options: Sequence[str] = ()
    """Makes it a choice among these."""
    field: Field | None = None
    """For any other field whose value is text."""
    help: str = ""
    private: bool = False
    final: bool = False
    """An epilogue, or other last words. See `Offer.final`."""


Asking = tuple[Seat, Question]


def each(seats: Iterable[Seat], *questions: Question) -> list[Asking]:
    """Every seat answers the first question, then every seat the second, and so on."""
    seats = list(seats)
    return [(seat, question) for question in questions for seat in seats]


class Answers(BaseModel):
    """What has been answered. Who is asked next follows from it, so the questions need no saving."""

    given: dict[Seat, dict[str, str]] = {}

    def of(self, seat: Seat) -> dict[str, str]:
        return self.given.get(seat, {})

    def to(self, key: str) -> dict[Seat, str]:
        return {seat: answers[key] for seat, answers in self.given.items() if key in answers}

    def forget(self, *keys: str) -> None:
        """Let these questions be asked again."""
        for answers in self.given.values():
            for key in keys:
                answers.pop(key, None)

    def left(self, askings: Iterable[Asking]) -> list[Asking]:
        return [(seat, question) for seat, question in askings if question.key not in self.of(seat)]

    def offers(
        self,
        seat: Seat,
        askings: Iterable[Asking],
        then: Callable[[Play], None],
        *,
        together: bool = False,
        setup: bool = False,
    ) -> Iterator[Offer]:
        """Ask in order or, `together`, let each seat work through its own. `then` follows the last answer."""
        left = self.left(askings)
        question = next((question for asked, question in (left if together else left[:1]) if asked == seat), None)
        if question is None:
            return

        def answer(play: Play, answer: str) -> None:
            self.given.setdefault(seat, {})[question.key] = answer
            play.say(answer, asked=question.text, to=(seat,) if question.private else EVERYONE)
            if len(left) == 1:
                then(play)

        field = question.field or (
            Choice("Your answer", question.options) if question.options else Line("Your answer", question.examples)
        )
        yield Offer(
            answer,
            question.text,
            {"answer": field},
            help=question.help,
            key=question.key,
            final=question.final,
            setup=setup,
            sealed=question.private,
        )
