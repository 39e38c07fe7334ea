"""The order in which a page is read: down each column in turn, with its tables kept whole."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from statistics import median

from narrator.retrieval.passages import count_words
from narrator.retrieval.pdf.glyphs import in_a_margin
from narrator.retrieval.pdf.phrases import Line, Phrase, lines_of
from narrator.retrieval.pdf.tables import NARROWEST_PROSE, Span, Table, clean_breaks, spans, table_atop

MOST_LINES = 150
"""In one stretch of columns or one table, before it is taken up afresh."""
MOST_COLUMNS = 12

Block = Line | Table


def body_size(phrases: Iterable[Phrase]) -> float:
    letters: Counter[float] = Counter()
    for phrase in phrases:
        letters[round(phrase.size, 1)] += len(phrase.text)
    return max(letters, key=letters.__getitem__, default=0)


def without_margins(pages: Sequence[tuple[list[Phrase], float]]) -> list[list[Phrase]]:
    """Running titles and page numbers would otherwise fall in the middle of a sentence or a table."""
    size = body_size(chain.from_iterable(phrases for phrases, _ in pages))
    outer = [[*_outer_lines(phrases, height, size)] for phrases, height in pages]
    seen = Counter(_likeness(line) for lines in outer for line in lines)
    running = [
        {each for line in lines if seen[_likeness(line)] > max(1, len(pages) / 4) for each in line} for lines in outer
    ]
    return [[each for each in phrases if each not in gone] for (phrases, _), gone in zip(pages, running, strict=True)]


def blocks_of(phrases: Sequence[Phrase]) -> Iterator[Block]:
    for angle, _ in Counter(phrase.angle for phrase in phrases).most_common():
        yield from _read([phrase for phrase in phrases if phrase.angle == angle], MOST_COLUMNS)


def _outer_lines(phrases: list[Phrase], height: float, size: float) -> Iterator[Line]:
    lines = lines_of(phrase for phrase in phrases if not phrase.angle)
    for line, inner in [(lines[0], lines[1]), (lines[-1], lines[-2])] if len(lines) > 1 else []:
        stands_apart = abs(line[0].base - inner[0].base) > 1.8 * size or line[0].size < 0.8 * inner[0].size
        if in_a_margin(-line[0].base, height) and stands_apart and line[0].size < 1.05 * size:
            yield line


def _likeness(line: Line) -> tuple[int, str]:
    return round(line[0].base), re.sub(r"\d+", "0", " ".join(phrase.text for phrase in line))


def _read(phrases: Sequence[Phrase], most_columns: int) -> Iterator[Block]:
    lines = lines_of(phrases)
    while lines:
        band = _band(lines[:MOST_LINES])
        if band and most_columns > 1 and (columns := _columns(band)):
            taken = [*chain(*columns)]
            for column in columns:
                yield from _read(column, most_columns - 1)
        elif band and (table := table_atop(band)):
            taken = [*chain(*table.rows)]
            yield table
        else:
            taken = lines[0]
            yield taken
        lines = lines[len({line[0] for line in lines[:MOST_LINES]}.intersection(taken)) :]


def _band(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines from the top that a gutter runs through, as far as the next title that stands over both its sides."""
    written: list[Span] = []
    breaks, end = {*clean_breaks(lines)}, 0
    for place, line in enumerate(lines):
        written = spans(line, written)
        is_a_title = place in breaks and len(line) == 1 and line[0].size > 1.1 * lines[place - 1][0].size
        if is_a_title or (end and len(written) == 1):
            break
        end = place + 1 if len(written) > 1 else 0
    return lines[:end]


def _columns(band: Sequence[Line]) -> tuple[list[Phrase], list[Phrase]] | None:
    """The two sides of the first gutter that parts columns of text, and not the cells of a table."""
    for (_, gutter), _ in pairwise(spans(chain(*band))):
        for lines in _stretches(band, gutter):
            left = [each for each in chain(*lines) if each.right <= gutter]
            right = [each for each in chain(*lines) if each.right > gutter]
            if _are_columns(lines, left, right):
                return left, right
    return None


def _stretches(band: Sequence[Line], gutter: float) -> Iterator[Sequence[Line]]:
    """Columns that were drawn one after the other end where the second does. Others end with the band."""
    first = next(place for place, line in enumerate(band) if line[-1].right > gutter)
    yield from [band[:end] for end in clean_breaks(band) if end > first and band[end][0].right <= gutter][:1]
    yield band


def _are_columns(lines: Sequence[Line], left: list[Phrase], right: list[Phrase]) -> bool:
    sides = lines_of(left), lines_of(right)
    if min(map(len, sides)) < 2 or left[0].base > right[-1].base or right[0].base > left[-1].base:
        return False
    drawn = sorted([*((each.order, 0) for each in left), *((each.order, 1) for each in right)])
    crossings = sum(one != other for (_, one), (_, other) in pairwise(drawn))
    level_lines = len(sides[0]) + len(sides[1]) - len(lines)
    if crossings <= max(1, len(lines) / 8):
        return all(map(_is_wide, sides)) or (level_lines < 0.7 * len(lines) and max(map(len, sides)) > 3)
    line_by_line = len(clean_breaks(lines)) == len(lines) - 1
    return line_by_line and all(_is_wide(side) and _runs_on(side) for side in sides)


def _is_wide(lines: Sequence[Line]) -> bool:
    widest = max((each.right - each.left) / each.size for each in chain(*lines))
    return widest > NARROWEST_PROSE and median(sum(count_words(each.text) for each in line) for line in lines) >= 3


def _runs_on(lines: Sequence[Line]) -> bool:
    """Whether its sentences go on from line to line."""
    pairs = [(above[0].text, below[0].text) for above, below in pairwise(lines)]
    going_on = sum(above[-1] not in ".!?。" and below[0].isalpha() and not below[0].isupper() for above, below in pairs)
    return going_on >= len(pairs) / 3
