"""A game's text as someone wrote it: its credit, and its sentences with their places."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from unicode_segmentation_rs import unicode_sentences

from narrator.errors import NarratorError
from narrator.learning.notation import normalised
from narrator.library.files import FileMistake, YamlFile, as_seen
from narrator.library.markdown import EVERYONE, lines_of, without_comments
from narrator.retrieval.added import fit_name
from narrator.retrieval.orders import orders_in
from narrator.retrieval.reading import read_document

MOST_WORDS = 3000
MOST_CHARACTERS = 40_000
MOST_SENTENCES = 800
LONGEST_SENTENCE = 600
LONGEST_TITLE = 60

_FRONT_MATTER = re.compile(r"\s*^---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_PICTURE_OR_TAG = re.compile(r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|</?[a-z][a-z0-9]*(?: [^<>\n]{0,200})?/?>")
_BULLET = re.compile(r"[-*+] +|[•◦▪‣·●] *")
_NUMBERED = re.compile(r"\(?(\d{1,3})[.)](?!\d) *")
_BYLINE = re.compile(
    r"(?:(?:an? [\w -]{0,40}|written|designed|created) )?by:? +(.{2,80}?)\.?|author: *(.{2,80})", re.IGNORECASE
)
_LICENCE = re.compile(r"\bCC[ -]?(?:0|BY(?:-[A-Z]{2})*(?: \d\.\d)?)\b|\b[Aa]ll rights reserved\b")
_ABOUT_THE_TEXT = re.compile(
    r"\W*(?:(?:author|judge|designer)(?:'?s)? (?:comments?|notes?)|credits?|thanks|acknowledge?ments|inspirations?"
    r"|licen[cs]e|copyright|about the author)\b[^.]{0,20}$",
    re.IGNORECASE,
)
_A_SIDE_RULE = re.compile(
    r"\W*(?:[\w+]+ )?(?:variants?|variations?|optional|optionally|examples?|mode|for example|e\.g\.)"
    r"(?: rules?| of play| case)?(?: *[:,)]| *$)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sentence:
    number: int
    text: str
    line: int
    block: int
    """Blank lines part one block from the next."""
    heading: str = ""
    """The one that it stands under or, if it `is_heading`, itself."""
    is_heading: bool = False
    bullet: bool = False
    row: int | None = None
    """The number before its line, in a numbered list."""
    aside: str = ""
    """Why it is none of the game's rules, if it is not."""
    secret: bool = False

    @cached_property
    def plain(self) -> str:
        return normalised(self.text)

    def find(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.plain, re.IGNORECASE)

    def find_all(self, pattern: str) -> list[re.Match[str]]:
        return [*re.finditer(pattern, self.plain, re.IGNORECASE)]


@dataclass(frozen=True)
class GameText:
    title: str
    author: str
    licence: str
    body: str
    sentences: list[Sentence] = field(repr=False)

    @classmethod
    def read(cls, text: str, name: str = "", *, title: str = "", author: str = "") -> "GameText":
        """`name` is the title if neither the caller nor the text gives one."""
        _require_brevity(text)
        credit, body = _front_matter(as_seen(re.sub(r"\r\n?", "\n", text)))
        body = _PICTURE_OR_TAG.sub("", without_comments(body))
        body = "\n".join(line.text for line in lines_of(body) if line.kind != "fence")
        body = re.sub(r"\n{3,}", "\n\n", body).strip()
        sentences = [*islice(_sentences(body), MOST_SENTENCES + 1)]
        if len(sentences) > MOST_SENTENCES:
            raise NarratorError(f"This text is too long to learn: the limit is {MOST_SENTENCES} sentences or rows.")
        heading, byline = _title_and_byline(sentences)
        title = title or credit.get("title") or heading or name or "A learned game"
        for at, each in enumerate(sentences[:4]):
            if _BYLINE.fullmatch(each.text) or each.text.rstrip(":").casefold() == title.casefold():
                sentences[at] = replace(each, is_heading=True, aside="the title and credit")
        licence = found[0] if (found := _LICENCE.search(body)) else "Not stated"
        return cls(
            " ".join(title.split())[:LONGEST_TITLE].strip(),
            " ".join((author or credit.get("author") or byline or "an unnamed author").split())[:200],
            credit.get("licence") or credit.get("license") or licence,
            body,
            sentences,
        )

    @cached_property
    def rules(self) -> list[Sentence]:
        """What the parsers may read."""
        return [each for each in self.sentences if not each.aside and not each.secret]


def read_file(path: Path) -> tuple[str, str]:
    """Its text, and the title that its name suggests."""
    return read_document(path, path.suffix), re.sub(r"[_-]+", " ", path.stem).strip().title()


def read_upload(name: str, data: bytes) -> tuple[str, str]:
    given = Path(fit_name(name) or "untitled")
    with TemporaryDirectory() as folder:
        (path := Path(folder, given)).write_bytes(data)
        try:
            text, title = read_file(path)
        except FileMistake as mistake:
            raise FileMistake(given, mistake.line, mistake.problem, mistake.fix) from mistake
    _require_brevity(text)
    return text, title


