"""Tossing for a deed."""

from dataclasses import dataclass
from typing import Self

from narrator.core import Chance, counted

UNSUITED = 0
"""The score of a deed that no dictum fits."""


@dataclass(frozen=True, slots=True)
class Toss:
    coins: list[bool]
    heads: int

    @classmethod
    def of(cls, score: int, chance: Chance) -> Self:
        """A coin for each point or, with no dictum to call on, the worse of two."""
        coins = chance.coins(score or 2)
        return cls(coins, sum(coins) if score else int(all(coins)))

    @property
    def critical(self) -> bool:
        return self.heads in (0, 3)

    def __str__(self) -> str:
        return counted(self.heads, "head")
