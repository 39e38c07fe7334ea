"""A game written as YAML, on Binary Trinity's mechanics. It is data alone: nothing of the designer's is run."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints

from narrator.core import Game
from narrator.games.binary_trinity import BinaryTrinity, Scenario
from narrator.library.files import FileMistake, Keys, YamlFile, read_yaml
from narrator.library.pages import RulesPage

_STRAY_SLOT = re.compile(r"\{(?![123]\})[^{}]*\}")
_MOVES_OF_SPECIAL_RULES = {"lucky-shot": {"lucky_shot", "accept_failure"}, "ships": {"describe_ship"}}


class Voice(BaseModel, extra="forbid"):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)] = "The GM"
    manner: Annotated[str, StringConstraints(strip_whitespace=True, max_length=600)] = ""


class Borrowed(BaseModel, extra="forbid"):
    mechanics: Literal["binary-trinity"]
    voice: Voice = Voice()
    adventures: list[Scenario] = Field(min_length=1, max_length=30)

    @classmethod
    def read(cls, path: Path) -> Self:
        file = read_yaml(path)
        _check_lengths(file, file.data, ())
        game = file.validate(cls)
        for place, adventure in enumerate(game.adventures):
            if adventure.title in (each.title for each in game.adventures[:place]):
                raise file.mistake(["adventures", place, "title"], "two adventures have this title", "change one")
            _check_slots(file, place, adventure)
        return game

    def voiced(self, page: RulesPage) -> RulesPage:
        return page.model_copy(update={"brief": f"{page.brief} {self.voice.manner}".strip()})

    def rules(self, page: RulesPage, page_path: Path) -> type[Game]:
        """The page says how many can play."""
        gm, player = BinaryTrinity.roles
        if page.most > player.most:
            raise FileMistake(
                page_path, None, f"these mechanics seat at most {player.most} players", "change 'players'"
            )
        special = {rule for adventure in self.adventures for rule in adventure.special_rules}
        unused = {move for rule, moves in _MOVES_OF_SPECIAL_RULES.items() if rule not in special for move in moves}
        unused |= {"choose_scenario", "improvise"} if len(self.adventures) == 1 else set()
        unused |= {"confront"} if page.most == 1 else set()

        class OwnGame(BinaryTrinity):
            slug = page.slug
            roles = (replace(gm, title=self.voice.name), replace(player, fewest=page.fewest, most=page.most))
            endings = {
                key: line for key, line in BinaryTrinity.endings.items() if key != "madness" or "insanity" in special
            }
            scenarios = tuple(self.adventures)  # type: ignore[assignment]

            @classmethod
            def moves(cls) -> set[str]:
                return super().moves() - unused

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


def _check_slots(file: YamlFile, place: int, adventure: Scenario) -> None:
    """Players would otherwise read a mistyped slot, braces and all."""
    texts: dict[Keys, str] = {("trials", number): trial for number, trial in enumerate(adventure.trials)}
    for keys, text in (texts | {("hook",): adventure.hook, ("climax",): adventure.climax}).items():
        if stray := _STRAY_SLOT.search(text):
            fix = "use {1}, {2} or {3}, for the results of the first three tables"
            raise file.mistake(["adventures", place, *keys], f"{stray[0]} stands for nothing", fix)
