"""The destiny table, the three positions that a deed is rolled from, and the nine kinds of change."""

from collections.abc import Mapping
from dataclasses import dataclass, field

WORST, BEST = 1, 6
GREAT_HEADWAY = 3


@dataclass(frozen=True)
class Row:
    verdict: str
    told: str = "fails"
    headway: int = 0
    """How far it takes the party through a scene's trouble. A failure makes none."""
    complicates: bool = False
    ticks: bool = False
    either: bool = False
    """The GM chooses between a complication and a clock."""

    @property
    def succeeds(self) -> bool:
        return self.headway > 0


DESTINY = {
    6: Row("success", "succeeds", headway=2),
    5: Row("success with lesser effect", "succeeds, but gains only a little", headway=1),
    4: Row("success with a complication", "succeeds, at a price", headway=2, complicates=True),
    3: Row("failure and a clock", ticks=True),
    2: Row("failure and a complication or a clock", either=True),
    1: Row("failure, a complication and a clock", complicates=True, ticks=True),
}


@dataclass(frozen=True)
class Position:
    when: str
    bonus: int = 0
    tiers: Mapping[int, int] = field(default_factory=dict)
    """What the tag at stake gains or loses, by the die as rolled."""
    can_be_great: bool = True


POSITIONS = {
    "Controlled": Position("there is time, and nobody is in the way", bonus=1, can_be_great=False),
    "Risky": Position("danger is near, or somebody may notice", tiers={6: 1, 1: -1}),
    "Desperate": Position("under attack, or a moment from disaster", tiers={6: 2, 3: -1, 2: -1, 1: -1}),
}

CHANGES = {
    "Thing": "Something nearby breaks.",
    "Entity": "An unwelcome stranger turns up.",
    "Object": "A useful belonging goes missing.",
    "Event": "A sudden commotion breaks out.",
    "Idea": "Someone jumps to the wrong conclusion.",
    "Process": "Something starts up that will be hard to stop.",
    "State": "The place itself turns more dangerous.",
    "Action": "An enemy makes a move.",
    "Quality": "Something proves flimsier than it looked.",
}


def on_the_table(total: int) -> int:
    return max(WORST, min(BEST, total))
