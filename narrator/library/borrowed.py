"""A file that takes Binary Trinity's mechanics whole. They are a rulebook, and the file gives it its adventures."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, model_validator

from narrator.core import Game, counted, listed
from narrator.core.game import Rule
from narrator.library.files import FileMistake, Keys, YamlFile
from narrator.library.pages import RulesPage
from narrator.rulebook import Rulebook, compiled

_MECHANICS = Path(__file__).with_name("binary-trinity.yaml")
_MOST_PLAYERS = 6
_STRAY_SLOT = re.compile(r"\{(?![123]\})[^{}]*\}")
_MOVES_OF_SPECIAL_RULES = {
    "lucky-shot": {"lucky_shot", "accept_failure"},
    "ships": {"describe_ship"},
    "insanity": {"show_horror", "face_horror"},
}
_SPECIAL_RULES = {
    "lucky-shot": "each character has one Lucky Shot, which turns a failure round",
    "ships": "the ship has three dicta of its own",
    "insanity": "a character whose Insanity falls from 3 to 0 is out of the story",
    "time": "characters gain a dictum of time, which grows with two successes in a row",
}
_TOSSES = {
    "procedures/an action": (
        "Each character has three dicta, scored 3, 2 and 1. For a risky deed the GM names a dictum and a difficulty, "
        "and as many coins are tossed as the dictum scores. The heads must reach the difficulty."
    ),
    "procedures/a conflict": "In a conflict both sides toss, and more heads wins. After a tie it goes on.",
}

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)]


def _distinct(dicta: tuple[str, str, str]) -> tuple[str, str, str]:
    if len({dictum.casefold() for dictum in dicta}) < len(dicta):
        raise ValueError("a character needs three different dicta")
    return dicta


Dicta = Annotated[tuple[Words, Words, Words], AfterValidator(_distinct)]
"""Scored 3, 2 and 1."""


class Table(BaseModel, extra="forbid"):
    title: Words
    entries: tuple[Words, Words, Words, Words]
    """For no heads up to three."""


class Adventure(BaseModel, extra="forbid"):
    """In the hook, the trials and the climax, `{1}`, `{2}` and `{3}` stand for the results of the open tables."""

    title: Words
    premise: Words
    characters: tuple[Dicta, Dicta, Dicta, Dicta]
    tables: tuple[Table, Table, Table, Table]
    """The last is the twist, which only the GM sees."""
    special_rules: tuple[Literal["lucky-shot", "ships", "insanity", "time"], ...] = ()
    hook: Words = ""
    trials: tuple[Words, ...] = Field((), min_length=1)
    climax: Words = ""
    deeds: tuple[Words, ...] = Field((), min_length=1)
    """Examples of what a player might try."""
    good_for: dict[Words, Annotated[tuple[Words, ...], Field(max_length=20)]] = {}
    """Typical deeds for each dictum. An AI GM picks the dictum whose name or deeds are most like what is tried."""

    @model_validator(mode="after")
    def _describes_its_own_dicta(self) -> Self:
        for dictum in self.good_for:
            if not any(dictum in dicta for dicta in self.characters):
                raise ValueError(f"good_for names “{dictum}”, which is no character's dictum")
        return self


class Voice(BaseModel, extra="forbid"):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)] = "The GM"
    manner: Annotated[str, StringConstraints(strip_whitespace=True, max_length=600)] = ""


class Borrowed(BaseModel, extra="forbid"):
    mechanics: Literal["binary-trinity"]
    voice: Voice = Voice()
    adventures: list[Adventure] = Field(min_length=1, max_length=30)

    @classmethod
    def read(cls, file: YamlFile) -> Self:
        _check_lengths(file, file.data, ())
        game = file.validate(cls)
        for place, adventure in enumerate(game.adventures):
            if adventure.title in (each.title for each in game.adventures[:place]):
                raise file.mistake(["adventures", place, "title"], "two adventures have this title", "change one")
            _check_slots(file, place, adventure)
        return game

    def voiced(self, page: RulesPage) -> RulesPage:
        return page.model_copy(update={"brief": f"{page.brief} {self.voice.manner}".strip()})

    def stated(self) -> list[Rule]:
        """In place of the sentences that the rulebook would make, which run to pages for these mechanics."""
        rules = [Rule(key, "Binary Trinity’s mechanics", text) for key, text in _TOSSES.items()]
        for place, adventure in enumerate(self.adventures):
            *shown, twist = (f"“{table.title}”" for table in adventure.tables)
            text = (
                f"It has {counted(len(adventure.characters), 'ready character')}. Three coins are tossed on each of "
                f"{listed(shown)}, and on {twist}, which only the GM sees."
            )
            special = [_SPECIAL_RULES[rule] for rule in adventure.special_rules]
            text += f" In it, {listed(special)}." * bool(special)
            rules.append(Rule(f"adventures/{place}", adventure.title, text))
        return rules

    def rules(self, page: RulesPage, page_path: Path) -> type[Game]:
        """The page says how many can play."""
        if page.most > _MOST_PLAYERS:
            problem = f"these mechanics seat at most {_MOST_PLAYERS} players"
            raise FileMistake(page_path, None, problem, "change 'players'")
        file = YamlFile.bundled(_MECHANICS)
        roles, tables = file.data["roles"], file.data["tables"]
        roles["gm"]["title"], roles["player"]["seats"] = self.voice.name, f"{page.fewest}-{page.most}"
        for adventure in self.adventures:
            given = adventure.model_dump(mode="json", exclude_unset=True)
            tables["adventures"][adventure.title] = tables["no_adventure"] | given
        special = {rule for adventure in self.adventures for rule in adventure.special_rules}
        if "insanity" not in special:
            del file.data["endings"]["madness"]
        unused = {move for rule, moves in _MOVES_OF_SPECIAL_RULES.items() if rule not in special for move in moves}
        unused |= {"choose_scenario", "improvise"} if len(self.adventures) == 1 else set()
        unused |= {"confront"} if page.most == 1 else set()
        unused |= {"kill", "break_off"}  # Random play seldom makes these, whatever the designer writes.
        mechanics = compiled(file.validate(Rulebook), page.slug, file.mistake)

        class OwnGame(mechanics):  # type: ignore[valid-type, misc]
            """`narrator check` looks only for what the designer's file can bring about."""

            @classmethod
            def moves(cls) -> set[str]:
                return mechanics.moves() - unused

            @classmethod
            def landmarks(cls) -> dict[str, str]:
                return {}

            @classmethod
            def stated(cls) -> list[Rule]:
                return self.stated()

        return OwnGame


def _check_lengths(file: YamlFile, data: object, keys: Keys) -> None:
    """Said in a designer's words, where pydantic would speak of a tuple's missing index."""
    match keys, data:
        case (*_, "characters" | "tables" | "entries" as name), list(items) if len(items) != 4:
            raise file.mistake(keys, f"there are {len(items)} {name} here", "give exactly 4")
        case (*_, "characters", int()), list(items) if len(items) != 3:
            raise file.mistake(keys, f"this character has {len(items)} dicta", "give exactly 3")
    for key, inner in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        _check_lengths(file, inner, (*keys, key))


def _check_slots(file: YamlFile, place: int, adventure: Adventure) -> None:
    """Players would otherwise read a mistyped slot, braces and all."""
    texts: dict[Keys, str] = {("trials", number): trial for number, trial in enumerate(adventure.trials)}
    for keys, text in (texts | {("hook",): adventure.hook, ("climax",): adventure.climax}).items():
        if stray := _STRAY_SLOT.search(text):
            fix = "use {1}, {2} or {3}, for the results of the first three tables"
            raise file.mistake(["adventures", place, *keys], f"{stray[0]} stands for nothing", fix)
