"""Cutting rules into passages that are short enough to quote, and into the smaller windows that are searched."""

import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from narrator.library.pages import Section, split_sections

MAX_WORDS = 120
WINDOW_WORDS = 8

_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?])\s+|(?<=\d\.)(?<!^\d\.)(?<!\n\d\.)\s+|(?<=[.!?][\"”’)])\s+")
_NEW_ITEM = re.compile(r"\n(?=[^\S\n]*(?:[-*•|\n]|\d+[.)]\s))")
# Markdown that has lost its line ends still shows where each section began, though not where its heading ended.
_RUN_IN_HEADING = re.compile(r"(?<=\S) #{2,6} (?=\S)|^#{1,6} (?=.*\S #{2,6} \S)", re.MULTILINE)
_DIVIDER = re.compile(r"[-=_*~ ]{3,}")
_TITLE = re.compile(r"[^\W\d_][^\s,:.!?]*(?: [^\s,:.!?]+){0,5}:?")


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


def windows(text: str) -> list[str]:
    """Each sentence, with the very short ones joined to the next."""
    return list(_pack(text, list(_sentences(text, MAX_WORDS)), WINDOW_WORDS, MAX_WORDS))


def sections_of_text(path: Path, text: str) -> tuple[Section, ...]:
    """The sections of an added file: by its headings if it is Markdown, else by lines that look like titles."""
    text = _RUN_IN_HEADING.sub(lambda _: f"\n# {path.stem}\n", text)
    markdown = text if path.suffix.lower() == ".md" else _mark_titles(text, path.stem)
    return split_sections(path, markdown, untitled=path.stem)


def _mark_titles(text: str, untitled: str) -> str:
    """A title is a short unpunctuated line that opens a block and is followed by something longer."""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    filled = [number for number, line in enumerate(lines) if line]
    marked = [f"# {untitled}" if _DIVIDER.fullmatch(line) else line for line in lines]
    for number, following in itertools.pairwise(filled):
        opens_block = number == 0 or not lines[number - 1] or _DIVIDER.fullmatch(lines[number - 1])
        introduces_text = not _TITLE.fullmatch(lines[following]) and not marked[following].startswith("#")
        if opens_block and introduces_text and _TITLE.fullmatch(lines[number]) and not lines[following][0].islower():
            marked[number] = f"# {lines[number].rstrip(':')}"
    return "\n".join(marked)


def _sentences(text: str, max_words: int) -> Iterator[_Sentence]:
    breaks = sorted({match.end() for pattern in (_SENTENCE_END, _NEW_ITEM) for match in pattern.finditer(text)})
    for start, end in zip([0, *breaks], [*breaks, len(text)], strict=True):
        words = list(re.finditer(r"\S+", text[start:end]))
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
