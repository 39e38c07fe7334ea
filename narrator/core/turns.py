"""Turn order."""

from pydantic import BaseModel

from narrator.core.seats import Seat


class Turns(BaseModel):
    order: list[Seat] = []
    at: int = 0
    round: int = 1

    @property
    def current(self) -> Seat:
        return self.order[self.at]

    def advance(self) -> bool:
        """Pass the turn clockwise. True when that begins a new round."""
        self.at += 1
        return self._wrap()

    def remove(self, seat: Seat) -> bool:
        """Take a seat out of play; if it was their turn, it passes. True when that begins a new round."""
        self.at -= self.order.index(seat) < self.at
        self.order.remove(seat)
        return self._wrap()

    def _wrap(self) -> bool:
        if self.at < len(self.order):
            return False
        self.at, self.round = 0, self.round + 1
        return True
