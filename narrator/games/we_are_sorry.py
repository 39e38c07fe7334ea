"""We Are Sorry, by GenuineBelieverer: everyone is the same cat, and its body settles the arguments."""

from collections.abc import Iterator

from narrator.core import (
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Role,
    Seat,
    Sheet,
    Widget,
    Window,
    listed,
    move,
    pieces,
)

NARRATOR = "narrator"
BEARABLE_CHANGES = 2
BEARABLE_DEEDS = 12
"""An AI narrator leaves John a way out until the cat has passed one of these."""

URGES = (
    "We scream at the food bowl.",
    "We climb into the fridge.",
    "We sit on John's chest and watch him breathe.",
    "We push John's keys down the drain.",
    "We eat whatever is on the counter, and some of the counter.",
    "We lie across the front door.",
)
OTHER_URGES = (
    "We hide under the bed.",
    "We go up the curtains.",
    "We lick John's face, to learn the taste.",
    "We get inside the wall.",
    "We sleep in the sink.",
    "We follow John into the bathroom.",
)
CHANGES = (
    "A second head, which pushes out through the ribs.",
    "A spine that pays out like rope, from room to room.",
    "Five new legs, none of them the same length.",
    "A mouth along the whole of the belly.",
    "A smaller cat, budded from the shoulder and still attached.",
    "Eyes on stalks, which come up through the floorboards.",
    "Fur that spreads across the carpet, and feels everything.",
)


class WeAreSorry(Game):
    slug = "we-are-sorry"
    roles = (Role(NARRATOR, "The House", voice="gm", narrates=True, converses=True), Role("cat", "The Cat", 2, 6))
    endings = {"trapped": "John cannot leave the house."}

    prompted: Seat = ""
    """Anyone may declare, but the table waits on this seat, so that AI seats leave room for people."""
    urges: dict[Seat, str] = {}
    objections: Window = Window()
    changes: list[str] = []
    deeds: int = 0
    john_in_doubt: bool = False

    def begin(self, play: Play) -> None:
        self.prompted = self.players[0]
        play.scene("You are hungry")
        play.note("All of you are one cat, and John is your owner. The game ends when he cannot leave the house.")
        play.cue(
            "Describe John hunting for his keys in the kitchen, late for work, beside the cat's empty bowl.",
            "It is morning. The bowl is empty, and John is looking for his keys.",
            topic="the house and John",
            sentences=2,
        )

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat == NARRATOR:
            yield from self.narrator_offers()
        elif not self.urges:
            urge, hint = Line("What the cat does", URGES), "You are all one cat. It does this unless someone objects."
            due = seat == self.prompted
            yield Offer(self.declare, "Act as the cat", {"urge": urge}, help=hint, due=due, says=URGES, risky=True)
        elif self.objections.awaits(seat):
            urge = Line("What the cat does instead", OTHER_URGES)
            hint = f"Coins decide, and the cat may have to do both. The plan: {next(iter(self.urges.values()))}"
            weight = 1.5 if len(self.urges) == 1 else 0.3
            yield Offer(
                self.disagree, "Disagree", {"urge": urge}, help=hint, weight=weight, says=OTHER_URGES, risky=True
            )
            yield from self.objections.offers(seat, "Go along with it", then=self.settle)

    def narrator_offers(self) -> Iterator[Offer]:
        if self.urges and not self.objections.waiting:
            unused = [each for each in CHANGES if each not in self.changes]
            change = Line("Describe what the cat grows", unused or CHANGES, most=200)
            hint = f"Name one gruesome, lasting change that lets it do all of this at once: {self.wants}"
            yield Offer(self.mutate, "How does the cat's body change?", {"change": change}, help=hint)
        elif self.deeds:
            dread = max(0, len(self.changes) - BEARABLE_CHANGES, (self.deeds - BEARABLE_DEEDS) / 4)
            if self.john_in_doubt:
                yield Offer(self.spare_john, "John can still leave", weight=1, says=("he can still get out", "play on"))
            yield Offer(
                self.trap_john,
                "John cannot leave",
                help="This ends the game.",
                due=self.john_in_doubt,
                weight=dread * self.john_in_doubt,
                says=("John is trapped", "there is no way out for him now"),
            )

    @move
    def declare(self, play: Play, urge: str) -> None:
        play.say(urge)
        self.urges, self.prompted = {play.seat: urge}, self.others(play.seat)[0]
        self.objections.open(self.others(play.seat))

    @move
    def disagree(self, play: Play, urge: str) -> None:
        play.say(urge)
        self.urges[play.seat] = urge
        self.objections.withdraw(play, then=self.settle)

    def settle(self, play: Play) -> None:
        if len(self.urges) > 1:
            tosses = play.chance.coins(len(self.urges))
            rivals = listed(self.names[seat] for seat in self.urges)
            self.urges = {seat: urge for (seat, urge), heads in zip(self.urges.items(), tosses, strict=True) if heads}
            in_control = listed(self.names[seat] for seat in self.urges) or "nobody"
            play.show(f"{rivals} toss for the cat", pieces.coins(tosses), f"heads for {in_control}")
        if not self.urges:
            play.note("The cat stands quite still, and stares at the wall.")
        elif len(self.urges) == 1:
            self.act(play, f"The cat does only this: {self.wants}", f"The cat obeys: {self.wants}")

    @move
    def mutate(self, play: Play, change: str) -> None:
        self.changes.append(change)
        play.fact(f"The cat has changed for good: {change}")
        facts = f"The cat's body changes horribly: {change} It does all this at once: {self.wants}"
        self.act(play, facts, f"There is a wet sound, and the cat does it all at once: {self.wants}")

    def act(self, play: Play, facts: str, plain: str) -> None:
        play.cue(f"{facts} Show the cat doing it, then what that does to John.", plain, outcome="success")
        self.urges, self.john_in_doubt = {}, True
        self.deeds += 1

    @move
    def spare_john(self, play: Play) -> None:
        self.john_in_doubt = False

    @move
    def trap_john(self, play: Play) -> None:
        play.cue(
            "Because of the cat, John can never leave the house again. Tell what stops him. The cat is still hungry.",
            "John lets go of the door handle, and goes to fill the bowl. We are sorry, John. We are still hungry.",
        )
        self.end(play, "trapped")

    def admit(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} is also the cat.")

    @property
    def wants(self) -> str:
        return listed(f"“{urge}”" for urge in self.urges.values())

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield Listing("The cat", [Item("Hungry."), *map(Item, self.changes)])
        if self.urges:
            yield Sheet("The cat wants", {self.names[cat]: urge for cat, urge in self.urges.items()})
