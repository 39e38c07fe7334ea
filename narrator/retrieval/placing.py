"""Working out which game each stretch of an untitled text is about.

Every line gives some evidence for or against every game, and none for "no game". A line alone says little, so changing
game has a price, and the reading that scores best over the whole text is taken (Viterbi's algorithm).
"""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from narrator.library.pages import RulesPage
from narrator.retrieval.embedder import Embed, Vectors
from narrator.retrieval.passages import count_words, windows

# The share of a game's text that is expected to use its page's words. The rest is like any game's.
FROM_PAGE = 0.4
RARE_WORD = 1e-5
WORDING_WEIGHT = 0.5
MEANING_WEIGHT = 10
FULL_LINE_WORDS = 25
LONG_LINE_WORDS = 80
CHANGE_PRICE = 14
LAYOUT_HINT = 3
# Changing to no game costs this share of the price: text left out is reported, and text misplaced is not.
LEAVING_SHARE = 0.6

_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=...)(ing|ed|es|s|e|ly)$")

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Stretch:
    """`text[start:end]` is about `game`, or about none."""

    game: str | None
    start: int
    end: int


class Placer:
    def __init__(self, pages: Sequence[RulesPage], embed: Embed) -> None:
        self._pages, self._embed = pages, embed
        counts = [Counter(_stems(" ".join([page.title, *page.tone, *_sentences(page)]))) for page in pages]
        totals = np.array([count.total() for count in counts])
        self._unknown_word = np.full(len(pages), np.log(1 - FROM_PAGE))
        self._words: dict[str, Scores] = {}
        for word in set().union(*counts):
            shares = np.array([count[word] for count in counts]) / totals
            self._words[word] = np.log(1 - FROM_PAGE + FROM_PAGE * shares / (shares.mean() + RARE_WORD))

    def place(self, text: str) -> list[Stretch]:
        """Stretches in order, which between them hold every word."""
        spans = list(_spans(text))
        if not spans:
            return []
        lines = [text[start:end] for start, end in spans]
        evidence = WORDING_WEIGHT * self._by_wording(lines) + MEANING_WEIGHT * self._by_meaning(lines)
        prices = [_change_price(text, before, after) for before, after in itertools.pairwise(spans)]
        games = [None, *(page.slug for page in self._pages)]
        reading = _best_reading(np.column_stack([np.zeros(len(lines)), evidence]), prices)
        runs = ([*run] for _, run in itertools.groupby(range(len(spans)), reading.__getitem__))
        return [Stretch(games[reading[run[0]]], spans[run[0]][0], spans[run[-1]][1]) for run in runs]

    def _by_wording(self, lines: Sequence[str]) -> Scores:
        """The log of how much likelier each line's words are in each game than in games at large."""
        scores = np.zeros((len(lines), len(self._pages)))
        for row, line in zip(scores, lines, strict=True):
            for word in dict.fromkeys(_stems(line)):
                row += self._words.get(word, self._unknown_word)
        return scores

    def _by_meaning(self, lines: Sequence[str]) -> Scores:
        """Each game's lead over the runner-up, by its nearest sentence. Text about no game has no steady leader."""
        vectors = self._embed(lines)
        nearness = np.column_stack([(vectors @ _vectors(page, self._embed).T).max(axis=1) for page in self._pages])
        runner_up = np.sort(nearness, axis=1)[:, -2:][:, :1]
        weights = np.sqrt([[min(len(_WORD.findall(line)), FULL_LINE_WORDS)] for line in lines])
        scores: Scores = (nearness - runner_up) * weights
        return scores


def _best_reading(evidence: Scores, prices: Sequence[float]) -> list[int]:
    """The best column for each row. It starts from the first column, so a game is never chosen on a mere hint."""
    states = np.arange(evidence.shape[1])
    best = np.where(states == 0, 0.0, -np.inf)
    shares = np.where(states == 0, LEAVING_SHARE, 1.0)
    came_from = []
    for row, price in zip(evidence, [CHANGE_PRICE, *prices], strict=True):
        changing = best.max() - price * shares
        came_from.append(np.where(best >= changing, states, best.argmax()))
        best = np.maximum(best, changing) + row
    reading = [int(best.argmax())]
    for earlier in reversed(came_from[1:]):
        reading.append(int(earlier[reading[-1]]))
    return reading[::-1]


def _change_price(text: str, before: tuple[int, int], after: tuple[int, int]) -> float:
    """A game is likelier to start at a heading or a gap, and less likely just after a heading or in mid-sentence."""
    if text[before[0]] == "#" or text[after[0]].islower():
        return CHANGE_PRICE + LAYOUT_HINT
    if text[after[0]] == "#" or text.count("\n", before[1], after[0]) > 1:
        return CHANGE_PRICE - LAYOUT_HINT
    return CHANGE_PRICE


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends, or each sentence of a line so long that it may hold more than one game."""
    for line in re.finditer(r"\S(?:.*\S)?", text):
        end = line.start()
        for part in windows(line[0]) if count_words(line[0]) > LONG_LINE_WORDS else [line[0]]:
            start = text.index(part, end)
            end = start + len(part)
            yield start, end


def _stems(text: str) -> list[str]:
    return [_ENDING.sub("", word)[:6] for word in _WORD.findall(text.lower())]


def _sentences(page: RulesPage) -> list[str]:
    rules = (each for section in page.sections for each in windows(f"{section.heading}: {section.text}"))
    return [page.pitch, *windows(page.brief), *rules]


@lru_cache(maxsize=256)
def _vectors(page: RulesPage, embed: Embed) -> Vectors:
    return embed(_sentences(page))