def _require_brevity(text: str) -> None:
    if len(text) > MOST_CHARACTERS or len(text.split()) > MOST_WORDS:
        raise NarratorError(
            f"This text is too long to learn: the limit is {MOST_WORDS:,} words, or {MOST_CHARACTERS:,} "
            "characters. Give the rules of play alone, and add the rest later with `narrator corpus add`."
        )


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    if found := _FRONT_MATTER.match(text):
        with suppress(FileMistake):  # Then it is the game's own text, between two rules.
            if isinstance(data := YamlFile(Path(), found[1]).data, dict) and "title" in data:
                credit = {key: str(value).strip() for key, value in data.items() if isinstance(value, str | int)}
                return credit, text[found.end() :]
    return {}, text


def _title_and_byline(sentences: list[Sentence]) -> tuple[str, str]:
    bylines = (found[1] or found[2] for each in sentences[:4] if (found := _BYLINE.fullmatch(each.text)))
    first = " ".join(each.text for each in sentences if each.line == sentences[0].line)
    title, _, author = re.sub(r",? (?:[-–—] )?\(?by ", "\n", first, count=1).partition("\n")
    is_a_title = (
        0 < len(title) <= LONGEST_TITLE
        and title[-1] not in ".?:,"
        and not re.search(r"\d.* players|players?:", title, re.IGNORECASE)
    )
    return (title, author.rstrip(").") or next(bylines, "")) if is_a_title else ("", next(bylines, ""))


def _sentences(body: str) -> Iterator[Sentence]:
    number, heading, section_aside, side_block, secret_level = 0, "", "", -1, 0
    for line, (block, level, roles, text) in enumerate(_lines(body)):
        numbered, bullet = _NUMBERED.match(text), _BULLET.match(text)
        text = text[marker.end() :] if (marker := numbered or bullet) else text
        text = re.sub(r"\*+|`|(?<!\w)_+|_+(?!\w)|^> ", "", text).strip()
        is_heading = bool(level) or (not marker and _looks_like_a_heading(text))
        if level:
            is_secret = bool(roles) and EVERYONE not in roles
            secret_level = level if is_secret else 0 if roles or level <= secret_level else secret_level
        if is_heading:
            heading = text
        if _ABOUT_THE_TEXT.match(text) and is_heading:
            section_aside = "about the text"
        elif level:
            section_aside = "a variant or an example" if _A_SIDE_RULE.match(text) else ""
        elif is_heading and _A_SIDE_RULE.match(text):
            side_block = block
        aside = section_aside or "a variant or an example" * (block == side_block)
        for part in _split(text):
            aside = aside or "a variant or an example" * bool(_A_SIDE_RULE.match(part))
            why = "an order to the AI" if orders_in(part) else aside
            row = int(numbered[1]) if numbered else None
            yield Sentence(number, part, line, block, heading, is_heading, bool(bullet), row, why, bool(secret_level))
            number += 1


def _lines(body: str) -> Iterator[tuple[int, int, tuple[str, ...], str]]:
    """Each line's block, heading level, readers and words. One that was wrapped is made whole."""
    for block, paragraph in enumerate(body.split("\n\n")):
        held, width = "", 0
        for line in lines_of(
            re.sub(r"(?m)^.{0,200}\b1[.)] .{1,200} \(?2[.)] .{1,200} \(?3[.)] .*", _as_a_list, paragraph)
        ):
            text = line.text.strip()
            if text.count("|") > 1 or re.match(r"[\d+-]+ *[|\t]", text):
                text = ": ".join(filter(None, map(str.strip, re.split(r"[|\t]", text))))
            goes_on = width > 40 and held[-1] not in ".!?:" and not (_BULLET.match(text) or _NUMBERED.match(text))
            if goes_on and not line.level and (text[:1].islower() or (width > 60 and _is_cut_short(held))):
                held, width = f"{held} {text}", len(text)
                continue
            if held:
                yield block, 0, (), held
            held = "" if line.level else text
            width = len(held)
            if line.level:
                yield block, line.level, line.roles, line.title
        if held:
            yield block, 0, (), held


def _as_a_list(line: re.Match[str]) -> str:
    """One that was numbered along a line."""
    return re.sub(r"[,;]? \(?(?=\d{1,2}[.)] )", "\n", line[0])


def _is_cut_short(line: str) -> bool:
    return not _BULLET.match(line) and re.search(r"(?:,|\b[a-z]+|\d)$", line) is not None and not line[0].isdigit()


def _looks_like_a_heading(text: str) -> bool:
    is_marked = text.endswith(":") or text.isupper() or text.casefold() in ("how to play", "setup", "rules", "play")
    return is_marked and len(text.split()) <= 4 and not re.search(r"\d|[.!?]$", text)


def _split(line: str) -> list[str]:
    parts: list[str] = []
    # Unicode's rules see no break before a number or a small letter.
    for part in (
        part for each in unicode_sentences(line) for part in re.split(r"(?<=\w{3}[.!]) (?=[a-z\d])", each.strip())
    ):
        if parts and re.search(r"\b(?:e\.g|i\.e|ex|vs|mrs?|dr|st)\.$", parts[-1], re.IGNORECASE):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return [part[at : at + LONGEST_SENTENCE] for part in parts for at in range(0, len(part), LONGEST_SENTENCE)]
