"""Making roll tables of rows and columns of text, from Markdown or from a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, zip_longest

from narrator.core.roll_tables import HIGHEST, Further, RollTable, Row
from narrator.errors import NarratorError
from narrator.shelf.formats.ranges import DICE, Span, by_weight, fitted, span_of, weight_of

MOST_COLUMNS = 60

_ROLL = re.compile(r"roll(ed|s)?|range|die|dice|#|no\.?|nr\.?|number|min|low|from|start", re.IGNORECASE)
_UPPER_END = re.compile(r"max|high|to|end", re.IGNORECASE)
_WEIGHT = re.compile(
    r"(weight(ing)?|freq(uency)?|chance|prob(ability)?|odds|percent(age)?|%)( \(?%\)?)?", re.IGNORECASE
)
_SAYS_NOTHING = re.compile(r"results?|text|entry|item|name|outcome|description|details?|value|effect|", re.IGNORECASE)
_A_DATE = re.compile(r"\d\d?-[a-z]{3}(-\d+)?|[a-z]{3}-\d\d?|\d+([-/.])\d+\2\d+.*", re.IGNORECASE)
_AGAIN = re.compile(r"\b(?:re-?)?roll (?:(?P<twice>twice|(?:two|2) times)|thrice|(?:three|3) times)", re.IGNORECASE)
_ONLY_AGAIN = re.compile(r"(?:roll again|re-?roll)\W*", re.IGNORECASE)
_ON_ANOTHER = re.compile(
    r"\broll (?:\w+ ){0,2}?on (?:the )?(?P<name>[^.,;:()\[\]]{1,80}?)(?: table\b|[.,;:()]|$)", re.IGNORECASE
)


@dataclass(frozen=True)
class _Column:
    header: str
    cells: Sequence[str]

    @cached_property
    def spans(self) -> list[Span | None]:
        spans: list[Span | None] = []
        before = 0
        for cell in self.cells:
            spans.append(span := span_of(cell, before))
            before = span[1] if span else before
        return spans

    @property
    def found(self) -> list[Span]:
        return [*filter(None, self.spans)]

    @property
    def names_a_roll(self) -> bool:
        return bool(_ROLL.fullmatch(self.header) or DICE.search(self.header))

    @property
    def is_numbers(self) -> bool:
        dates = sum(bool(_A_DATE.fullmatch(cell)) for cell in self.cells) if self.names_a_roll or self.found else 0
        return 2 * (len(self.found) + dates) > sum(map(bool, self.cells))


@dataclass(frozen=True)
class Grid:
    title: str
    rows: Sequence[Sequence[str]]
    """The first may be a header."""
    has_header: bool = False
    """It is known to be one, unless it is numbered like the rest."""

    def is_numbered(self) -> bool:
        columns = self._columns()
        return bool(_starts(columns)) or any(_is_weights(column) for column in columns)

    def tables(self, notes: list[str]) -> Iterator[RollTable]:
        """Columns of numbers that go on from each other make one table, and those that start again make another."""
        columns = self._columns()
        weights = next(filter(_is_weights, columns), None)
        if not _starts(others := [each for each in columns if each is not weights]):
            yield self._table(self.title, "", _weighted(weights, others))
            return
        starts = _starts(columns := others if weights is columns[0] else columns)
        if len(starts) == 1 and _are_weights(first := columns[starts[0]]):
            notes.append(f"the numbers of {self.title} are not in order, so they were read as weights")
            yield self._table(self.title, "", _weighted(first, [each for each in columns if each is not first]))
            return
        blocks: list[tuple[_Column, list[_Column], list[Row]]] = []
        for start, end in pairwise([*starts, len(columns)]):
            numbers, texts = columns[start], [*(columns[:start] if not blocks else ()), *columns[start + 1 : end]]
            rows = [*_ranged(numbers, texts)]
            if blocks and rows and blocks[-1][2] and rows[0].low > blocks[-1][2][0].low:
                blocks[-1][2].extend(rows)
            else:
                blocks.append((numbers, texts, rows))
        for place, (numbers, texts, rows) in enumerate(blocks, 1):
            heading = texts[0].header if texts and not _SAYS_NOTHING.fullmatch(texts[0].header) else ""
            if len(blocks) == 1:
                yield self._table(self.title, numbers.header, rows)
            else:
                table = self._table(heading or f"{self.title} {place}", numbers.header, rows)
                yield table.model_copy(update={"group": bare(self.title) if heading else ""})

    def headings(self) -> list[str]:
        """What its columns say of it, to tell it from another under the same title."""
        headers = (column.header for column in self._columns() if not column.names_a_roll)
        return [*dict.fromkeys(header for header in headers if not _SAYS_NOTHING.fullmatch(header))]

    def _table(self, name: str, header: str, rows: list[Row]) -> RollTable:
        if not rows:
            raise NarratorError("it has numbers, and no results beside them")
        named = DICE.search(header) or DICE.search(self.title)
        dice, rows = fitted(sorted(rows, key=lambda row: row.low), named[0] if named else "")
        return RollTable(name=bare(name), dice=dice, rows=rows)

    def _columns(self) -> list[_Column]:
        rows = [row for row in self.rows if any(row)]
        if max(map(len, rows), default=0) > MOST_COLUMNS:
            raise NarratorError(f"a table may have {MOST_COLUMNS} columns")
        if len(rows) == 2 and len(rows[0]) > 2 and all(map(span_of, rows[0][1:])) and not span_of(rows[1][1]):
            return replace(self, rows=[*zip_longest(*rows, fillvalue="")])._columns()  # It is written sideways.
        header: Sequence[str] = []
        if rows and not any(map(span_of, rows[0][:1])) and self._opens_with_a_header(rows):
            header, rows = rows[0], [row for row in rows if row != rows[0]]
        columns = (_Column(name, cells) for name, *cells in zip_longest(header, *rows, fillvalue=""))
        return [column for column in columns if any(column.cells)]

    def _opens_with_a_header(self, rows: Sequence[Sequence[str]]) -> bool:
        if self.has_header and any(self.rows[0]):
            return True
        if is_a_header(rows[0]):
            return True
        above_numbers = len(rows) > 1 and span_of(rows[1][0]) is not None
        return above_numbers and not _A_DATE.fullmatch(rows[0][0]) and not rows[0][0][:1].isdigit()


def is_a_header(row: Sequence[str]) -> bool:
    named = any(kind.fullmatch(cell) for kind in (_ROLL, _WEIGHT, _SAYS_NOTHING, DICE) for cell in row if cell)
    return named and not any(map(span_of, row))


def bare(title: str) -> str:
    """Without the dice that it names."""
    title = title[:200]
    return (
        " ".join(re.sub(r"[(\[](?:[Rr]oll)? *[)\]]|(?<=[.?:]) Roll\W*$", "", DICE.sub("", title)).split()).strip(
            " :.-–—"
        )
        or title
    )


def _is_weights(column: _Column) -> bool:
    ranged = any(low != high for low, high in column.found)
    return bool(_WEIGHT.fullmatch(column.header)) and not ranged and any(cell[:1].isdigit() for cell in column.cells)


def _are_weights(column: _Column) -> bool:
    """Bare numbers under no header, of which some are the same or far apart, and not in order."""
    lows = [low for low, high in column.found if low == high]
    every_face = sorted(lows) == [*range(min(lows, default=0), min(lows, default=0) + len(lows))]
    unordered = any(later <= each for each, later in pairwise(lows))
    return not column.names_a_roll and len(lows) == len(column.found) and unordered and not every_face


def _starts(columns: Sequence[_Column]) -> list[int]:
    """The columns that hold a roll. Other numbers, such as prices, are part of a result."""
    starts: list[int] = []
    for place, column in enumerate(columns):
        if not column.is_numbers or len(columns) == 1:
            continue
        if not starts:
            if place == 0 or column.names_a_roll:
                starts.append(place)
        elif place > starts[-1] + 1 and place + 1 < len(columns) and (found := column.found):
            before = columns[starts[-1]]
            goes_on = bool(before.found) and found[0][0] in (before.found[0][0], before.found[-1][1] + 1)
            in_order = all(each[1] < later[0] for each, later in pairwise(found))
            if in_order and (column.names_a_roll or (goes_on and column.header in ("", before.header))):
                starts.append(place)
    return starts


def _ranged(numbers: _Column, texts: Sequence[_Column]) -> Iterator[Row]:
    if texts and _UPPER_END.fullmatch(texts[0].header) and texts[0].is_numbers:
        cells = (f"{low}-{high}" if high else low for low, high in zip(numbers.cells, texts[0].cells, strict=True))
        numbers, texts = _Column(numbers.header, [*cells]), texts[1:]
    spans: list[Span] = []
    results: list[str] = []
    for cell, span, text in zip(numbers.cells, numbers.spans, _texts(texts, len(numbers.cells)), strict=True):
        if span:
            spans.append(span)
            results.append(text)
        elif _A_DATE.fullmatch(cell):
            raise NarratorError(f"“{cell[:40]}” is a range that a spreadsheet made a date. Format that column as text")
        elif cell.strip("-–— "):
            raise NarratorError(f"“{cell[:40]}” is not a number or a range such as 1-5")
        elif results and text:
            results[-1] += f" {text}"
    return (_row(span, text) for span, text in zip(spans, results, strict=True) if text)


def _weighted(weights: _Column | None, columns: Sequence[_Column]) -> list[Row]:
    texts = _texts(columns, len(columns[0].cells) if columns else 0)
    pairs = [(cell, text) for cell, text in zip(weights.cells if weights else [""] * len(texts), texts, strict=False)]
    pairs = [(cell, text) for cell, text in pairs if text and text.casefold() not in ("total", "sum")]
    if odd := next((cell for cell, _ in pairs if cell and weight_of(cell) is None), None):
        raise NarratorError(f"“{odd[:40]}” is not a weight such as 3, 0.5 or 25%")
    shares = [weight_of(cell or "1") or Fraction() for cell, _ in pairs]
    return [_row(span, text) for span, (_, text) in zip(by_weight(shares), pairs, strict=True)] if pairs else []


def _texts(columns: Sequence[_Column], rows: int) -> list[str]:
    """A name and its description read as such. Columns of other things keep their headers."""
    labelled = len(columns) > 1 and not all(_SAYS_NOTHING.fullmatch(each.header) for each in columns[1:])
    texts = []
    for row in range(rows):
        cells = [(each.header, each.cells[row]) for each in columns if each.cells[row]]
        if labelled:
            texts.append(
                "; ".join(cell if _SAYS_NOTHING.fullmatch(name) else f"{name}: {cell}" for name, cell in cells)
            )
        else:
            first, *rest = [cell for _, cell in cells] or [""]
            texts.append(f"{first}{'' if first[-1] in '.!?:' else ':'} {'; '.join(rest)}" if rest else first)
    return texts


def _row(span: Span, text: str) -> Row:
    again, another = _AGAIN.search(text), _ON_ANOTHER.search(text)
    table = another["name"] if another and another["name"].lower() not in ("this", "same") else ""
    times = (2 if again["twice"] else 3) if again else 1
    calls = table or (again and "[[" not in text and again.start() < 40) or _ONLY_AGAIN.fullmatch(text)
    low, high = (max(-HIGHEST, min(end, HIGHEST)) for end in span)
    return Row(low=low, high=high, text=text, further=[Further(table=table, times=times)] if calls else [])
