"""A rulebook that takes Binary Trinity's mechanics whole, and gives them only their parameters."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints

from narrator.core import Game, counted, listed
from narrator.core.game import Rule
from narrator.games.binary_trinity import BinaryTrinity, Scenario
from narrator.library.files import FileMistake, Keys, YamlFile
from narrator.library.pages import RulesPage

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


class Voice(BaseModel, extra="forbid"):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)] = "The GM"
    manner: Annotated[str, StringConstraints(strip_whitespace=True, max_length=600)] = ""


class Borrowed(BaseModel, extra="forbid"):
    mechanics: Literal["binary-trinity"]
    voice: Voice = Voice()
    adventures: list[Scenario] = Field(min_length=1, max_length=30)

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
        toss = (
            "Each character has three dicta, scored 3, 2 and 1. For a risky deed the GM names a dictum and a "
            "difficulty, and as many coins are tossed as the dictum scores. The heads must reach the difficulty."
        )
        rules = [Rule("mechanics", "Binary Trinity’s mechanics", toss)]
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
        gm, player = BinaryTrinity.roles
        if page.most > player.most:
            raise FileMistake(
                page_path, None, f"these mechanics seat at most {player.most} players", "change 'players'"
            )
        special = {rule for adventure in self.adventures for rule in adventure.special_rules}
        unused = {move for rule, moves in _MOVES_OF_SPECIAL_RULES.items() if rule not in special for move in moves}
        unused |= {"choose_scenario", "improvise"} if len(self.adventures) == 1 else set()
        unused |= {"confront"} if page.most == 1 else set()
        unused |= {"kill", "break_off"}  # Random play seldom makes these, whatever the designer writes.

        class OwnGame(BinaryTrinity):
            slug = page.slug
            written_in = "rulebook"
            roles = (replace(gm, title=self.voice.name), replace(player, fewest=page.fewest, most=page.most))
            endings = {
                key: line for key, line in BinaryTrinity.endings.items() if key != "madness" or "insanity" in special
            }
            scenarios = tuple(self.adventures)  # type: ignore[assignment]

            @classmethod
            def moves(cls) -> set[str]:
                return super().moves() - unused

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


def _check_slots(file: YamlFile, place: int, adventure: Scenario) -> None:
    """Players would otherwise read a mistyped slot, braces and all."""
    texts: dict[Keys, str] = {("trials", number): trial for number, trial in enumerate(adventure.trials)}
    for keys, text in (texts | {("hook",): adventure.hook, ("climax",): adventure.climax}).items():
        if stray := _STRAY_SLOT.search(text):
            fix = "use {1}, {2} or {3}, for the results of the first three tables"
            raise file.mistake(["adventures", place, *keys], f"{stray[0]} stands for nothing", fix)
