"""Dice as players write them: 2d6, d20+3, d%."""

import re
from dataclasses import dataclass
from typing import Self

from narrator.core import pieces
from narrator.core.chance import Chance
from narrator.core.errors import Refused
from narrator.core.events import Chip

MOST_CHARACTERS = 60
MOST_DICE = 20
MOST_SIDES = 1000
MOST_MODIFIER = 1000

_TERM = re.compile(
    r"\s*(?P<sign>[+-])\s*(?:(?P<count>[0-9]*)\s*d\s*(?P<sides>[0-9]+|%)|(?P<number>[0-9]+))", re.IGNORECASE
)
_HOW = "Write dice like 2d6, d20+3 or 2d8+d4-1."


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one size, added to the total or taken from it."""

    sign: int
    count: int
    sides: int


@dataclass(frozen=True, slots=True)
class Dice:
    pools: tuple[Pool, ...]
    modifier: int = 0

    def __post_init__(self) -> None:
        if not self.pools:
            raise Refused(f"There is no die in that. {_HOW}")
        if any(pool.count < 1 for pool in self.pools) or sum(pool.count for pool in self.pools) > MOST_DICE:
            raise Refused(f"Roll from 1 to {MOST_DICE} dice at a time.")
        if not all(2 <= pool.sides <= MOST_SIDES for pool in self.pools):
            raise Refused(f"A die has from 2 to {MOST_SIDES:,} sides.")
        if abs(self.modifier) > MOST_MODIFIER:
            raise Refused(f"Add or take away at most {MOST_MODIFIER:,}.")

    @classmethod
    def parse(cls, notation: str) -> Self:
        notation = notation.strip().replace("−", "-")
        if not notation:
            raise Refused(f"Say what to roll. {_HOW}")
        if len(notation) > MOST_CHARACTERS:
            raise Refused(f"A roll is written in at most {MOST_CHARACTERS} characters. {_HOW}")
        signed = notation if notation[0] in "+-" else f"+{notation}"
        if _TERM.sub("", signed):
            raise Refused(f"That is not a roll. {_HOW}")
        pools, modifier = [], 0
        for term in _TERM.finditer(signed):
            sign = -1 if term["sign"] == "-" else 1
            if term["number"]:
                modifier += sign * int(term["number"])
            else:
                pools.append(Pool(sign, int(term["count"] or 1), int(term["sides"].replace("%", "100"))))
        return cls(tuple(pools), modifier)

    def roll(self, chance: Chance) -> Chip:
        """Every die as it fell, and the total."""
        fallen = [(pool, chance.dice(pool.count, pool.sides)) for pool in self.pools]
        shown = tuple(piece for pool, rolls in fallen for piece in pieces.dice(rolls, pool.sides))
        return Chip(pieces=shown, result=str(sum(pool.sign * sum(rolls) for pool, rolls in fallen) + self.modifier))

    def __str__(self) -> str:
        pools = "".join(f"{pool.sign * pool.count:+}d{pool.sides}" for pool in self.pools)
        return pools.removeprefix("+") + (f"{self.modifier:+}" if self.modifier else "")
