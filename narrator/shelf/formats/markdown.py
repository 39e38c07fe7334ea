"""Tables and numbered lists in Markdown, each named by the heading or the short line above it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from narrator.core import counted, listed
from narrator.errors import NarratorError
from narrator.shelf.formats.common import Source, licence_name, without_markdown
from narrator.shelf.formats.grids import Grid, bare
from narrator.shelf.formats.ranges import DICE
from narrator.shelf.formats.separated import numbered
from narrator.shelf.pack import LONGEST_NAME, MOST_TABLES, Pack

LONGEST_CAPTION = 60
LONGEST_REMARK = 200
USUAL_DICE = (4, 6, 8, 10, 12, 20, 100)

_BLOCKS = MarkdownIt("commonmark").enable("table").disable("inline")
_FRONT_MATTER = re.compile(r"\s*---\n(.{0,5000}?)\n---\n", re.DOTALL)
_FIELD = re.compile(r"^(title|author|licen[cs]e|source): *[\"']?(.{1,200}?)[\"']?$", re.MULTILINE | re.IGNORECASE)
_LOOKS_LIKE_IT = re.compile(
    r"^ {0,3}(?:#{1,2} \S|#{3,6} \S.*\n\s*[|*-]|[-*+] \S|[|: ]*-[-: ]*\|[-|: ]*$)", re.MULTILINE
)
_ANCHOR = re.compile(r"\[(?P<label>[^\[\]]{1,200})\]\(#(?P<anchor>[^()\s]{1,200})\)")
_WIKI = re.compile(
    r"(?:`dice: ?)?\[\[(?P<note>[^\[\]|#^]{0,200})(?:[#^]+(?P<part>[^\[\]|]{1,200}))?[^\[\]]{0,200}\]\]`?"
)
_DICE_ROLLER = re.compile(r"`dice: ?([^`\[\]]{1,60})`")


def is_one(text: str) -> bool:
    return bool(_LOOKS_LIKE_IT.search(text))


def read(text: str, source: Source) -> Pack:
    front = _FRONT_MATTER.match(text)
    fields = {name.lower().replace("se", "ce"): value for name, value in _FIELD.findall(front[1] if front else "")}
    tokens = _BLOCKS.parse(text[front.end() if front else 0 :])
    headings = [(tag.tag, without_markdown(words.content)) for tag, words in pairwise(tokens) if _is_heading(tag)]
    tops = [words for level, words in headings if level == "h1" and words]
    name = fields.pop("title", "") or (bare(tops[0]) if len(tops) == 1 else source.name)
    anchors = {_anchor(words): bare(words) for _, words in headings}
    is_prose = any(token.level == 1 and len(token.content) > LONGEST_REMARK for token in tokens)
    found = [(grid, tag) for grid, tag in _grids(tokens, name, anchors) if len(grid.rows) > 1]
    if len(found) > MOST_TABLES:
        raise NarratorError(f"it may hold {MOST_TABLES:,} tables")
    grids = _told_apart(_wanted(found, is_prose, source))
    tables, problems = [], []
    for grid in grids:
        try:
            tables += [*grid.tables(source.notes)]
        except NarratorError as problem:
            problems.append(f"{grid.title}: {problem}")
    if problems and not tables:
        raise NarratorError(problems[0])
    source.notes += [f"left out {problem}" for problem in problems]
    credit = fields | {"licence": licence_name(fields.get("licence", ""))}
    return Pack(name=name[:LONGEST_NAME], tables=tables).credited(**credit)


def _grids(tokens: Sequence[Token], name: str, anchors: dict[str, str]) -> Iterator[tuple[Grid, str]]:
    """Each with the tag that it was written as. A list within a list is part of its item."""
    heading, caption = name, ""
    rows: list[list[str]] = []
    for before, token in pairwise([Token("", "", 0), *tokens]):
        title = caption or heading
        if token.level == 0 and token.type in ("table_close", "ordered_list_close", "bullet_list_close"):
            is_table = token.tag == "table"
            cells = rows if is_table else [[" ".join(row)] for row in rows]
            yield Grid(title, cells if is_table else numbered(cells), has_header=is_table), token.tag
            rows, caption = [], ""
        elif token.type == "tr_open" or (token.type == "list_item_open" and token.level == 1):
            rows.append([])
        elif token.type == "inline" and rows:
            rows[-1].append(_cell(token.content, anchors))
        elif token.type == "inline" and _is_heading(before):
            heading, caption = without_markdown(token.content) or heading, ""
        elif token.type == "inline" and len(lines := token.content.splitlines()) > 2 and lines[-1][:1].isdigit():
            if (grid := Grid(title, numbered([[_cell(line, anchors)] for line in lines]))).is_numbered():
                yield grid, "ol"
        elif token.type == "inline" and len(token.content) < LONGEST_REMARK:
            caption = _caption(token.content, heading) or caption


def _caption(written: str, heading: str) -> str:
    """A short line that is all in bold or opens with dice names what follows. Another may still name its dice."""
    words = without_markdown(written)
    if len(words) <= LONGEST_CAPTION and (re.fullmatch(r"(\*\*|__).+\1:?", written) or DICE.match(words)):
        return words if bare(words) != words or not DICE.fullmatch(words) else f"{heading} {words}"
    dice = DICE.search(words) if re.search(r"\broll\b", words, re.IGNORECASE) else None
    return f"{heading} {dice[0]}" if dice and not DICE.search(heading) else ""


def _wanted(found: list[tuple[Grid, str]], is_prose: bool, source: Source) -> list[Grid]:
    """Those that are plainly for rolling on. In a page that has none, and is little but lists, any will do."""
    plain = [
        grid
        for grid, tag in found
        if DICE.search(grid.title) or grid.is_numbered() or (tag == "ol" and len(grid.rows) in USUAL_DICE)
    ]
    wanted = plain or [grid for grid, _ in found if not is_prose]
    if others := [grid.title for grid, tag in found if tag != "ul" and not any(grid is each for each in wanted)]:
        names = listed([*dict.fromkeys(others)][:5])
        source.notes.append(f"left out {counted(len(others), 'list')} with no dice, under {names}")
    return wanted


def _told_apart(grids: list[Grid]) -> Iterator[Grid]:
    titles, seen = Counter(grid.title for grid in grids), Counter[str]()
    for grid in grids:
        title = grid.title
        if titles[title] > 1 and (headings := grid.headings()):
            title = f"{title}: {listed(headings[:3])}"
        seen[title] += 1
        yield replace(grid, title=title if seen[title] == 1 else f"{title} {seen[title]}")


def _cell(written: str, anchors: dict[str, str]) -> str:
    """A link to a heading or a note becomes a roll on the table of that name."""

    def to_heading(link: re.Match[str]) -> str:
        name = anchors.get(_anchor(unquote(link["anchor"])))
        return f"[[{name}|{link['label']}]]" if name else link["label"]

    written = _WIKI.sub(lambda link: f"[[{link['part'] or link['note']}]]", _DICE_ROLLER.sub(r"[[\1]]", written))
    return without_markdown(_ANCHOR.sub(to_heading, written))


def _anchor(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.casefold()))


def _is_heading(token: Token) -> bool:
    return token.type == "heading_open"
