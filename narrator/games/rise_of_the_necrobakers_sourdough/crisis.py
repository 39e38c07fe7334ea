"""The Crisis, and what it may do at each level."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from narrator.core import Card


@dataclass(frozen=True, slots=True)
class Level:
    heading: str
    """Of its passage in the rules page."""
    limit: str
    shown: str
    """What the narrator is asked for."""
    examples: Sequence[str] = ()


# fmt: off
IDEAS = (
    "The sourdough starter has woken up, and it wants the building.",
    "The Guild of Bakers is sending an inspector, and our licence ran out in spring.",
    "Yesterday's buns are walking back from the customers' houses, one by one.",
    "The skeleton who works the ovens is being lured away by a rival patisserie.",
    "A dragon has ordered four hundred scones for tonight, and nobody wrote it down.",
    "The flour was milled from a haunted field, and the ghost would like it back.",
)
LEVELS = (
    Level("A lull in the trouble", "It is out of sight for now, but not finished.", "Describe an uneasy quiet."),
    Level("The first hints", "It is only a small hint, which none of the wizards notices.",
          "Describe one tiny sign of the trouble, behind the bakers' backs.", (
        "A thin trail of flour leads round the corner. Nobody looks down.",
        "Behind everyone's backs, something creaks and then thinks better of it.",
        "The bakery cat packs a small bag and leaves, unnoticed.",
        "A warning note slips out of sight, unread.",
    )),
    Level("Trouble in plain sight", "It is obvious now, and may menace one wizard, but hurts nobody.",
          "Describe the trouble in plain view, looming but harmless so far.", (
        "There is no missing it now, and it has me backed against a wall.",
        "The trouble turns up in broad daylight and follows me about.",
        "Passers-by have begun to point, and I am the one standing nearest.",
        "It comes between me and the only way out, and waits.",
    )),
    Level("A serious threat", "It is serious now, and may hurt one wizard or menace them all.",
          "Describe the trouble closing in on all the bakers.", (
        "It bowls me over, and I come up with a lump like a currant bun.",
        "The trouble closes in on every side, and we are all in the middle.",
        "It costs me a singed sleeve and a twisted ankle, and it is not done yet.",
        "Word comes that all our jobs are gone unless this stops today.",
    )),
    Level("Catastrophe", "It is a catastrophe: the bakery is at stake, and anyone may be badly hurt.",
          "Describe the trouble at its very worst, about to ruin the bakery.", (
        "The bakery's chimney comes down, and the roof is thinking of following.",
        "It throws me clean through a window, and the whole bakery groans.",
        "The village bell is ringing. By nightfall there may be no bakery at all.",
        "Every oven door blows off at once, and nowhere is safe to stand.",
    )),
)
OVER = Level("The danger passes", "It is over, and only a harmless aftershock is left.",
             "Describe the last harmless trace of the trouble, which is over.", (
    "One last tile slides off the bakery roof and lands in a hedge.",
    "Somewhere a final, apologetic crash is heard.",
    "The flour that went up an hour ago begins to come down.",
))
# fmt: on


class Crisis(BaseModel):
    trouble: str = ""
    """Blank until the first ace."""
    aces: list[Card] = []
    eased: int = 0
    over: bool = False

    @property
    def level(self) -> int:
        return len(self.aces)

    @property
    def active(self) -> bool:
        return self.level > 0 and not self.over

    @property
    def stage(self) -> Level:
        return OVER if self.over else LEVELS[self.level]

    @property
    def told(self) -> str:
        return f"The Crisis: {self.trouble} {self.stage.limit}"

    @property
    def leaning(self) -> dict[str, float]:
        """How an AI wizard votes on its end: the more it was fought and the less is left, the likelier a yes."""
        return {"yes": self.eased**2, "no": 0.2 + 0.7 * self.level}
