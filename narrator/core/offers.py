"""A legal move, offered to one seat with this turn's bounds."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from random import Random
from typing import Any

from narrator.core.errors import Refused
from narrator.core.fields import Field, Line, tidy
from narrator.core.seats import listed


@dataclass(slots=True)
class Offer:
    action: Callable[..., None]
    """Called with the `Play` and one keyword for each field. May be a `partial` that fixes further keywords."""
    label: str
    fields: Mapping[str, Field] = field(default_factory=dict)
    _: KW_ONLY
    help: str = ""
    """A line that teaches the move. An AI seat reads it too, so it names what matters on the sheet."""
    due: bool = True
    """The table waits for this seat. Otherwise the seat merely may."""
    weight: float | None = None
    """How much a sensible player likes this move just now. See `appeal`."""
    says: Sequence[str] = ()
    """Lines that someone might type to mean this move."""
    risky: bool = False
    """The move that any risky deed, claimed result or plea is read as."""
    final: bool = False
    """It leaves or ends something, so a typed line that is only guessed to mean it is confirmed first."""
    passes: bool = False
    """It has no fields and merely lets things stand, so a new deed typed in its place implies it."""
    setup: bool = False
    """The quick start makes this move for its seat."""
    sealed: bool = False
    """What is entered stays secret until all have answered."""
    ruling: str = ""
    """The matter that this move judges. An AI seat decides it as a referee, from this and `help` alone."""
    key: str = ""
    """Tells apart decisions that follow each other under the same label."""
    id: str = ""
    """Given by the match, and good until this seat's decision closes."""

    @property
    def move(self) -> str:
        action = self.action.func if isinstance(self.action, partial) else self.action
        return action.__name__

    @property
    def appeal(self) -> float:
        """Unless the game says otherwise, AI seats make due moves and leave optional ones to people."""
        return float(self.due) if self.weight is None else self.weight

    @property
    def text_field(self) -> str | None:
        """The name of the only field, if that is text: a typed line can then make the whole move."""
        match list(self.fields.items()):
            case [(name, Line())]:
                return name
        return None

    def parse(self, given: Mapping[str, object]) -> dict[str, Any]:
        if unknown := set(given) - set(self.fields):
            takes = listed(self.fields) or "nothing"
            raise Refused(f"“{self.label}” takes {takes}, not {tidy(listed(sorted(map(str, unknown)))[:80])}.")
        return {name: field.parse(given.get(name)) for name, field in self.fields.items()}

    def sample(self, random: Random, used: Container[str] = ()) -> dict[str, Any]:
        return {name: field.sample(random, used) for name, field in self.fields.items()}
