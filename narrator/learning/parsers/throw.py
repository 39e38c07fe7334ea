"""A sentence that calls for dice, with those around it."""

import re
from dataclasses import dataclass
from functools import cached_property

from narrator.learning.parsers.counters import NAME, score_named
from narrator.learning.parsers.reading import Reading, has
from narrator.learning.parsers.stats import STAT
from narrator.learning.text import Sentence

DICE = r"\b(?P<count>\d{0,2})d(?P<sides>\d{1,4})\b"
WHOSE = r"(?:(?:your|their|the|that|an?|1 of your|its|most|relevant|appropriate|chosen|matching|current|best|\w+'s) )*"


@dataclass
class Throw:
    """A sentence that calls for dice, and those around it that may say more."""

    reading: Reading
    sentence: Sentence
    scope: list[Sentence]

    @cached_property
    def near(self) -> list[Sentence]:
        """Its own sentence first."""
        return [self.sentence, *(each for each in self.scope if each is not self.sentence)]

    def scores_in(self, words: str) -> list[str]:
        """Those that some words begin by naming. “Your stat” is any stat."""
        stats, found = self.reading.outline.stats, re.match(WHOSE + NAME, words, re.IGNORECASE)
        if not found:
            return []
        if name := score_named(self.reading.outline, found["name"]):
            more = re.match(r",? ?(?:or |/)?", words[found.end() :])
            rest = self.scores_in(words[found.end() + more.end() :]) if more and more[0].strip() else []
            return [name, *rest]
        return stats.names if stats and has(rf"^(?:{STAT}|modifier|bonus|value|rank|level)\b", found["name"]) else []
