"""What every parser shares: the sentences, the outline so far, and lists."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from narrator.learning.outline import Outline
from narrator.learning.questions import Questioner
from narrator.learning.text import Sentence

ROUND = r"(?:round|day|night|scene|week|year|season|act|phase|morning|hour|chapter|wave|month)"
NEGATION = r"\b(?:not|never|no|cannot|without|unless|instead)\b|n't\b"
MOST_ITEMS = 100

Item = list[Sentence]
"""One line of a list."""


@dataclass
class Reading:
    sentences: list[Sentence]
    questioner: Questioner
    outline: Outline = field(default_factory=Outline)

    def matching(self, pattern: str) -> Iterator[tuple[Sentence, re.Match[str]]]:
        return ((each, found) for each in self.sentences if (found := each.find(pattern)))

    def first(self, pattern: str) -> Sentence | None:
        return first_in(self.sentences, pattern)

    @property
    def cited(self) -> set[int]:
        return {number for each in self.outline.optional if each.enforced for number in each.cites}

    def after(self, sentence: Sentence) -> list[Sentence]:
        return [each for each in self.sentences if each.number > sentence.number]

    def before(self, sentence: Sentence) -> list[Sentence]:
        """The one that leads up to it in its paragraph, if any."""
        return [each for each in self.sentences if each.number == sentence.number - 1 and each.block == sentence.block]

    def rest_of_line(self, sentence: Sentence) -> list[Sentence]:
        return [each for each in self.after(sentence) if each.line == sentence.line]

    def list_after(self, lead: Sentence) -> list[Item]:
        """Marked lines or, after a colon, a block of short ones."""
        lines = [[*line] for at, line in groupby(self.after(lead), lambda each: each.line) if at != lead.line]
        if not lines or (lead.row is not None and lines[0][0].row == lead.row + 1):
            return []
        first = lines[0][0]
        if first.bullet and not lead.bullet:
            items = [*takewhile(lambda line: line[0].bullet, lines)]
        elif first.row == 1:
            items = [line for _, line in takewhile(lambda pair: pair[1][0].row == pair[0], enumerate(lines, 1))]
        elif (
            lead.text.endswith(":") or lead.is_heading or (first.block == lead.block and _is_a_caption(lead))
        ) and not self.rest_of_line(lead):
            items = [*takewhile(lambda line: line[0].block == first.block and _is_short(line), lines)]
        else:
            return []
        return items[:MOST_ITEMS] if len(items) > 1 else []


def _is_a_caption(line: Sentence) -> bool:
    return len(line.text.split()) <= 6 and line.text[-1] not in ".!?" and not line.bullet and line.row is None


def _is_short(line: Item) -> bool:
    return len(words_of(line).split()) <= 14 and not line[0].text.endswith(":")


def first_in(sentences: list[Sentence], pattern: str) -> Sentence | None:
    return next((each for each in sentences if each.find(pattern)), None)


def words_of(sentences: list[Sentence]) -> str:
    return " ".join(each.text for each in sentences)


def numbers_of(*sentences: Sentence) -> list[int]:
    return sorted({each.number for each in sentences})


def has(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.IGNORECASE)


def series(text: str) -> list[str]:
    """The members of “a, b (or c) and d”, with their brackets."""
    parts = re.split(r"(?:,? (?:and|or|&) |[,;/] ?)(?![^(]*\))", text.strip(" .;!"))
    return [part.strip() for part in parts if part.strip()]


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
