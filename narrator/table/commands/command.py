"""What every command is, who sent it, and what they are told."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, Field

from narrator.core import Offer, Refused, Seat
from narrator.core.log import Entry
from narrator.table.commands.allowance import Cost
from narrator.table.state.party import Person
from narrator.table.state.table import Table
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.referee.reading import Reading

May = Literal["anyone", "with a say", "player", "host"]
"""Those with a say are the host and everyone in a seat. A player is in a seat that the AI is not playing."""

BY_NAME: dict[str, type["Command"]] = {}


@dataclass(frozen=True)
class Sender:
    table: Table
    prompter: Prompter
    person: Person
    seat: Seat | None
    grace: float
    """The seconds that they are given to correct a guess before it throws dice."""

    @property
    def playing_seat(self) -> Seat:
        if self.seat is None:
            raise Refused("Only someone in a seat can do that. You can still talk out of character.")
        if self.table.party.is_ai(self.seat):
            raise Refused("The AI is playing your seat. Take it back first.")
        _ = self.table.match
        return self.seat

    def require(self, may: May) -> None:
        if may == "player":
            _ = self.playing_seat
        elif may == "host" and not self.person.host:
            raise Refused("Only the host can do that.")
        elif may == "with a say" and not self.table.party.has_a_say(self.person):
            raise Refused("Only the host, or someone in a seat, can change that.")

    def own(self, seat: Seat) -> Seat:
        if not self.person.host and self.table.party.chair(seat).person != self.person.id:
            raise Refused("That is not your seat.")
        return seat

    def passage(self, entry_id: int) -> Entry:
        if not (entry := self.table.entry(entry_id)).is_for(self.person.id, self.seat):
            raise Refused("There is no such passage.")
        return entry

    @property
    def offers(self) -> Sequence[Offer]:
        return self.table.offers_to(self.seat)

    def mark(self, of: str = "") -> str:
        """Stands for this person in what is saved, without naming them."""
        return blake2b(f"{self.person.secret}:{of}".encode(errors="replace"), digest_size=6).hexdigest()


@dataclass(frozen=True, slots=True)
class Reply:
    state: Literal["done", "kept", "held", "unsure"] = "done"
    """A typed line may be kept for its turn, held for a yes, or handed back with a choice of readings."""
    readings: Sequence[Reading] = ()
    text: str = ""
    """What was asked for: a draft, a link, or a line that was taken back."""
    data: bytes = b""
    """A save."""
    panel: str = ""
    """A part of the page that was asked for in words."""


class Command(BaseModel, frozen=True, extra="forbid"):
    """A subclass says who may send it and what it costs, and the router holds it to that."""

    may: ClassVar[May]
    cost: ClassVar[Cost | None]
    erases: ClassVar[bool] = False
    """What it removes has to leave the files too."""
    slow: ClassVar[bool] = False
    """It waits for the model and changes nothing, so the table is not held for it."""

    id: str = Field(default="", max_length=64)
    """The client's own. A command that is sent again with the same one counts once."""

    def __init_subclass__(cls, *, may: May, cost: Cost | None = "moves", by_name: bool = True, **options: Any) -> None:
        """Without `by_name`, a page can ask for it only by a typed line."""
        super().__init_subclass__(**options)
        cls.may, cls.cost = may, cost
        if by_name:
            BY_NAME[re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()] = cls

    def run(self, by: Sender) -> Reply | None:
        raise NotImplementedError
