"""Where the names go on a map, so that they keep off each other and inside its edges."""

from collections.abc import Sequence
from dataclasses import dataclass

from narrator.core.widgets import Mark

LINES_ACROSS = 22
"""The map's longer side, in heights of a line of text."""
_LETTER_WIDTH = 0.47
_MOST_LETTERS = 26


@dataclass(frozen=True)
class Label:
    """Its middle, and its size, in squares of the map."""

    text: str
    ink: str
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Label") -> bool:
        return abs(self.x - other.x) < (self.width + other.width) / 2 and abs(self.y - other.y) < self.height * 0.95


def labels(marks: Sequence[Mark], width: int, height: int) -> list[Label]:
    """Each name takes the nearest line above or below its mark that is still clear."""
    line, placed = max(width, height) / LINES_ACROSS, list[Label]()
    for mark in (mark for mark in marks if mark.name and mark.points):
        text = mark.name if len(mark.name) <= _MOST_LETTERS else f"{mark.name[: _MOST_LETTERS - 1]}…"
        column, row = mark.points[(len(mark.points) - 1) // 2]
        long = len(text) * _LETTER_WIDTH * line
        x = min(max(column + 0.5, long / 2), width - long / 2)
        heights = [row + 0.5 + lines * line for lines in (1, -1, 2, -2, 3, -3)]
        spots = [Label(text, mark.ink, x, y, long, line) for y in heights if line / 2 <= y <= height - line / 2]
        placed += [spot for spot in spots if not any(map(spot.overlaps, placed))][:1] or spots[:1]
    return placed
