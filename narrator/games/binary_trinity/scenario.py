"""What a scenario is: data alone, so that a new one needs no code."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, model_validator

from narrator.games.binary_trinity.dicta import ANYONES, knacks_in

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

    goal: Words = "see this through"
    threat: Words = "the hidden enemy"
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
    good_for: dict[Words, Annotated[tuple[Words, ...], Field(max_length=20)]] = {}
    """Typical deeds for each dictum. An AI GM picks the dictum whose name or deeds are most like what is tried."""

    def knows(self, dictum: str) -> bool:
        return dictum in self.good_for or dictum in ANYONES

    def like(self, dictum: str) -> tuple[str, ...]:
        """Phrases for what a dictum covers. Deeds are in the first person, so a made-up dictum is put that way too."""
        return dictum, *(self.good_for.get(dictum) or ANYONES.get(dictum) or [f"I am a {dictum}", *knacks_in(dictum)])


class Scenario(Staging, frozen=True):
    title: Words
    premise: Words
    characters: tuple[Dicta, Dicta, Dicta, Dicta]
    tables: tuple[Table, Table, Table, Table]
    """The last is the twist, which only the GM sees."""
    special_rules: tuple[SpecialRule, ...] = ()

    @model_validator(mode="after")
    def _describes_its_own_dicta(self) -> Self:
        for dictum in self.good_for:
            if not any(dictum in dicta for dicta in self.characters):
                raise ValueError(f"good_for names “{dictum}”, which is no character's dictum")
        return self


def filled(template: str, results: Sequence[str]) -> str:
    return re.sub(r"\{([123])\}", lambda slot: results[int(slot[1]) - 1], template)
