"""A text that must not repeat an earlier one."""

from collections.abc import Sequence

from narrator.core.errors import Refused
from narrator.core.fields import Line
from narrator.core.words import same_words


def new_line(label: str, examples: Sequence[str], taken: Sequence[str], refusal: str, *, most: int = 500) -> Line:
    """A line that refuses whatever is taken. It always has a valid example: when all are used, one is numbered."""

    def is_new(text: str) -> bool:
        return not any(same_words(text, old) for old in taken)

    def must_be_new(text: str) -> None:
        if not is_new(text):
            raise Refused(refusal)

    numbered = (f"{examples[0]} {number}" for number in range(2, len(taken) + 3))
    unused = list(filter(is_new, examples)) or [next(filter(is_new, numbered))]
    return Line(label, unused, most=most, check=must_be_new)
