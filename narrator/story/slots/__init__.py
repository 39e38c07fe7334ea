"""Who and what a beat can be about. Each slot of the lists is a function here, which may find nothing."""

from narrator.story.slots import case, company, entrances, fates, frame, quest, things
from narrator.story.slots.ground import SLOTS, Filler, Ground

__all__ = ["SLOTS", "Filler", "Ground", "case", "company", "entrances", "fates", "frame", "quest", "things"]
