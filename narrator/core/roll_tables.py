"""Random tables that players bring, with ranges and with rows that call for more rolls."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import BaseModel, Field, field_validator

from narrator.core import pieces
from narrator.core.chance import Chance
from narrator.core.credit import Credit
from narrator.core.dice import Dice
from narrator.core.errors import Refused
from narrator.core.pieces import Piece

HIGHEST = 1_000_000
MOST_ROLLS = 20
"""For one result, so that tables which call for each other come to an end."""
MOST_TRIES = 200
LONGEST_ROW = 10_000
LONGEST_RESULT = 2000

SLOT = re.compile(r"\[\[(?P<target>[^\[\]|]{1,300})(?:\|(?P<label>[^\[\]]{0,300}))?\]\]")
"""In a row's text: dice, or another table's key or name, and then what to say if that is not to be had."""
_ONLY_AN_ORDER = re.compile(r"\W*(?:re-?)?roll\b", re.IGNORECASE)


class Further(BaseModel, frozen=True):
    """More rolls, whose results follow the row's own."""

    table: str = ""
    """A key or a name. With none, the same table again."""
    times: int = Field(default=1, ge=1, le=MOST_ROLLS)
    dice: str = ""
    """In place of that table's own."""
    repeats: bool = False
    """Whether the same row may come up twice."""


class Row(BaseModel, frozen=True):
    low: int = Field(ge=-HIGHEST, le=HIGHEST)
    high: int = Field(ge=-HIGHEST, le=HIGHEST)
    text: str = Field(max_length=LONGEST_ROW)
    further: tuple[Further, ...] = Field(default=(), max_length=MOST_ROLLS)


class RollTable(BaseModel, frozen=True, str_max_length=300):
    name: str = Field(min_length=1)
    group: str = ""
    key: str = ""
    """What other tables call it by, if not its name."""
    dice: str = ""
    """With none, one die that has as many sides as the rows need."""
    rows: tuple[Row, ...] = Field(min_length=1)
    credit: Credit = Credit()

    @field_validator("dice")
    @classmethod
    def _can_be_rolled(cls, dice: str) -> str:
        if dice and not are_dice(dice):
            raise ValueError(f"{dice} cannot be rolled")
        return dice

    @property
    def title(self) -> str:
        return f"{self.group}: {self.name}" if self.group else self.name

    @property
    def calls_for(self) -> Iterator[str]:
        for row in self.rows:
            yield from (further.table for further in row.further if further.table)
            yield from (slot["target"] for slot in SLOT.finditer(row.text) if not are_dice(slot["target"]))


@dataclass(frozen=True, slots=True)
class Rolled:
    table: RollTable
    pieces: tuple[Piece, ...]
    text: str


Linked = Callable[[str], RollTable | None]


def roll(table: RollTable, chance: Chance, linked: Linked = lambda name: None) -> Rolled:
    """A number that is on no row is rolled again, and one that is on several gives them all."""
    rolling = _Rolling(chance, linked)
    text = rolling.on(table, Further())
    if not text:
        raise Refused(f"The dice of {table.name} keep missing its rows.")
    return Rolled(table, tuple(rolling.pieces), text)


def are_dice(text: str) -> bool:
    with suppress(Refused):
        return bool(Dice.parse(text))
    return False


@dataclass
class _Rolling:
    chance: Chance
    linked: Linked
    pieces: list[Piece] = field(default_factory=list)
    rolls: int = 0

    def on(self, table: RollTable, how: Further) -> str:
        had: list[Row] = []
        texts = []
        for _ in range(how.times):
            for row in self._rows(table, how.dice if are_dice(how.dice) else table.dice, [] if how.repeats else had):
                had.append(row)
                texts.append(self._read(table, row))
        return _joined(texts)

    def _rows(self, table: RollTable, dice: str, had: list[Row]) -> list[Row]:
        self.rolls += 1
        sides = max(1, *(row.high for row in table.rows))
        for _ in range(MOST_TRIES if self.rolls <= MOST_ROLLS else 0):
            number, shown = self._throw(dice, sides)
            if rows := [row for row in table.rows if row.low <= number <= row.high and row not in had]:
                self.pieces += shown
                return rows[:MOST_ROLLS]
        return []

    def _throw(self, dice: str, sides: int) -> tuple[int, list[Piece]]:
        if dice:
            chip = Dice.parse(dice).roll(self.chance)
            return int(chip.result), [*chip.pieces]
        number = self.chance.roll(sides)
        return number, pieces.dice([number], sides)

    def _read(self, table: RollTable, row: Row) -> str:
        text = SLOT.sub(self._fill, row.text, MOST_ROLLS).rstrip(",; ")
        tables = ((self.linked(each.table) if each.table else table, each) for each in row.further)
        more = _joined([self.on(other, how) for other, how in tables if other])
        if more and text and not _ONLY_AN_ORDER.match(text):
            return f"{text}{'' if text[-1] in '.!?…:' else ':'} {more}"
        return more or text

    def _fill(self, slot: re.Match[str]) -> str:
        target, filled = slot["target"], ""
        if other := self.linked(target):
            filled = self.on(other, Further())
        elif are_dice(target):
            filled = Dice.parse(target).roll(self.chance).result
        return filled or slot["label"] or target


def _joined(texts: list[str]) -> str:
    *most, last = [*filter(None, texts)] or [""]
    return " ".join([*(text if text[-1] in ".!?…" else f"{text};" for text in most), last])[:LONGEST_RESULT]
