"""Cutting rules into passages that are short enough to quote, and into the smaller windows that are searched."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from narrator.library.pages import Section

MAX_WORDS = 120
WINDOW_WORDS = 8

_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?])\s+|(?<=\d\.)(?<!^\d\.)(?<!\n\d\.)\s+|(?<=[.!?][\"”’)])\s+")
_NEW_ITEM = re.compile(r"\n(?=[^\S\n]*(?:[-*•|\n]|\d+[.)]\s))")
_FULL_WIDTH_END = re.compile(r"[。！？]+[」』”’）]*")
# With no spaces to go by, a word is one Chinese or Japanese character, or a few of Thai, Lao, Burmese or Khmer.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U000323af"
_UNSPACED = "\u0e00-\u109f\u1780-\u17ff"
_WORD = re.compile(
    rf"[{_IDEOGRAPHS}][\u3001-\u303f，：；！？）”’]{{0,3}}|[{_UNSPACED}]{{1,5}}|[^\s{_IDEOGRAPHS}{_UNSPACED}]{{1,100}}"
)


class Passage(BaseModel):
    """A piece of a game's rules. `source` is the file name of its rules page or added text."""

    model_config = ConfigDict(frozen=True)

    game: str
    heading: str
    text: str
    source: str = ""

    def on_one_line(self) -> "Passage":
        return self.model_copy(update={"text": " ".join(self.text.split())})


@dataclass(frozen=True)
class _Sentence:
    start: int
    end: int
    words: int


def cut(section: Section, max_words: int = MAX_WORDS) -> list[Section]:
    """Split a section between sentences into parts of about equal length, keeping its layout."""
    sentences = list(_sentences(section.text, max_words))
    total = sum(sentence.words for sentence in sentences)
    even_share = total / math.ceil(total / max_words) if total else 0
    return [section.model_copy(update={"text": text}) for text in _pack(section.text, sentences, even_share, max_words)]


def sentences_of(text: str) -> list[str]:
    """Each sentence or item of a list, on one line."""
    return [" ".join(text[each.start : each.end].split()) for each in _sentences(text, MAX_WORDS)]


def windows(text: str) -> list[str]:
    """Each sentence, with the very short ones joined to the next."""
    return list(_pack(text, list(_sentences(text, MAX_WORDS)), WINDOW_WORDS, MAX_WORDS))


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def _sentences(text: str, max_words: int) -> Iterator[_Sentence]:
    ends = (_SENTENCE_END, _FULL_WIDTH_END, _NEW_ITEM)
    breaks = sorted({match.end() for pattern in ends for match in pattern.finditer(text)})
    for start, end in zip([0, *breaks], [*breaks, len(text)], strict=True):
        words = list(_WORD.finditer(text[start:end]))
        for first in range(0, len(words), max_words):
            run = words[first : first + max_words]
            yield _Sentence(start + run[0].start(), start + run[-1].end(), len(run))


def _pack(text: str, sentences: list[_Sentence], enough: float, most: int) -> Iterator[str]:
    run: list[_Sentence] = []
    for sentence in sentences:
        words = sum(each.words for each in run)
        if run and (words >= enough or words + sentence.words > most):
            yield text[run[0].start : run[-1].end]
            run = []
        run.append(sentence)
    if run:
        yield text[run[0].start : run[-1].end]
