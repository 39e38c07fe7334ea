"""How one seat's offers are laid out between the moves and the composer."""

from dataclasses import dataclass
from functools import cached_property

from narrator.core import Line, Offer
from narrator.table import Message, Screen
from narrator.table.views.screen import SeatView
from narrator.ui.visit import Where

_HINTS = {
    "play": "Act, speak or ask the rules",
    "say": "In character, to the other players",
    "aside": "To everyone here, outside the story",
    "rules": "Only you see the answer, and it takes no turn",
    "whisper": "Only they will see it",
}


@dataclass(frozen=True)
class Turn:
    screen: Screen
    where: Where

    @cached_property
    def my_seats(self) -> list[SeatView]:
        return [seat for seat in self.screen.seats if seat.mine]

    @property
    def seat(self) -> SeatView | None:
        return next((seat for seat in self.my_seats if seat.seat == self.screen.seat), None)

    @property
    def shared(self) -> bool:
        return len(self.my_seats) > 1

    @property
    def covered(self) -> bool:
        return self.shared and self.screen.seat is None

    @property
    def next_here(self) -> list[SeatView]:
        """The other seats on this device, those that are due first."""
        others = [seat for seat in self.my_seats if seat is not self.seat]
        return sorted(others, key=lambda seat: (seat.seat != self.where.passing_to, seat.lent or not seat.due))

    @cached_property
    def due(self) -> list[Offer]:
        return [offer for offer in self.screen.offers if offer.due]

    @property
    def optional(self) -> list[Offer]:
        return [offer for offer in self.screen.offers if not offer.due]

    @property
    def mine(self) -> bool:
        return not self.screen.paused and any(seat.due and not seat.lent for seat in self.my_seats)

    @property
    def stoppable(self) -> Message | None:
        """The reply that is being written. A watcher can stop only an answer of their own."""
        has_a_say = self.screen.me.host or self.screen.me.seated
        streaming = (each for each in reversed(self.screen.story) if each.state == "streaming")
        return next((each for each in streaming if has_a_say or each.kind == "answer"), None)

    @property
    def narrated_by_ai(self) -> bool:
        return all(seat.ai for seat in self.screen.seats if seat.narrates)

    @cached_property
    def modes(self) -> dict[str, str]:
        screen, modes = self.screen, {}
        if self.seat and not self.seat.lent and screen.stage == "playing":
            others = [seat for seat in screen.seats if seat is not self.seat]
            modes = {"play": "Play", "say": "Say to the table"}
            whispers = {f"whisper:{seat.seat}": f"Whisper to {seat.name}" for seat in others}
        else:
            whispers = {}
        if self.where.mode.startswith("whisper"):  # The menu never moves a half-typed whisper to a wider audience.
            whispers.setdefault(self.where.mode, "Whisper (not possible now)")
        return modes | {"aside": "Out of character", "rules": "Ask the rules"} | whispers

    @property
    def mode(self) -> str:
        return self.where.mode if self.where.mode in self.modes else next(iter(self.modes))

    @cached_property
    def asking(self) -> Offer | None:
        """The offer that the composer is labelled with: the one it was aimed at, or else the likeliest."""
        worded = [offer for offer in self.screen.offers if offer.text_field and self.mode == "play"]
        due = [offer for offer in worded if offer.due]
        usual = due if len(due) == 1 else [offer for offer in due if offer.risky]
        return next(iter([offer for offer in worded if offer.id == self.where.aim] or usual), None)

    @property
    def line(self) -> Line | None:
        fields = self.asking.fields.values() if self.asking else ()
        return next((field for field in fields if isinstance(field, Line)), None)

    @property
    def placeholder(self) -> str:
        if self.line and self.line.examples:
            return f"For example: {self.line.examples[0]}"
        return _HINTS[self.mode.partition(":")[0]]
