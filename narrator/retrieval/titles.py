"""Finding the titles in a text that has no headings. They are guesses, so they never end a secret."""

import itertools
import re
from collections.abc import Iterator

# Markdown that has lost its line ends still shows where each section began, though not where its heading ended.
_RUN_IN_HEADING = re.compile(r"(?<=\S) #{2,6} (?=\S)")
_OPENS_A_RUN = re.compile(r"^#{1,6} (?=.*\S #{2,6} \S)", re.MULTILINE)
_DIVIDER = re.compile(r"[-=_*~ ]{3,}")
_TITLE = re.compile(r"[^\W\d_][^\s,:.!?。，、！？]{0,30}(?: [^\s,:.!?。]+){0,5}:?")


def unrun(text: str) -> str:
    """A line that holds several sections is no heading, though it begins like one."""
    return _OPENS_A_RUN.sub("", text)


def subdivided(heading: str, text: str, by_titles: bool) -> Iterator[tuple[str, str]]:
    """The text under a heading, as titles and their texts. The first has the heading, and may be empty."""
    for run in _RUN_IN_HEADING.split(text):
        lines = run.split("\n")
        titles = _titles(lines, heading) if by_titles else {}
        for start, end in itertools.pairwise([-1, *sorted(titles), len(lines)]):
            yield titles.get(start, heading), "\n".join(lines[start + 1 : end]).strip()


def _titles(raw_lines: list[str], heading: str) -> dict[int, str]:
    """By line. A title is a short unpunctuated line that opens a block and is followed by something longer."""
    lines = [" ".join(line.split()) for line in raw_lines]
    dividers = {number: heading for number, line in enumerate(lines) if _DIVIDER.fullmatch(line)}
    filled = [number for number, line in enumerate(lines) if line]
    titles = {}
    for number, following in itertools.pairwise(filled):
        opens_block = number == 0 or not lines[number - 1] or number - 1 in dividers
        introduces_text = not _TITLE.fullmatch(lines[following]) and following not in dividers
        if opens_block and introduces_text and _TITLE.fullmatch(lines[number]) and not lines[following][0].islower():
            titles[number] = lines[number].rstrip(":")
    return dividers | titles
