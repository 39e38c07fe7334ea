"""Tables, found by how their cells line up. They need no rules, and an empty cell keeps its place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise
from statistics import mode

from narrator.retrieval.pdf.phrases import Line, Phrase

MOST_ROW_GAP = 4
"""In ems, from the last line of one row to the first of the next."""
MOST_LINE_GAP = 2.5
"""Within a row."""
NARROWEST_PROSE = 8

Span = tuple[float, float]
Row = list[Phrase]


@dataclass(frozen=True)
class Table:
    """`captions` are lines that run across it, by the place of the row that each stands above."""

    rows: list[Row]
    captions: dict[int, str] = field(default_factory=dict)

    @property
    def columns(self) -> list[Span]:
        return spans(chain(*self.rows))

    def takes(self, row: Row) -> bool:
        """Whether each cell of a row lies under one column at most, and no two under the same."""
        columns = self.columns
        under = [[column for column in columns if _overlap(cell, column)] for cell in spans(row)]
        return all(len(columns) <= 1 for columns in under) and len({*chain(*under)}) == len([*chain(*under)])

    def cells(self) -> list[list[str]]:
        columns = self._under_their_heads()
        cells = [
            ["\n".join(each.text for each in row if _overlap((each.left, each.right), column)) for column in columns]
            for row in self.rows
        ]
        for place, caption in reversed(self.captions.items()):
            cells.insert(place, [caption, *[""] * (len(columns) - 1)])
        return cells

    def _under_their_heads(self) -> list[Span]:
        """A centred head may stand clear of all the short cells beneath it."""
        heads, body, columns = spans(self.rows[0]), spans(chain(*self.rows[1:])), self.columns
        usual_font = mode(each.font for each in chain(*self.rows[1:] or self.rows))
        if any(each.text.isdigit() and each.font is usual_font for each in self.rows[0]):  # A row like any other.
            return columns
        for head in [column for column in columns if not any(_overlap(column, each) for each in body)]:
            place = columns.index(head)
            beside = columns[max(place - 1, 0) : place + 2]
            if headless := [column for column in beside if not any(_overlap(column, each) for each in heads)]:
                columns.remove(head)
                columns[columns.index(headless[0])] = min(head[0], headless[0][0]), max(head[1], headless[0][1])
        return columns


def spans(phrases: Iterable[Phrase], among: Sequence[Span] = ()) -> list[Span]:
    """The stretches of the page's width that are written on."""
    merged: list[Span] = []
    for left, right in sorted([*among, *((each.left, each.right) for each in phrases)]):
        if merged and left <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def clean_breaks(lines: Sequence[Line]) -> list[int]:
    """The lines before which all that is above has been drawn, and nothing that is below."""
    latest = [*accumulate((max(each.order for each in line) for line in lines), max)]
    earliest = [*accumulate((min(each.order for each in line) for line in reversed(lines)), min)][::-1]
    return [place for place in range(1, len(lines)) if latest[place - 1] < earliest[place]]


def table_atop(lines: Sequence[Line]) -> Table | None:
    """The table that these lines begin with. It may have one row, and go on overleaf."""
    first, *rest = _rows(lines)
    if len(spans(first)) < 2:
        return None
    table = Table([first])
    for row in rest:
        last = table.rows[-1][-1]
        is_a_title = len(row) == 1 and row[0].size > 1.1 * last.size
        if is_a_title or row[0].base - last.base > MOST_ROW_GAP * last.size or not table.takes(row):
            break
        table.rows.append(row)
    while spans(table.rows[-1])[-1][1] <= table.columns[0][1] and len(table.rows) > 1:
        table.rows.pop()  # A short line beneath it.
    return table


def _rows(lines: Sequence[Line]) -> list[Row]:
    """Cells are drawn one at a time, so the lines of a row are out of order among themselves, and rows are not."""
    columns, drawn = spans(chain(*lines)), {each.order: each for each in chain(*lines)}
    breaks = [at for at in clean_breaks(lines) if not _wraps(drawn.get(lines[at][0].order - 1), lines[at], columns)]
    if not breaks and sum(len(line) > 1 for line in lines) > 2:  # Drawn a column at a time.
        breaks = [*range(1, len(lines))]
    gaps = [at for at, (a, b) in enumerate(pairwise(lines), 1) if b[0].base - a[0].base > MOST_LINE_GAP * a[0].size]
    return [[*chain(*lines[start:end])] for start, end in pairwise(sorted({0, *breaks, *gaps, len(lines)}))]


def _wraps(last: Phrase | None, line: Line, columns: Sequence[Span]) -> bool:
    """Whether a line only goes on with the cell above, where its first word would not have fitted."""
    if last is None:
        return False
    column = next(each for each in columns if last.left <= each[1])
    after, word = line[0], line[0].text.split(" ")[0]
    needs = (after.right - after.left) * (len(word) + 1) / len(after.text)
    is_beneath = len(line) == 1 and column[0] <= after.left <= column[1] and after.base - last.base < 1.7 * last.size
    width = column[1] - column[0]
    holds_sentences = column != columns[0] and width > NARROWEST_PROSE * last.size
    return is_beneath and holds_sentences and last.right - last.left + needs > 0.9 * width


def _overlap(one: Span, other: Span) -> bool:
    return one[0] <= other[1] and other[0] <= one[1]
