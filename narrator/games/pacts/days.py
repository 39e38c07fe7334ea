"""The days between nights, in which time and story become resources."""

from collections.abc import Iterator
from functools import partial

from narrator.core import Choice, Likeness, Line, Offer, Play, Seat, move
from narrator.games.pacts.founding import GM, Founding
from narrator.games.pacts.mage import GIFTS, Resource
from narrator.games.pacts.spell import Kind


class Days(Founding):
    pursuits: dict[Seat, str] = {}
    """Whose day is not over, and how they spend it once they have said."""

    def daybreak(self, play: Play) -> None:
        self.pursuits = {seat: "" for seat in self.players if self.mages[seat].lacks and self.centre.cards}
        if self.pursuits:
            play.scene("By day")
        else:
            self.nightfall(play)

    def day_offers(self, seat: Seat) -> Iterator[Offer]:
        if self.pursuits.get(seat) == "":
            examples = [line for kind in self.mages[seat].lacks for line in GIFTS[kind].earned_by]
            hint = "A creature, a territory, a tool, a study or your ordinary life can become a new resource."
            pursuit = {"pursuit": Line("What do you give your time to?", examples, most=200)}
            yield Offer(self.invest, "Spend the day", pursuit, help=hint)
        elif seat == GM and (earner := next((each for each, said in self.pursuits.items() if said), None)):
            yield from self.awarding_offers(earner)

    def awarding_offers(self, earner: Seat) -> Iterator[Offer]:
        pursuit, kinds = self.pursuits[earner], self.mages[earner].lacks
        ruling = partial(Offer, ruling=f"{self.names[earner]} spends the day: {pursuit}", key=earner)
        if self.centre.cards:
            likeness = Likeness(pursuit, {kind: (kind, *GIFTS[kind].earned_by) for kind in kinds})
            fields = {"kind": Choice("Its kind", kinds, weights={}, likeness=likeness)}
            yield ruling(partial(self.award, earner=earner), "Award a resource", fields, weight=1)
        yield ruling(partial(self.withhold, earner=earner), "No resource yet", weight=0 if self.centre.cards else 1)

    @move
    def invest(self, play: Play, pursuit: str) -> None:
        self.pursuits[play.seat] = pursuit
        play.say(pursuit, asked="By day")

    @move
    def award(self, play: Play, earner: Seat, kind: Kind) -> None:
        card = play.chance.pick(self.resource_cards or self.centre.cards, "card")
        self.give_resource(play, earner, kind, Resource(what=f"“{self.pursuits[earner].rstrip('.')}”", card=card))
        self.end_day(play, earner)

    @move
    def withhold(self, play: Play, earner: Seat) -> None:
        play.note(f"Nothing comes of {self.names[earner]}'s day just yet.")
        self.end_day(play, earner)

    def end_day(self, play: Play, seat: Seat) -> None:
        del self.pursuits[seat]
        if not self.pursuits:
            self.nightfall(play)
