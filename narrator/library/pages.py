"""Rules pages: front matter that describes a game, then its rules under headings."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, field_validator

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, YamlFile, read_text

_FRONT_MATTER = re.compile(r"\s*?^---[ \t]*\n(?P<yaml>.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r" {0,3}(?P<marks>#{1,6})\s+(?P<title>\S.{0,200})")
_FOR_ROLES = re.compile(r"\{ *for *= *(?P<roles>[\w-]+(?: *, *[\w-]+)*) *\}$", re.IGNORECASE)
_MEANT_FOR_ROLES = re.compile(r"\{\s*for\b|\bfor\s*=", re.IGNORECASE)
_PLAYERS = re.compile(r"([1-9][0-9]?)(?: *[-–] *([1-9][0-9]?))?")


class Section(BaseModel):
    """The text under one heading. With `roles`, only those roles may read it."""

    model_config = ConfigDict(frozen=True)

    heading: str
    text: str
    roles: tuple[str, ...] = ()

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
    text = read_text(path)
    if (nul := text.find("\0")) >= 0:
        raise FileMistake(path, text.count("\n", 0, nul) + 1, "there is a control character here", "remove it")
    match = _FRONT_MATTER.match(text)
    if not match:
        raise FileMistake(
            path, 1, "there is no front matter", "begin with the title and credit between two '---' lines"
        )
    front_matter = YamlFile(path, match["yaml"], first_line=text.count("\n", 0, match.start("yaml")) + 1)
    last_line = text.count("\n", 0, match.end()) + 1
    sections = split_sections(path, text[match.end() :], untitled="Overview", first_line=last_line)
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
    roles_by_level: dict[int, tuple[str, ...]] = {}
    for number, (line, heading) in enumerate(_lines_with_headings(markdown), first_line):
        if not heading:
            if "{for=" in line and "`" not in line:
                raise FileMistake(path, number, "only a heading can be secret", "begin the line with '## '")
            parts[-1][2].append(line)
            continue
        level = len(heading["marks"])
        title, roles = _title_and_roles(path, number, heading["title"])
        roles_by_level = {outer: names for outer, names in roles_by_level.items() if outer < level}
        roles_by_level[level] = roles or next(reversed(roles_by_level.values()), ())
        parts.append((title, roles_by_level[level], []))
    sections = (Section(heading=title, text="\n".join(lines).strip(), roles=roles) for title, roles, lines in parts)
    return tuple(section for section in sections if section.text)


def _lines_with_headings(markdown: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    fenced = False
    for line in markdown.split("\n"):
        fenced ^= line.startswith("```")
        yield line.rstrip(), None if fenced else _HEADING.fullmatch(line)


def _title_and_roles(path: Path, line: int, heading: str) -> tuple[str, tuple[str, ...]]:
    title = " ".join(heading.split()).rstrip("# ")
    if mark := _FOR_ROLES.search(title):
        return title[: mark.start()].strip(), tuple(role.strip().lower() for role in mark["roles"].split(","))
    if _MEANT_FOR_ROLES.search(title):
        # Read as an ordinary heading, a mistyped mark would publish the secret.
        raise FileMistake(path, line, "the heading's roles cannot be read", "end it with {for=one} or {for=one,two}")
    return title, ()


@cache
def _bundled() -> dict[str, Path]:
    paths = sorted(Path(str(files("narrator.rules_corpus"))).glob("*.md"))
    return {path.stem: path for path in paths if _may_be_a_page(path)}


def _designed(games_dir: Path | None) -> list[Path]:
    if games_dir is None:
        return []
    if not games_dir.is_dir():
        raise NarratorError(f"There is no games folder at {games_dir}.")
    return sorted([*games_dir.glob("[!.]*.md"), *games_dir.glob("[!.]*/[!.]*.md")])


def _may_be_a_page(path: Path) -> bool:
    try:
        return read_text(path).lstrip().startswith("---")
    except FileMistake:
        return True  # Listed, so that reading it tells the designer what is wrong.
