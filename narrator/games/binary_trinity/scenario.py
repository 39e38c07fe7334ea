"""What a scenario is: data alone, so that a new one needs no code."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)]
SpecialRule = Literal["lucky-shot", "ships", "insanity", "time"]


def _distinct(dicta: tuple[str, str, str]) -> tuple[str, str, str]:
    if len({dictum.casefold() for dictum in dicta}) < len(dicta):
        raise ValueError("a character needs three different dicta")
    return dicta


Dicta = Annotated[tuple[Words, Words, Words], AfterValidator(_distinct)]
"""Scored 3, 2 and 1."""


class Table(BaseModel, frozen=True, extra="forbid"):
    title: Words
    entries: tuple[Words, Words, Words, Words]
    """For no heads up to three."""


class Staging(BaseModel, frozen=True, extra="forbid"):
    """What the GM puts in the players' way. `{1}`, `{2}` and `{3}` stand for the results of the open tables."""

    hook: Words = "Someone arrives with urgent news, and trouble is right behind them."
    trials: tuple[Words, ...] = Field(
        min_length=1,
        default=(
            "The only way on is barred, and watched by a guard.",
            "A stranger knows something vital, but is too frightened to tell.",
            "The ground gives way underfoot.",
            "Pursuers appear, and they are gaining.",
            "A coded message turns up, half burnt.",
            "A bystander is trapped, and cries for help.",
            "A rival steps out of the shadows, armed and smiling.",
        ),
    )
    climax: Words = "The goal is in reach at last, but the chief enemy stands in the way."
    deeds: tuple[Words, ...] = Field(
        min_length=1,
        default=(
            "I look for a weak spot, and go straight for it.",
            "I bluff as though I owned the place.",
            "I make a distraction and slip past.",
            "I grab the nearest heavy thing and charge.",
            "I stop and work out what is really going on.",
            "I rig something clever out of what is in my pockets.",
        ),
    )
    """Examples of what a player might try."""


class Scenario(Staging, frozen=True):
    title: Words
    premise: Words
    characters: tuple[Dicta, Dicta, Dicta, Dicta]
    tables: tuple[Table, Table, Table, Table]
    """The last is the twist, which only the GM sees."""
    special_rules: tuple[SpecialRule, ...] = ()


def filled(template: str, results: Sequence[str]) -> str:
    text = re.sub(r"\{([123])\}", lambda slot: results[int(slot[1]) - 1], template)
    return text[0].upper() + text[1:]
