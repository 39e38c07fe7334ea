"""Playing cards."""

from typing import Literal, Self

from pydantic import BaseModel, GetCoreSchemaHandler
from pydantic_core import core_schema

from narrator.core.chance import Chance
from narrator.core.errors import Refused

Suit = Literal["hearts", "diamonds", "clubs", "spades"]

SUITS: dict[str, Suit] = {"H": "hearts", "D": "diamonds", "C": "clubs", "S": "spades"}
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")


class Card(str):
    """A card, written as rank and suit: "QS", "10H"."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """From 1 for an ace to 13 for a king."""
        return RANKS.index(self[:-1]) + 1

    @property
    def suit(self) -> Suit:
        return SUITS[self[-1]]

    @property
    def red(self) -> bool:
        return self[-1] in "HD"

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank - 1]} of {self.suit}"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.literal_schema([*map(str, PACK)]))


PACK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)


class Deck(BaseModel):
    """Cards are picked at the moment they are drawn, so a deck has no order that could leak."""

    cards: list[Card] = []
    discards: list[Card] = []

    @classmethod
    def full(cls, packs: int = 1) -> Self:
        return cls(cards=list(PACK) * packs)

    def draw(self, chance: Chance) -> Card:
        """An empty deck first takes back its discards."""
        if not (self.cards or self.discards):
            raise Refused("There is no card to draw: the deck is empty, and so are its discards.")
        if not self.cards:
            self.cards, self.discards = self.discards, []
        return chance.draw(self.cards, "card")

    def deal(self, chance: Chance, count: int) -> list[Card]:
        return [self.draw(chance) for _ in range(count)]
