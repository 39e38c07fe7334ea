"""The table that a player means by a few typed words."""

from collections.abc import Sequence
from dataclasses import dataclass

from narrator.core import words
from narrator.shelf.pack import Label


@dataclass(frozen=True, slots=True)
class Listed:
    pack: str
    title: str
    place: int
    """Among its pack's tables."""

    def __str__(self) -> str:
        return self.title if self.title == self.pack else f"{self.pack}: {self.title}"


def listed_in(labels: Sequence[Label]) -> list[Listed]:
    return [Listed(label.name, title, place) for label in labels for place, title in enumerate(label.tables)]


def meant_by(typed: str, tables: Sequence[Listed]) -> list[Listed]:
    """Those that it fits best: by all of a name, or else by its words, or else by how they start."""
    wanted = words.folded(typed)

    def fit(table: Listed) -> int:
        whole, own = words.folded(str(table)), words.folded(table.title.rpartition(": ")[2])
        fits = [
            str(table) == typed,
            wanted in (whole, words.folded(table.title)),
            wanted == own,
            {*wanted} <= {*whole} and {*own} <= {*wanted},
            {*wanted} <= {*whole},
            all(any(word.startswith(each) for word in whole) for each in wanted),
        ]
        return len(fits) - fits.index(True) if True in fits and (wanted or fits[0]) else 0

    fits = [*map(fit, tables)]
    best = max(fits, default=0)
    return [table for table, each in zip(tables, fits, strict=True) if each == best > 0]
