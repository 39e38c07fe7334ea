"""What a rulebook may ask of the machine. With these, one from a stranger can waste a moment and no more."""

from pydantic_core import to_json

from narrator.errors import NarratorError

EXPRESSION = 500
"""Characters in one expression."""
BRACKETS = 12
"""How deep they nest in one expression."""
OPERATORS = 100
VALUE = 200_000
"""Characters in any one value: a piece of state, a text, the result of an expression."""
VALUE_DEPTH = 8
DEPTH = 24
"""How deep terms, procedures and changes of phase may lead into each other."""
DICE = 100
SIDES = 1000
NUMBER = 10**12
NAME = 40
"""Characters in a name that a seat takes."""
OFFERS = 200
EVENTS = 500
WORK = 5_000_000
"""For one move, the offers after it, or one sheet. Handling a character costs 1."""
STEP = 1000
"""The work of one step, or one pass of a `for_each`."""
LOOKUP = 100
"""The work of one expression or function."""


class Fault(NarratorError):
    """A rule that cannot be followed. `part` is the piece of the rulebook at fault, once that is known."""

    def __init__(self, problem: str, fix: str | None = None, part: object = None) -> None:
        super().__init__(problem + (f"; {fix}" if fix else ""))
        self.problem, self.fix, self.part = problem, fix, part


def weight(value: object) -> int:
    """About how many characters it would take in a save."""
    try:
        size = len(value if type(value) is str else to_json(value))
    except ValueError:
        raise Fault(f"a value nests at most {VALUE_DEPTH} deep") from None
    if size > VALUE and len(to_json(value).decode()) > VALUE:
        raise Fault(f"a value has grown past {VALUE:,} characters")
    return size
