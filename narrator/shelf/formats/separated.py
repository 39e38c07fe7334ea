"""One table as CSV with any of the usual separators, or as lines of plain text."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from itertools import takewhile

from narrator.core.fields import tidy
from narrator.errors import NarratorError
from narrator.shelf.formats.common import Source
from narrator.shelf.formats.grids import Grid, is_a_header
from narrator.shelf.formats.ranges import DICE, span_of
from narrator.shelf.pack import LONGEST_NAME, Pack

SEPARATORS = "|\t;,"
MOST_REMARKS = 6

Cells = Sequence[Sequence[str]]

_NUMBERED = re.compile(r"(\d{1,6}(?: ?[-–—] ?\d{1,6}|\+)?)[.):]? (?:[-–—] )?(.+)")


def read(text: str, source: Source) -> Pack:
    text = re.sub(r"\Asep=.\n", "", text)
    lines = [[_cell(line)] for line in text.splitlines() if line.strip()]
    rows = max([*(_split(text, each) for each in SEPARATORS), numbered(lines)], key=_fitness)
    above = _preamble(rows)
    if not _fitness(rows)[0] and 2 * sum(len(row) == len(rows[-1]) > 1 for row in rows) <= len(rows) + 1:
        rows, above = [[", ".join(filter(None, row))] for row in _split(text, ",")], 0
    grid = Grid(source.name, rows[above:])
    if not grid.is_numbered() and not _is_a_list(grid.rows):
        return Pack(name=source.name)
    title = next((cell for row in rows[:above] for cell in row if DICE.search(cell)), "")
    tables = [*Grid(title or source.name, grid.rows).tables(source.notes)]
    return Pack(name=(tables[0].name if len(tables) == 1 else source.name)[:LONGEST_NAME], tables=tables)


def numbered(lines: Cells) -> Cells:
    """With a column for their numbers, if most of them start with one and those rise."""
    found = [_NUMBERED.fullmatch(line) for (line,) in lines]
    lows = [span[0] for each in found if each and (span := span_of(each[1], 1))]
    if 2 * len(lows) <= len(lines) or lows[1:] != sorted({*lows[1:]}):
        return lines
    return [[*each.groups()] if each else ["", line] for each, (line,) in zip(found, lines, strict=True)]


def _preamble(rows: Cells) -> int:
    """How many rows of titles and remarks come first."""
    wide = [place for place, row in enumerate(rows) if sum(map(bool, row)) > 1]
    before_numbers = takewhile(lambda place: not any(map(span_of, rows[place][:1])), wide[:MOST_REMARKS])
    return max((place for place in before_numbers if is_a_header(rows[place])), default=wide[0] if wide else 0)


def _split(text: str, separator: str) -> Cells:
    try:
        rows = [[*map(_cell, row)] for row in csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)]
    except csv.Error as error:
        raise NarratorError("it has a quotation mark that is never closed, or a line that is far too long") from error
    return [row for row in rows if any(row)]


def _cell(text: str) -> str:
    """Foundry's table importer puts ### before a description. A spreadsheet keeps a range as ="1-4" or '1-4."""
    return tidy(re.sub(r"""^(?:="(.*)"|'(\d.*))$""", r"\1\2", text).replace(" ### ", ": "))


def _fitness(rows: Cells) -> tuple[int, int]:
    split = [row for row in rows if len(row) > 1]
    return sum(span_of(next(filter(None, row))) is not None for row in split), len(split)


def _is_a_list(rows: Cells) -> bool:
    """And not prose, whose lines are long or end in full stops."""
    entries = [row for row in rows if len(row[0]) <= LONGEST_NAME and not row[-1].endswith((".", "!", "?", "}", ">"))]
    return len(rows) > 2 and 4 * len(entries) > 3 * len(rows)
