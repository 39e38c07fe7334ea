"""Who may read each section of an added text. Only its marks decide that: nothing is guessed from what it says."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from narrator.library.markdown import EVERYONE, Line, lines_of, without_comments
from narrator.library.pages import RulesPage, Section
from narrator.retrieval.titles import subdivided, unrun

Roles = tuple[str, ...]

PUBLIC: Roles = ()
NOBODY: Roles = ("(nobody)",)

_TITLE = re.compile(r"\w(?:.{0,80}[^.。])?")


@dataclass
class _Part:
    """The lines under one heading. The top of the text and a marked title lie between two levels."""

    level: float
    title: str
    roles: Roles
    later: Roles
    """The readers from the next title or subheading on."""
    lines: list[str] = field(default_factory=list)


def unmarked_readers(page: RulesPage) -> Roles:
    """Where roles have rules of their own, any unmarked sentence may be one of them in other words."""
    return NOBODY if any(section.roles for section in page.sections) else PUBLIC


def marked_lines(text: str) -> Iterator[Line]:
    """Outside a heading, a mark may end a title, or stand alone at the top for the whole text. Others are garbled."""
    at_the_top = True
    for line in lines_of(unrun(text)):
        stray = line.kind == "marked" and not (_TITLE.fullmatch(line.title) if line.title else at_the_top)
        yield Line(line.text, "garbled") if stray else line
        at_the_top = at_the_top and (not line.text or (line.kind == "marked" and not line.title))


def sections_of_text(path: Path, text: str, unmarked: Roles = PUBLIC) -> list[Section]:
    """A mark holds until the next heading of its level. What follows a garbled one is for nobody."""
    parts = _parts(without_comments(text), path.stem, unmarked)
    by_titles = path.suffix.lower() in (".txt", ".pdf") or all(part.level % 1 for part in parts)
    return [
        Section(heading=title, text=body, roles=PUBLIC if EVERYONE in roles else roles)
        for part in parts
        for place, (title, body) in enumerate(subdivided(part.title, "\n".join(part.lines), by_titles))
        for roles in [part.later if place else part.roles]
        if re.search(r"\w", body)
    ]


def _parts(text: str, untitled: str, unmarked: Roles) -> list[_Part]:
    top = _Part(0.5, untitled, unmarked, unmarked)
    parts, above = [top], [top]
    for line in marked_lines(text):
        if line.kind in ("text", "fence"):
            parts[-1].lines.append(line.text)
        elif line.kind == "marked" and not line.title:
            top.roles = top.later = line.roles
        else:
            level = line.level or _level_of_a_title(line, above[-1])
            above = [part for part in above if part.level < level]
            inherited = above[-1].later
            roles = later = NOBODY if line.kind == "garbled" else line.roles or inherited
            if line.kind == "marked":  # The next title may be its equal, and open another's secret.
                later = NOBODY if unmarked == NOBODY else inherited if EVERYONE in roles else roles
            above.append(_Part(level, line.title or untitled, roles, later))
            parts.append(above[-1])
    return parts


def _level_of_a_title(title: Line, under: _Part) -> float:
    """With no `#`s to tell it, whichever keeps the most secret."""
    return (max(1, int(under.level)) if EVERYONE in title.roles else 1) + 0.5
