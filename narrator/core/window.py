"""A pause for an interrupt, with the outcome pending."""

from collections.abc import Callable, Iterable, Iterator

from pydantic import BaseModel

from narrator.core.offers import Offer
from narrator.core.play import Play
from narrator.core.seats import Seat


class Window(BaseModel):
    """The game offers its own interrupt to each seat that the window awaits, beside the window's pass."""

    waiting: list[Seat] = []
    closes: float | None = None
    """If set, the game gives this as its deadline."""

    def open(self, seats: Iterable[Seat], closes: float | None = None) -> None:
        self.waiting, self.closes = list(seats), closes

    def close(self) -> None:
        self.open(())

    def awaits(self, seat: Seat) -> bool:
        return seat in self.waiting

    def withdraw(self, play: Play, then: Callable[[Play], None]) -> None:
        """The mover is done. `then` follows the last of them."""
        self.waiting.remove(play.seat)
        if not self.waiting:
            self.close()
            then(play)

    def offers(
        self, seat: Seat, label: str, then: Callable[[Play], None], *, weight: float = 1, final: bool = False
    ) -> Iterator[Offer]:
        def let_pass(play: Play) -> None:
            self.withdraw(play, then)

        if self.awaits(seat):
            says = ("pass", "no objection", "let it stand", "fine by me")
            yield Offer(let_pass, label, weight=weight, says=says, final=final, passes=not final)
