"""What is kept on the shelf. Each file, saved hero or saved world is one pack."""

import re
from collections.abc import Iterator
from hashlib import blake2b
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from narrator.core import counted, listed
from narrator.core.credit import Credit
from narrator.core.fields import tidy
from narrator.core.roll_tables import RollTable
from narrator.core.world import World

LARGEST_PACK = 8_000_000
LONGEST_NAME = 120
LONGEST_SEAT = 30
LONGEST_TEXT = 100_000
MOST_LORE = 10_000
MOST_KEYS = 100_000
MOST_TABLES = 2000

Picture = Annotated[str, Field(pattern=r"^[A-Za-z0-9+/]*={0,2}$", max_length=2_000_000)]
"""A WebP image that we encoded ourselves, in base64."""
Keys = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=1000)], ...], Field(max_length=500)]
Logic = Literal["any", "not all", "none", "all"]


class Character(BaseModel, frozen=True, str_max_length=LONGEST_TEXT):
    """Its texts are as the card has them, with `{{char}}` and `{{user}}` still in."""

    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    nickname: str = Field(default="", max_length=LONGEST_NAME)
    description: str = ""
    personality: str = ""
    scenario: str = ""
    greetings: tuple[str, ...] = ()
    examples: str = ""
    notes: str = ""
    """Its maker's, for people to read."""
    tags: tuple[str, ...] = ()
    carries: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    past: tuple[str, ...] = ()
    """What happened to them in each game so far."""
    portrait: Picture = ""
    face: Picture = ""
    credit: Credit = Credit()

    @property
    def seat_name(self) -> str:
        """Short enough for a seat: "Odile, Warden of the Nine Drowned Parishes" sits as Odile."""
        names = (self.name, self.nickname, re.split(r" ?[,(|:–—]| - | (?:of|the) ", self.name)[0])
        return next((name for name in names if 0 < len(name) <= LONGEST_SEAT), self.name[:LONGEST_SEAT].strip())


class Lore(BaseModel, frozen=True, str_max_length=LONGEST_TEXT):
    name: str = ""
    text: str
    enabled: bool = True
    constant: bool = False
    keys: Keys = ()
    second_keys: Keys = ()
    logic: Logic = "any"
    """How many of the second keys must be found as well."""
    case_sensitive: bool = False
    whole_words: bool = True
    depth: int = 2
    """How many of the latest messages are searched."""
    order: float = Field(default=100, allow_inf_nan=False)
    """The highest goes first when not all fit."""
    probability: int = 100
    group: str = ""
    """Of the entries that fire in one group, only one is used. Commas part several groups."""
    group_weight: int = Field(default=100, ge=0, le=1_000_000)
    wins_group: bool = False
    delay: int = 0
    cooldown: int = 0
    fired_by: Literal["either", "story", "lore"] = "either"
    """Where its keys count: in the story, or in other entries that have fired."""
    fires_others: bool = True
    credit: Credit = Credit()

    @property
    def title(self) -> str:
        return (self.name or next((key for key in self.keys if key[0] != "/"), "Lore"))[:LONGEST_NAME]


class Pack(BaseModel, frozen=True):
    name: Annotated[str, AfterValidator(tidy)] = Field(min_length=1, max_length=LONGEST_NAME)
    character: Character | None = None
    world: World = World()
    lore: tuple[Lore, ...] = ()
    tables: tuple[RollTable, ...] = ()

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        keys = sum(len(each.keys) + len(each.second_keys) for each in self.lore)
        if len(self.lore) > MOST_LORE or keys > MOST_KEYS or len(self.tables) > MOST_TABLES:
            raise ValueError(f"it may hold {MOST_LORE:,} lore entries, {MOST_KEYS:,} keys and {MOST_TABLES:,} tables")
        return self

    def but(self, **changes: Any) -> "Pack":
        return Pack(**dict(self) | changes)

    def credited(self, **given: str) -> "Pack":
        """With these parts of a credit wherever its things have none."""

        def filled(thing: Any) -> Any:
            credit = Credit(**given | thing.credit.model_dump(exclude_defaults=True))
            return thing.model_copy(update={"credit": credit})

        character = self.character and filled(self.character)
        return self.but(character=character, lore=map(filled, self.lore), tables=map(filled, self.tables))

    def as_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def digest(self) -> str:
        return blake2b(self.as_json().encode(), digest_size=10).hexdigest()

    def label(self) -> "Label":
        things: list[Character | Lore | RollTable] = [*filter(None, [self.character]), *self.lore, *self.tables]
        return Label(
            name=self.name,
            character=self.character.seat_name if self.character else "",
            face=self.character.face if self.character else "",
            has_world=self.world != World(),
            lore=len(self.lore),
            tables=tuple(table.title for table in self.tables),
            table_keys=frozenset(name for table in self.tables for name in names_of(table)),
            credits=tuple(dict.fromkeys(thing.credit for thing in things if thing.credit != Credit())),
        )


class Label(BaseModel, frozen=True):
    """Enough of a pack to list it by."""

    name: str
    character: str
    face: Picture
    has_world: bool
    lore: int
    tables: tuple[str, ...]
    table_keys: frozenset[str]
    credits: tuple[Credit, ...]

    @property
    def contents(self) -> str:
        lore = f"{self.lore:,} lore {'entry' if self.lore == 1 else 'entries'}"
        parts = [self.character and "a character", self.has_world and "a world", self.lore and lore]
        return listed(str(part) for part in [*parts, self.tables and counted(len(self.tables), "table")] if part)

    def __str__(self) -> str:
        credits = "; ".join(map(str, self.credits[:3]))
        return f"{self.name}: {self.contents}" + (f" ({credits})" if credits else "")


def names_of(table: RollTable) -> Iterator[str]:
    """What another table's row may call it."""
    return (name.casefold() for name in (table.key, table.name) if name)
