"""The little of Markdown that decides who reads what: headings, their `{for=ROLE}` marks, and comments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

EVERYONE = "everyone"
"""The role in a mark that makes a section public."""

_HEADING = re.compile(r"(?P<indent>\s*)(?P<marks>#{1,6})\s+(?P<title>\S.{0,200})")
_FENCE = re.compile(r" {0,3}(?:(`{3,})[^`]*|(~~~)\w*)")
_MARK = re.compile(r"[*_]{0,3}\{ *for *= *(?P<roles>[\w-]+(?: *, *[\w-]+)*) *\}[*_]{0,3}$", re.IGNORECASE)
_MEANT_AS_A_MARK = re.compile(r"[{｛]\s*for\s*[=:＝]", re.IGNORECASE)
_MEANT_IN_A_HEADING = re.compile(r"[{｛]\s*for\b|\bfor\s*=", re.IGNORECASE)
_CODE_SPAN = re.compile(r"`[^`\n]*`")
_COMMENT = re.compile(
    rf"(?P<code>^```[^`\n]*$.*?^```|{_CODE_SPAN.pattern})|<!--(?P<html>.*?)(?:-->|\Z)|%%(?P<obsidian>.*?)(?:%%|\Z)",
    re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Line:
    """A `marked` line ends with a mark but is no heading. A `garbled` one holds a mark that cannot be read."""

    text: str
    kind: Literal["text", "fence", "heading", "marked", "garbled"]
    level: int = 0
    title: str = ""
    roles: tuple[str, ...] = ()


def lines_of(markdown: str) -> Iterator[Line]:
    """Only a line of `#`s is a heading. An underlined one cannot be told from text above a divider."""
    fence = ""
    for text in map(str.rstrip, markdown.split("\n")):
        if (found := _FENCE.fullmatch(text)) and (found[1] or found[2]).startswith(fence):
            fence = "" if fence else found[1] or found[2]
            yield Line(text, "garbled" if _MEANT_AS_A_MARK.search(text) else "fence")
        else:
            yield _line(text, in_code=bool(fence))


def without_comments(markdown: str) -> str:
    """Rid of `<!-- -->` and `%% %%`. Lines keep their numbers."""
    return _COMMENT.sub(_left_of, markdown)


def questions_asked(markdown: str) -> Iterator[tuple[int, str]]:
    """Each question in a comment such as `<!-- asked: Who starts? -->`, after the count of lines above the comment."""
    for found in _COMMENT.finditer(markdown):
        label, _, questions = (found["html"] or "").partition(":")
        if label.strip().casefold() == "asked":
            above = markdown.count("\n", 0, found.start())
            yield from ((above, each.strip()) for each in re.findall(r"\w[^?]*\??", " ".join(questions.split())))


def unclosed_comment(markdown: str) -> int | None:
    """The line from which a comment runs to the end of the text."""
    for found in _COMMENT.finditer(markdown):
        if not found["code"] and len(markdown) in (found.end("html"), found.end("obsidian")):
            return markdown.count("\n", 0, found.start()) + 1
    return None


def _line(text: str, in_code: bool) -> Line:
    if heading := _HEADING.fullmatch(text):
        level, (title, roles) = len(heading["marks"]), _title_and_roles(heading["title"].rstrip("# "))
        in_code = in_code or len(heading["indent"].expandtabs()) > 3
        if roles or not in_code:
            # Read as an ordinary heading, a mistyped mark would publish the secret.
            garbled = (_MEANT_AS_A_MARK if roles else _MEANT_IN_A_HEADING).search(title)
            return Line(text, "garbled", level) if garbled else Line(text, "heading", level, title, roles)
    if not _MEANT_AS_A_MARK.search(_CODE_SPAN.sub("", text)):
        return Line(text, "text")
    title, roles = _title_and_roles(text)
    return (
        Line(text, "marked", 0, title, roles) if roles and not _MEANT_AS_A_MARK.search(title) else Line(text, "garbled")
    )


def _title_and_roles(text: str) -> tuple[str, tuple[str, ...]]:
    title = " ".join(text.split())
    if mark := _MARK.search(title):
        return title[: mark.start()].strip(" *_"), tuple(role.strip().lower() for role in mark["roles"].split(","))
    return title, ()


def _left_of(found: re.Match[str]) -> str:
    if found["code"]:
        return found[0]
    # What follows a mark that was tucked into a comment is still meant to be secret.
    _, roles = _title_and_roles(found["html"] or found["obsidian"] or "")
    mark = f"{{for={','.join(roles)}}}" if roles and EVERYONE not in roles else ""
    return mark + "\n" * found[0].count("\n")
