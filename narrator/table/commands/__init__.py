"""Everything that a person can send, and the one router that it all goes through."""

from narrator.table.commands import (
    hosting,
    keepsakes,
    lines,
    notes,
    oracle,
    play,
    safety,
    seats,
    shelf,
    stage,
    story,
    talk,
    world,
)

__all__ = [
    "hosting",
    "keepsakes",
    "lines",
    "notes",
    "oracle",
    "play",
    "safety",
    "seats",
    "shelf",
    "stage",
    "story",
    "talk",
    "world",
]
