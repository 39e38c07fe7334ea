"""Which lore entries the latest messages fire, by the rules of SillyTavern's world info."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from narrator.shelf import patterns
from narrator.shelf.pack import Lore

LONGEST_SCAN = 3000
"""In characters, of the messages and again of the entries that have fired."""
MOST_ROUNDS = 3
START = 3
"""A key is indexed by so many of its first characters."""

_WORD_CHARACTER = re.compile(r"\w", re.ASCII)  # As in JavaScript, so a key in Chinese needs no spaces round it.


@dataclass(frozen=True)
class Scanned:
    text: str
    found: dict[tuple[str, bool, bool], bool] = field(default_factory=dict)
    """So that a key which many entries share is sought once."""

    @cached_property
    def folded(self) -> str:
        return self.text.lower()

    @cached_property
    def encoded(self) -> bytes:
        return self.text.encode(errors="replace")


class Index:
    """Finds the few entries worth checking, so that a turn does not grow with the book."""

    def __init__(self, entries: Sequence[Lore]) -> None:
        self.entries = entries
        self._searches = patterns.compiled(key for each in entries for key in (*each.keys, *each.second_keys))
        self._by_start: dict[str, set[int]] = defaultdict(set)
        for place, entry in enumerate(entries):
            for key in ("",) if entry.constant else entry.keys:
                self._by_start["" if key in self._searches else key.lower()[:START]].add(place)
        self._lengths = {*map(len, self._by_start)}

    def candidates(self, scanned: Scanned) -> list[Lore]:
        text = scanned.folded
        starts = {text[at : at + length] for length in self._lengths for at in range(len(text) + 1)}
        places = {place for start in starts & self._by_start.keys() for place in self._by_start[start]}
        return [self.entries[place] for place in sorted(places)]

    def has_a_key(self, entry: Lore, scanned: Scanned) -> bool:
        return any(self._is_in(key, entry, scanned) for key in entry.keys)

    def meets_second_keys(self, entry: Lore, scanned: Scanned) -> bool:
        found = [self._is_in(key, entry, scanned) for key in entry.second_keys]
        met = {"any": any(found), "not all": not all(found), "none": not any(found), "all": all(found)}
        return not found or met[entry.logic]

    def _is_in(self, key: str, entry: Lore, scanned: Scanned) -> bool:
        if (how := (key, entry.case_sensitive, entry.whole_words)) not in scanned.found:
            scanned.found[how] = self._seek(key, entry, scanned)
        return scanned.found[how]

    def _seek(self, key: str, entry: Lore, scanned: Scanned) -> bool:
        if key in self._searches:
            search = self._searches[key]
            return bool(search and search(scanned.encoded))
        key, text = (key, scanned.text) if entry.case_sensitive else (key.lower(), scanned.folded)
        at = text.find(key)
        while at >= 0 and entry.whole_words and " " not in key and _is_inside_a_word(text, at, at + len(key)):
            at = text.find(key, at + 1)
        return at >= 0


class Firing:
    """For one passage. `messages` has the latest first, and `is_resting` holds an entry back for its timers."""

    def __init__(
        self, index: Index, messages: Sequence[str], chance: Random, is_resting: Callable[[Lore], bool]
    ) -> None:
        self._index, self._messages, self._chance, self._is_resting = index, messages, chance, is_resting
        self._scans: dict[tuple[int, str], Scanned] = {}
        self._tried: set[int] = set()
        self._groups: set[str] = set()

    def rounds(self) -> Iterator[list[Lore]]:
        """What the story fires, the highest order first; then what those entries fire, and so on."""
        lore = ""
        for _ in range(MOST_ROUNDS):
            barred = "story" if lore else "lore"
            near = self._index.candidates(self._scan(len(self._messages), lore))
            fired = self.admit(each for each in near if each.fired_by != barred and self._matches(each, lore))
            yield fired
            if not (more := "\n".join(each.text[:LONGEST_SCAN] for each in fired[:20] if each.fires_others)):
                return
            lore = f"{more}\n{lore}"[:LONGEST_SCAN]

    def by_meaning(self, entry: Lore) -> list[Lore]:
        """Meaning stands in for an entry's keys, and for none of its other conditions."""
        may = entry.fired_by != "lore" and self._index.meets_second_keys(entry, self._scan(entry.depth))
        return self.admit([entry] if may else [])

    def admit(self, matching: Iterable[Lore]) -> list[Lore]:
        """Each entry has one chance, and each group one place."""
        fresh = [each for each in matching if id(each) not in self._tried and not self._is_resting(each)]
        self._tried.update(map(id, fresh))
        rivals = sorted((each for each in fresh if each.group), key=self._claim, reverse=True)
        fired = [*(each for each in fresh if not each.group), *filter(self._takes_its_groups, rivals)]
        lucky = (each for each in fired if each.probability >= 100 or self._chance.random() * 100 < each.probability)
        return sorted(lucky, key=lambda each: -each.order)

    def _claim(self, entry: Lore) -> tuple[bool, float]:
        """The greatest of these falls to each entry in proportion to its weight."""
        by_lot = self._chance.random() ** (1 / entry.group_weight) if entry.group_weight else 0
        return entry.wins_group, entry.order if entry.wins_group else by_lot

    def _takes_its_groups(self, entry: Lore) -> bool:
        groups = {name.strip() for name in entry.group.split(",")}
        if is_free := groups.isdisjoint(self._groups):
            self._groups |= groups
        return is_free

    def _matches(self, entry: Lore, lore: str) -> bool:
        scanned = self._scan(entry.depth, lore)
        return entry.constant or (
            self._index.has_a_key(entry, scanned) and self._index.meets_second_keys(entry, scanned)
        )

    def _scan(self, depth: int, lore: str = "") -> Scanned:
        key = max(0, min(depth, len(self._messages))), lore
        if key not in self._scans:
            self._scans[key] = Scanned("\n".join(self._messages[: key[0]])[:LONGEST_SCAN] + f"\n{lore}" * bool(lore))
        return self._scans[key]


def _is_inside_a_word(text: str, start: int, end: int) -> bool:
    return bool((start and _WORD_CHARACTER.match(text, start - 1)) or _WORD_CHARACTER.match(text, end))
