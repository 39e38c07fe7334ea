"""Who holds which parts, who lacks which, and what a part is worth to a robot."""

from collections import Counter

from narrator.core import Card, Choice, Deck, Game, Seat

OF_A_KIND = 4


class Heap(Game):
    deck: Deck = Deck.full()
    missing: dict[Seat, Card] = {}
    parts: dict[Seat, list[Card]] = {}

    def lack(self, seat: Seat) -> str:
        return f"{self.names[seat]} is missing the {self.missing[seat].name}"

    def has_set(self, seat: Seat) -> bool:
        return OF_A_KIND in Counter(card.rank for card in self.parts[seat]).values()

    def worth(self, seat: Seat, card: Card) -> float:
        """How much a robot wants a part."""
        alike = sum(part.rank == card.rank and part != card for part in self.parts[seat])
        return 500.0 if card == self.missing[seat] else 8.0**alike

    def wanted(self, seat: Seat, cards: list[Card], label: str = "Part") -> Choice:
        owners = {card: f"{self.names[owner]}'s " for owner, parts in self.parts.items() for card in parts}
        options = {card: owners.get(card, "") + card.name for card in cards}
        return Choice(label, options, weights={card: self.worth(seat, card) for card in cards})

    def owner(self, card: Card) -> Seat:
        return next(seat for seat, parts in self.parts.items() if card in parts)

    def hand_over(self, card: Card, to: Seat) -> None:
        self.parts[self.owner(card)].remove(card)
        self.parts[to].append(card)
