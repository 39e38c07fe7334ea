"""Rules pages: front matter that describes a game, then its rules under headings."""

import re
from bisect import bisect_right
from collections import defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, field_validator

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, YamlFile, as_seen, read_text
from narrator.library.folders import files_in
from narrator.library.markdown import Line, lines_of, questions_asked, without_comments

GAME_PLACES = ("*", "*/*")
"""A game's files lie in the games folder, or one level below it."""

_FRONT_MATTER = re.compile(r"\s*?^---[ \t]*\n(?P<yaml>.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_PLAYERS = re.compile(r"([1-9][0-9]?)(?: *[-–] *([1-9][0-9]?))?")


class Section(BaseModel):
    """The text under one heading. With `roles`, only those roles may read it."""

    model_config = ConfigDict(frozen=True)

    heading: str
    text: str
    roles: tuple[str, ...] = ()
    asked: tuple[str, ...] = Field((), exclude=True)
    """Questions that it answers, in a player's words. They are searched, and never shown."""

    def open_to(self, role: str | None) -> bool:
        return not self.roles or (role is not None and role.lower() in self.roles)


class RulesPage(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    slug: str
    title: str = Field(min_length=1)
    author: str
    year: int | None = None
    licence: str
    source: str | None = None
    pitch: str
    players: str
    minutes: int = Field(gt=0)
    tone: tuple[str, ...] = ()
    content_notes: tuple[str, ...] = ()
    brief: str
    tool: bool = False
    """An aid to play, which opens like a game and is left out of every list of games."""
    sections: tuple[Section, ...]

    @field_validator("players")
    @classmethod
    def _is_a_number_or_range(cls, players: str) -> str:
        match = _PLAYERS.fullmatch(players)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise ValueError("should be a number such as 2, or a range such as 1-5")
        return f"{match[1]}-{match[2]}" if match[2] else match[1]

    @property
    def fewest(self) -> int:
        return int(self.players.split("-")[0])

    @property
    def most(self) -> int:
        return int(self.players.split("-")[-1])

    def sections_for(self, role: str | None) -> tuple[Section, ...]:
        """What a role may read. With no role, what everyone may."""
        return tuple(section for section in self.sections if section.open_to(role))


def read_page(path: Path) -> RulesPage:
    return page_from(path, read_text(path))


def page_from(path: Path, text: str) -> RulesPage:
    if (nul := text.find("\0")) >= 0:
        raise FileMistake(path, text.count("\n", 0, nul) + 1, "there is a control character here", "remove it")
    match = _FRONT_MATTER.match(text)
    if not match:
        raise FileMistake(
            path, 1, "there is no front matter", "begin with the title and credit between two '---' lines"
        )
    front_matter = YamlFile(path, match["yaml"], first_line=text.count("\n", 0, match.start("yaml")) + 1)
    last_line = text.count("\n", 0, match.end()) + 1
    sections = split_sections(path, as_seen(text[match.end() :]), untitled="Overview", first_line=last_line)
    page = front_matter.validate(RulesPage, slug=path.stem, sections=sections)
    if not sections:
        raise FileMistake(path, last_line, "the page has no rules", "add them under headings such as '## Setting up'")
    return page


def find_pages(games_dir: Path | None = None) -> dict[str, Path]:
    """Every page by slug, unread, so that a broken one spoils no other. A designer's page replaces a bundled one."""
    designed = {path.stem: path for path in _designed(games_dir) if _may_be_a_page(path)}
    return dict(sorted((_bundled() | designed).items()))


def find_page(slug: str, games_dir: Path | None = None) -> Path | None:
    """What `find_pages` has for one slug, without opening the other pages."""
    designed = (path for path in reversed(_designed(games_dir)) if path.stem == slug and _may_be_a_page(path))
    return next(designed, _bundled().get(slug))


def split_sections(path: Path, markdown: str, *, untitled: str, first_line: int = 1) -> tuple[Section, ...]:
    """Cut Markdown at its headings. Whatever stands under a secret heading is secret, subheadings included."""
    parts: list[tuple[str, tuple[str, ...], list[str]]] = [(untitled, (), [])]
    starts, asked = [first_line], defaultdict(list)
    roles_by_level: dict[int, tuple[str, ...]] = {}
    for number, line in enumerate(lines_of(without_comments(markdown)), first_line):
        if line.kind in ("marked", "garbled"):
            raise mark_mistake(path, number, line)
        if line.kind != "heading":
            parts[-1][2].append(line.text)
            continue
        roles_by_level = {outer: names for outer, names in roles_by_level.items() if outer < line.level}
        roles_by_level[line.level] = line.roles or next(reversed(roles_by_level.values()), ())
        parts.append((line.title, roles_by_level[line.level], []))
        starts.append(number)
    for above, question in questions_asked(markdown):
        asked[bisect_right(starts, first_line + above) - 1].append(question)
    sections = (
        Section(heading=title, text="\n".join(lines).strip(), roles=roles, asked=tuple(asked[place]))
        for place, (title, roles, lines) in enumerate(parts)
    )
    return tuple(section for section in sections if section.text)


def mark_mistake(path: Path, number: int, line: Line) -> FileMistake:
    if line.level:
        return FileMistake(path, number, "the heading's roles cannot be read", "end it with {for=one} or {for=one,two}")
    return FileMistake(path, number, "only a heading can be secret", "write the line as '## Title {for=ROLE}'")


@cache
def _bundled() -> dict[str, Path]:
    paths = files_in(Path(str(files("narrator.rules_corpus"))), [".md"])
    return {path.stem: path for path in paths if _may_be_a_page(path)}


def _designed(games_dir: Path | None) -> list[Path]:
    if games_dir is None:
        return []
    if not games_dir.is_dir():
        raise NarratorError(f"There is no games folder at {games_dir}.")
    return files_in(games_dir, [".md"], GAME_PLACES)


def _may_be_a_page(path: Path) -> bool:
    try:
        return read_text(path).lstrip().startswith("---")
    except FileMistake:
        return True  # Listed, so that reading it tells the designer what is wrong.
