"""Meditation: the only way to refill a hand."""

from collections.abc import Iterator

from narrator.core import Card, Choice, Line, Offer, Play, Seat, counted, move, pieces
from narrator.games.pacts import lines, telling
from narrator.games.pacts.casting import Casting
from narrator.games.pacts.mage import HAND
from narrator.games.pacts.spell import value


class Meditation(Casting):
    def draws(self, seat: Seat) -> int:
        mage = self.mages[seat]
        return min(1 + ("Demesne" in mage.resources), HAND - len(mage.hand))

    def meditating_offers(self, seat: Seat) -> Iterator[Offer]:
        mage = self.mages[seat]
        if not self.has_time(seat):
            return
        if not (draws := self.draws(seat)):  # Without this, a typed "I meditate" would be taken for a spell.
            yield Offer(self.stay_full, "Meditate (your hand is full)", due=False, says=lines.MEDITATING)
            return
        weight = 0.3 * draws if self.night.hours_to_spare > 0 and len(mage.hand) < 2 else 0
        ritual = {"ritual": Line("Your ritual", lines.RITUALS, optional=True)}
        hint = f"Spend an hour on a quiet ritual, and draw {counted(draws, 'card')}."
        yield Offer(self.meditate, "Meditate", ritual, help=hint, weight=weight, says=lines.MEDITATING)
        if "Mundane" in mage.resources and (discards := {card: card.name for card in mage.stack.discards}):
            wanted = {"card": Choice("From your discards", discards, weights={card: value(card) for card in discards})}
            hint = "Spend an hour on your ordinary life, and take back a card of your choice."
            says = ("I take a card from my discards",)
            yield Offer(self.reclaim, "Meditate on the mundane", wanted, help=hint, weight=2 * weight, says=says)

    @move
    def meditate(self, play: Play, ritual: str) -> None:
        if ritual:
            play.say(ritual)
        self.gather(play, [])

    @move
    def stay_full(self, play: Play) -> None:
        play.note(f"A hand holds {HAND} cards at most. Spend one on a spell first.", to=(play.seat,))

    @move
    def reclaim(self, play: Play, card: Card) -> None:
        self.mages[play.seat].stack.discards.remove(card)
        play.note(f"{self.names[play.seat]} takes back the {card.name}.")
        self.gather(play, [card])

    def gather(self, play: Play, reclaimed: list[Card]) -> None:
        seat, mage = play.seat, self.mages[play.seat]
        drawn = reclaimed + [self.top_card(play, seat) for _ in range(self.draws(seat) - len(reclaimed))]
        mage.hand += drawn
        mage.familiar_ready = False
        self.night.hours[seat] -= 1
        play.show("You meditate", pieces.cards(drawn), f"{counted(len(mage.hand), 'card')} in hand", to=(seat,))
        telling.meditation(play, self.night, self.names[seat])
        self.settle(play)
