"""From lines and tables to Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from narrator.core import dictionary
from narrator.retrieval.passages import count_words
from narrator.retrieval.pdf.layout import Block, body_size
from narrator.retrieval.pdf.phrases import Line, Phrase, lines_of
from narrator.retrieval.pdf.tables import Table

PARAGRAPH_GAP = 1.7
"""In ems, between baselines."""
CAPTION_GAP = 2.1
TITLE_SIZE = 1.12
TITLE_WORDS = 16

_BROKEN = re.compile(r"(?<!\w)(?P<start>\w+)(?P<hyphen>[-‐\u00ad])(?:\n|(?<=\u00ad))(?=(?P<end>\w+))")
_WORD = re.compile(r"\w+(?:-\w+)*")
_PREFIXES = {"re", "co"}
"""With these a hyphen changes the word: to re-sign is not to resign."""


@dataclass
class _Paragraph:
    text: str
    size: float
    base: float


def write(blocks: Sequence[Block]) -> str:
    phrases = [each for block in blocks for each in (chain(*block.rows) if isinstance(block, Table) else block)]
    words = {word for phrase in phrases for word in _WORD.findall(phrase.text.lower())}
    parts = [*_paragraphs(_with_whole_tables(blocks))]
    levels = _levels(parts, body_size(phrases))
    return "\n\n".join(_written(part, level, words) for part, level in zip(parts, levels, strict=True))


def _with_whole_tables(blocks: Sequence[Block]) -> Iterator[Block]:
    """A table may go on overleaf, or past a caption. One row alone is only a line with gaps in it."""
    joined: list[Block] = []
    for block in blocks:
        match *joined[-2:], block:
            case *_, Table() as table, Table() as more if _is_overleaf(table, more) and _fits(table, more):
                table.rows.extend(more.rows)
            case Table() as table, [Phrase() as line], Table() as more if _is_a_caption(table, line, more):
                table.captions[len(table.rows)] = _text([line])
                table.rows.extend(more.rows)
                joined.pop()
            case _:
                joined.append(block)
    for block in joined:
        if isinstance(block, Table) and len(block.rows) == 1 and len(lines_of(block.rows[0])) == 1:
            yield block.rows[0]
        else:
            yield block


def _is_overleaf(table: Table, more: Table) -> bool:
    return more.rows[0][0].base < table.rows[-1][0].base


def _is_a_caption(table: Table, line: Phrase, more: Table) -> bool:
    above, below = table.rows[-1][-1], more.rows[0][0]
    is_close = max(line.base - above.base, below.base - line.base) < CAPTION_GAP * line.size
    return is_close and line.size < TITLE_SIZE * above.size and "{" not in line.text and _fits(table, more)


def _fits(table: Table, more: Table) -> bool:
    return more.columns[0][0] < table.columns[-1][1] and table.takes([*chain(*more.rows)])


def _paragraphs(blocks: Iterator[Block]) -> Iterator[_Paragraph | Table]:
    paragraph = None
    for block in blocks:
        if paragraph and not isinstance(block, Table) and _continues(paragraph, block):
            paragraph.text, paragraph.base = f"{paragraph.text}\n{_text(block)}", block[0].base
            continue
        if paragraph:
            yield paragraph
        if isinstance(block, Table):
            paragraph = None
            yield block
        else:
            paragraph = _Paragraph(_text(block), round(block[0].size, 1), block[0].base)
    if paragraph:
        yield paragraph


def _continues(paragraph: _Paragraph, line: Line) -> bool:
    """On the next line, or at the top of the next column or page."""
    return abs(line[0].size - paragraph.size) < 0.3 and line[0].base - paragraph.base < PARAGRAPH_GAP * paragraph.size


def _text(line: Line) -> str:
    return " ".join(phrase.text for phrase in line)


def _levels(parts: Sequence[_Paragraph | Table], body: float) -> list[int]:
    """A heading is a few words in larger type, with something under it. The larger, the higher its level."""
    sizes = [part.size if isinstance(part, _Paragraph) and _is_a_title(part, body) else 0 for part in parts]
    sizes = [size if size > after else 0 for size, after in zip(sizes, [*sizes[1:], float("inf")], strict=False)]
    ranks = {size: rank for rank, size in enumerate(sorted({*sizes} - {0}, reverse=True)[:6], 1)}
    return [ranks.get(size, 0) for size in sizes]


def _is_a_title(paragraph: _Paragraph, body: float) -> bool:
    text = paragraph.text
    is_short = len(text) > 1 and count_words(text) <= TITLE_WORDS
    return paragraph.size > TITLE_SIZE * body and is_short and text[-1] not in '.,;。”"'


def _written(part: _Paragraph | Table, level: int, words: set[str]) -> str:
    def on_one_line(text: str) -> str:
        return " ".join(_mended(text, words).split())

    if isinstance(part, Table):
        rows = [[on_one_line(cell).replace("|", r"\|") for cell in row] for row in part.cells()]
        return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])
    return f"{'#' * level} {on_one_line(part.text)}" if level else _mended(part.text, words)


def _mended(text: str, words: set[str]) -> str:
    """A hyphen at a line's end stays, unless the word is known to have none."""

    def mend(found: re.Match[str]) -> str:
        start, end = found["start"].lower(), found["end"].lower()
        if not (start + end).isalpha() or f"{start}-{end}" in words:
            closed = False
        elif found["hyphen"] == "\u00ad" or start + end in words:
            closed = True
        else:
            closed = bool(dictionary.senses(start + end)) and not (start in _PREFIXES and dictionary.senses(end))
        return found["start"] + ("" if closed else "-")

    return _BROKEN.sub(mend, text)
