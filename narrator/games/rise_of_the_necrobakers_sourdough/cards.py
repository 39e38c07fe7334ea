"""The deck, the hands and the pile."""

import re
from collections.abc import Collection, Sequence

from pydantic import BaseModel

from narrator.core import Card, Chance, Play, Refused, Seat
from narrator.core.cards import PACK

JOKER = "Joker"
HAND = 5
FACE, ACE = 11, 12

_CARD_TALK = re.compile(r"\b(?:joker|of (?:hearts|diamonds|clubs|spades))\b", re.IGNORECASE)


def value(card: Card) -> int:
    return ACE if card.rank == 1 else min(card.rank, FACE)


def deck_without(aces: Collection[Card]) -> list[Card]:
    return [card for card in PACK if card not in aces]


def discreet(play: Play, words: str) -> str:
    """A small model will read its hand aloud. Any card is refused, held or not, so that a refusal tells nothing."""
    if play.by_ai and _CARD_TALK.search(words):
        raise Refused("A wizard knows nothing of the cards.")
    return words


class Cards(BaseModel):
    """One scene's cards. The Joker has no rank or suit, so it is kept beside its holder's hand."""

    hands: dict[Seat, list[Card]] = {}
    joker: Seat | None = None
    joker_played: bool = False
    pile: list[Card] = []
    """A card that the Joker cancelled lies under the pile, and is not here."""

    def deal(self, chance: Chance, seats: Sequence[Seat], aces_out: Collection[Card]) -> None:
        deck = [*deck_without(aces_out), JOKER]
        for seat in seats:
            dealt = [chance.draw(deck, "card") for _ in range(HAND)]
            self.hands[seat] = sorted((Card(card) for card in dealt if card != JOKER), key=value)
            if JOKER in dealt:
                self.joker = seat

    @property
    def to_beat(self) -> int:
        return value(self.pile[-1]) if self.pile else 0

    def playable(self, seat: Seat) -> list[Card]:
        return [card for card in self.hands[seat] if value(card) >= self.to_beat]

    def held_by(self, seat: Seat) -> int:
        """How many backs the others see."""
        return len(self.hands[seat]) + (self.joker == seat)

    def might_hold_joker(self, seat: Seat) -> bool:
        """As far as anyone else can tell."""
        return not self.joker_played and self.held_by(seat) > 0
