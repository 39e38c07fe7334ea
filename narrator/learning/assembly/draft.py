"""A rulebook while it is being put together, and which findings each of its parts comes from."""

from collections import defaultdict
from dataclasses import dataclass, field

from narrator.learning.assembly.names import Data, Scores
from narrator.learning.outline import Finding, Outline

SECTIONS = ("roles", "state", "terms", "begin", "phases", "endings", "sheet", "tables")


@dataclass
class Draft:
    outline: Outline
    data: Data = field(default_factory=lambda: {key: [] if key in ("begin", "sheet") else {} for key in SECTIONS})
    sources: dict[str, list[Finding]] = field(default_factory=lambda: defaultdict(list))
    """By the key of a stated rule. One that has none is ours."""
    ours: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By the same keys: what it takes to play a rule, beyond what its findings say."""
    rows: Data = field(default_factory=dict)
    """Of each player's sheet, whose seat is `one`."""

    @property
    def scores(self) -> Scores:
        return Scores(self.outline)

    def put(self, key: str, value: object, *sources: Finding | None) -> None:
        *path, last = key.split("/")
        holder = self.data
        for name in path:
            holder = holder.setdefault(name, {})
        holder[last] = value
        self.cite(key, *sources)

    def cite(self, key: str, *sources: Finding | None) -> None:
        self.sources[key] += [each for each in sources if each and each not in self.sources[key]]

    def extend(self, key: str, steps: list[Data], *sources: Finding | None) -> None:
        """Add to a list of steps."""
        *path, last = key.split("/")
        holder = self.data
        for name in path:
            holder = holder.setdefault(name, {})
        holder.setdefault(last, []).extend(steps)
        self.cite(key if last == "then" or not path else "/".join(path), *sources)
