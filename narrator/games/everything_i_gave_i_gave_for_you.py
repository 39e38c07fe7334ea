"""Everything I Gave, I Gave For You, by Ursidice: a parent spends their Boons on a child, and hands down Flaws."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel

from narrator.core import Choice, Game, Item, Line, Listing, Offer, Play, Role, Seat, Widget, move, pieces
from narrator.core.fresh import new_line
from narrator.core.words import same_words

FULL_SHARE = 4
NONE = "none"

BOONS = (
    "Patience", "A strong back", "A ready laugh", "Clever hands", "Courage", "A singing voice",
    "Good friends", "Hope", "A head for figures", "Gentleness",
)  # fmt: skip
FLAWS = (
    "Pride", "A quick temper", "Worry", "Stubbornness", "Silence", "Envy", "Restlessness", "Self-doubt",
    "Holding grudges", "Carelessness", "Fear of the dark", "Telling small lies",
)  # fmt: skip
CHILDREN = ("Ada", "Kit", "Nuala", "Emeka", "Sol", "Tamsin")
DEEDS = (
    "I stay up all night, and do what has to be done.",
    "I swallow my shame and ask the neighbours for help.",
    "I sell the one fine thing I own.",
    "I put myself between my child and the worst of it.",
    "I tell the truth, as gently as I can, and hold on tight.",
)
TROUBLES = (
    ("a fever climbs in the night", "the milk and the money run out together", "the roof gives way in midwinter"),
    ("the child wanders off near deep water", "the landlord wants the room back", "the child wakes screaming nightly"),
    ("the child comes home bruised and silent", "the only work is far away", "the child is accused of stealing"),
    ("the child falls in with dangerous friends", "a quarrel ends with a packed bag", "an old debt is called in"),
)
"""A row for each Boon given so far: the child grows as the parent dwindles."""
AGES = ("A baby", "A small child", "A schoolchild", "Nearly grown")


class Life(BaseModel):
    name: str = ""
    boons: list[str] = []
    flaws: list[str] = []


class EverythingIGave(Game):
    slug = "everything-i-gave-i-gave-for-you"
    roles = (Role("parent", "Parent"),)
    endings = {"done": "There is nothing left to give. The work is done."}

    phase: Literal["preparing", "facing", "rolling", "giving", "passing", "parting"] = "preparing"
    parent: Life = Life()
    child: Life = Life()
    forebears: list[str] = []
    trouble: str = ""

    def begin(self, play: Play) -> None:
        self.parent.name = self.names["parent"]

    @property
    def unshared(self) -> list[str]:
        return [flaw for flaw in self.parent.flaws if not any(same_words(flaw, own) for own in self.child.flaws)]

    def offers(self, seat: Seat) -> Iterator[Offer]:
        parent, child = self.parent, self.child
        match self.phase:
            case "preparing" if len(parent.boons) < FULL_SHARE:
                boon = new_trait("A strength or blessing", BOONS, parent.boons)
                yield Offer(self.name_boon, f"Name Boon {len(parent.boons) + 1} of 4", {"boon": boon}, setup=True)
            case "preparing" if len(parent.flaws) < FULL_SHARE:
                flaw = new_trait("A failing or burden", FLAWS, parent.flaws)
                yield Offer(self.name_flaw, f"Name Flaw {len(parent.flaws) + 1} of 4", {"flaw": flaw}, setup=True)
            case "preparing":
                name = Line("Their name", [name for name in CHILDREN if name != parent.name], most=40)
                yield Offer(self.hold, "Name the life in your arms", {"name": name}, setup=True)
            case "facing":
                hint = f"The trouble: {self.trouble}."
                yield Offer(self.face, "What do you do?", {"deed": Line("What you do", DEEDS)}, help=hint, risky=True)
            case "rolling":
                fields = {
                    "boon": Choice("A Boon that aids you", [NONE, *parent.boons], weights={NONE: 3}),
                    "flaw": Choice("A Flaw that hinders you", [NONE, *parent.flaws], weights={NONE: 2}),
                }
                hint = "Be honest. A Boon adds a d10 on your side, and a Flaw adds a d6 against you."
                yield Offer(self.roll, "Roll", fields, help=hint)
            case "giving":
                lost = Choice("The Boon you lose", parent.boons, weights={})
                gift = new_trait(f"The Boon that {child.name} gains", [*parent.boons, *BOONS], child.boons)
                hint = "The gift may be what you gave up, or something you never had."
                yield Offer(self.give, "Give up a Boon", {"lost": lost, "gift": gift}, help=hint)
            case "passing" if self.unshared:
                inherited = Choice(f"The Flaw that {child.name} inherits", self.unshared, weights={})
                yield Offer(self.pass_on, "Pass on a Flaw", {"flaw": inherited}, help="You keep it too.")
            case "passing":
                hint = f"{child.name} has every Flaw of yours. This one is theirs alone."
                flaw = new_trait("The Flaw", FLAWS, child.flaws)
                yield Offer(self.pass_on, "Name a new Flaw", {"flaw": flaw}, help=hint)
            case "parting":
                yield Offer(self.let_go, "Let them go", weight=4, says=("goodbye", "I let go", "end the story"))
                hint = "Years on, they hold a life of their own."
                says = ("play the child", "next generation", "keep playing")
                yield Offer(self.carry_on, f"Play on as {child.name}", help=hint, weight=1, says=says)

    @move
    def name_boon(self, play: Play, boon: str) -> None:
        self.parent.boons.append(boon)
        play.say(boon, asked="A Boon")

    @move
    def name_flaw(self, play: Play, flaw: str) -> None:
        self.parent.flaws.append(flaw)
        play.say(flaw, asked="A Flaw")

    @move
    def hold(self, play: Play, name: str) -> None:
        self.child.name = name
        play.fact(f"{self.parent.name} is the parent of {name}.")
        self.grow(play)

    def grow(self, play: Play) -> None:
        play.scene(AGES[len(self.child.boons)])
        self.meet_trouble(play)

    def meet_trouble(self, play: Play) -> None:
        given = len(self.child.boons)
        self.phase = "facing"
        self.trouble = play.chance.pick([each for each in TROUBLES[given] if each != self.trouble], "trouble")
        play.cue(
            f"Tell the first moment of this trouble: {self.trouble}. "
            f"{self.child.name} is {AGES[given].lower()}, and {self.parent.name} is the parent.",
            f"Trouble comes: {self.trouble}.",
            topic="a life in your arms",
            sentences=2,
        )

    @move
    def face(self, play: Play, deed: str) -> None:
        play.say(deed)
        self.phase = "rolling"

    @move
    def roll(self, play: Play, boon: str, flaw: str) -> None:
        name = self.parent.name
        yours, against = play.chance.dice(1 + (boon != NONE), 10), play.chance.dice(1 + (flaw != NONE))
        won = sum(yours) >= sum(against)
        sway = [f"{verb} by {trait}" for verb, trait in (("aided", boon), ("hindered", flaw)) if trait != NONE]
        result = f"{sum(yours)} against {sum(against)}: {'overcome' if won else 'hindered'}"
        play.show(", ".join([name, *sway]), pieces.dice(yours, 10) + pieces.dice(against), result, good=won)
        self.phase = "giving" if won else "passing"
        if won:
            facts = f"{name} succeeds. Tell how the trouble passes, and {self.child.name} is safe."
            play.cue(facts, "The trouble is overcome, at a price.", outcome="success", sentences=2)
        else:
            facts = f"{name} fails to put it right. Tell what goes wrong, while {self.child.name} watches."
            play.cue(facts, f"It is not enough, and {self.child.name} is watching.", outcome="failure", sentences=2)

    @move
    def give(self, play: Play, lost: str, gift: str) -> None:
        self.parent.boons.remove(lost)
        self.child.boons.append(gift)
        play.fact(f"{self.parent.name} gives up “{lost}”, and {self.child.name} gains “{gift}”.")
        if self.parent.boons:
            self.grow(play)
        else:
            self.phase, self.trouble = "parting", ""
            play.scene(f"{self.child.name}, grown")

    @move
    def pass_on(self, play: Play, flaw: str) -> None:
        self.child.flaws.append(flaw)
        play.fact(f"{self.child.name} grows up with a Flaw: {flaw}.")
        self.meet_trouble(play)

    @move
    def carry_on(self, play: Play) -> None:
        self.forebears.append(self.parent.name)
        self.phase, self.parent, self.child = "preparing", self.child, Life()
        play.scene(f"{self.parent.name} holds a life of their own")

    @move
    def let_go(self, play: Play) -> None:
        play.cue(
            f"Describe {self.child.name}, now grown, walking away from home with all that {self.parent.name} gave.",
            f"{self.child.name} walks on alone, with all that you gave, and looks back once.",
            sentences=2,
        )
        self.end(play, "done")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for life in (self.parent, self.child):
            if traits := [Item(boon, "Boon") for boon in life.boons] + [Item(flaw, "Flaw") for flaw in life.flaws]:
                yield Listing(life.name, traits)
        if self.trouble:
            yield Listing("The trouble", [Item(self.trouble)])
        if self.forebears:
            yield Listing("Those who came before", [Item(name) for name in self.forebears])


def new_trait(label: str, ideas: Sequence[str], held: Sequence[str]) -> Line:
    """A field for a Boon or Flaw that is not held already."""
    refusal = "That adds nothing new. Name something else."
    return new_line(label, list(dict.fromkeys(ideas)), [*held, NONE], refusal, most=60)
