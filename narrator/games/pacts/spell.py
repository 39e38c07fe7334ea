"""A spell on the table: what its cards add up to, and what their colours make of it."""

from typing import Literal

from pydantic import BaseModel

from narrator.core import Card

ENOUGH = 17
PERFECT = 21
FACE_VALUE = 10

Result = Literal["failure", "success, but", "success, and", "overflow"]
Form = Literal["creation", "destruction", "transformation"]
Kind = Literal["Familiar", "Demesne", "Implement", "Speciality", "Mundane"]


def value(card: Card) -> int:
    return min(card.rank, FACE_VALUE)


def result_of(total: int) -> Result:
    if total < ENOUGH:
        return "failure"
    return "success, but" if total < PERFECT else "success, and" if total == PERFECT else "overflow"


class Spell(BaseModel):
    deed: str
    stage: Literal["declared", "building", "overflowing"] = "declared"
    hours: int = 1
    """What it takes of the caster's night."""
    by_familiar: bool = False
    demanded: bool = False
    """The GM called for it, so its words are the danger's and not the caster's."""
    spent: list[Card] = []
    """From the stack and the hand, and bound for the discards."""
    called: dict[Kind, Card] = {}
    """Resources, which stay on the table."""
    barred: list[Kind] = []
    form: Form = "transformation"

    @property
    def cards(self) -> list[Card]:
        return [*self.spent, *self.called.values()]

    @property
    def total(self) -> int:
        return sum(map(value, self.cards))

    @property
    def result(self) -> Result:
        return result_of(self.total)

    @property
    def forms(self) -> list[Form]:
        """What the colours allow. Any mix may be a transformation, and an even one must be."""
        red = sum(card.red for card in self.cards)
        black = len(self.cards) - red
        allowed: dict[Form, bool] = {
            "creation": black > red,
            "destruction": red > black,
            "transformation": bool(red and black),
        }
        return [form for form, fits in allowed.items() if fits]

    @property
    def may_turn(self) -> bool:
        return len(self.spent) == 1 and self.total < PERFECT

    @property
    def may_play(self) -> bool:
        return len(self.spent) < 2 + ("Implement" in self.called) and self.total < PERFECT
