"""Sharing a text out among the games, each share with the marks that say who may read it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from textwrap import shorten

from narrator.core import listed
from narrator.errors import NarratorError
from narrator.library.catalogue import Catalogue
from narrator.library.files import FileMistake
from narrator.library.markdown import EVERYONE, unclosed_comment, without_comments
from narrator.library.pages import RulesPage, mark_mistake
from narrator.retrieval.embedder import Embed
from narrator.retrieval.orders import orders_in
from narrator.retrieval.placing import Placer, Stretch
from narrator.retrieval.secrecy import NOBODY, PUBLIC, marked_lines, sections_of_text
from narrator.retrieval.shelves import added_parts


@dataclass(frozen=True)
class Portion:
    """What goes to one game, or a stretch that goes to none. `remarks` tell the user what will not be used."""

    game: str | None
    text: str
    lines: tuple[tuple[int, int], ...]
    remarks: str


class Document:
    """A text that is read through once, however many stretches it falls into. Its comments are gone."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text, self.cut_off_at = path, without_comments(text), unclosed_comment(text)
        self._line_ends = [end.start() for end in re.finditer("\n", self.text)]
        self._lines = list(marked_lines(self.text))
        for number, line in enumerate(self._lines, 1):
            if line.kind == "garbled":
                mistake = mark_mistake(path, number, line)
                # The lines of a converted file are not the user's, so the number alone would not find it.
                raise FileMistake(path, number, f"{mistake.problem} ({_opening(line.text)})", mistake.fix)
        if not sections_of_text(path, self.text):
            raise FileMistake(path, None, "there is no text in it")
        self._is_marked = any(line.roles for line in self._lines)

    def lines(self, stretch: Stretch) -> tuple[int, int]:
        return bisect_left(self._line_ends, stretch.start) + 1, bisect_left(self._line_ends, stretch.end) + 1

    def line_naming(self, role: str) -> int | None:
        return next((number for number, line in enumerate(self._lines, 1) if role in line.roles), None)

    def excerpts(self, stretches: Sequence[Stretch]) -> Iterator[str]:
        """In a text with marks, a stretch takes along the headings and fences passed over, and so keeps its readers."""
        read = 0
        for stretch in stretches:
            first, last = self.lines(stretch)
            passed_over = self._lines[read : first - 1] if self._is_marked else []
            outline = [line.text for line in passed_over if line.kind != "text"]
            # Indentation, or the start of the line, may be all that keeps a `#` from being a heading.
            is_no_heading = self.text[stretch.start] == "#" and self._lines[first - 1].kind == "text"
            indent = "    " if self._is_marked and is_no_heading else ""
            yield "\n".join([*outline, indent + self.text[stretch.start : stretch.end]])
            read = last


class Sharing:
    """All to `game`, or else each stretch to the game that it is about. `readers` may read what is unmarked."""

    def __init__(
        self, pages: Sequence[RulesPage], games_dir: Path | None, embed: Embed, game: str | None, readers: str | None
    ) -> None:
        if readers is not None and not re.fullmatch(r"[\w-]+(,[\w-]+)*", readers := readers.replace(" ", "")):
            raise NarratorError(f"The readers should be a role or '{EVERYONE}', not {readers!r}.")
        self._pages = {page.slug: page for page in pages}
        self._games_dir, self._embed, self.game, self._readers = games_dir, embed, game, readers

    def portions(self, document: Document) -> list[Portion]:
        stretches: dict[str | None, list[Stretch]] = defaultdict(list)
        for stretch in self._place(document):
            stretches[stretch.game].append(stretch)
        strays = [_stray(document, stretch) for stretch in stretches.get(None, [])]
        return [*(self._portion(document, game, each) for game, each in stretches.items() if game), *strays]

    def _place(self, document: Document) -> list[Stretch]:
        text, game = document.text, self.game or document.path.stem.lower()
        if game in self._pages:
            return [Stretch(game, len(text) - len(text.lstrip()), len(text.rstrip()))]
        return self._placer.place(text)

    def _portion(self, document: Document, game: str, stretches: Sequence[Stretch]) -> Portion:
        page, mark = self._pages[game], [f"{{for={self._readers}}}"] if self._readers else []
        text = "\n\n".join([*mark, *document.excerpts(stretches)])
        named = {role for section in sections_of_text(document.path, text) for role in section.roles}
        if named and (unknown := named - {*self._roles(page)}):
            problem, known = f"{page.title} has no role called '{min(unknown)}'", [*self._roles(page), EVERYONE]
            raise FileMistake(document.path, document.line_naming(min(unknown)), problem, f"use {listed(known, 'or')}")
        return Portion(
            game, text, tuple(map(document.lines, stretches)), "; ".join(self._remarks(document, page, text))
        )

    def _remarks(self, document: Document, page: RulesPage, text: str) -> Iterator[str]:
        if document.cut_off_at:
            yield f"the comment on line {document.cut_off_at} is never closed, so all after it is left out"
        if orders := orders_in(text):
            yield f"{len(orders)} of its sentences will not be used, as orders to the narrator: {_opening(orders[0])}"
        readers = [part.roles for part in added_parts(page, document.path.name, text)]
        if secret := sum(roles not in (PUBLIC, NOBODY) for roles in readers):
            yield f"{secret} of its passages will be shown only to the roles that they are marked for"
        if withheld := readers.count(NOBODY):
            marks = listed([f"{{for={role}}}" for role in [*self._roles(page), EVERYONE]], "or")
            yield (
                f"{withheld} of its passages will be shown to nobody, as this game has secret rules. "
                f"End each heading with {marks}, and add it again. "
                "To mark a whole file, put one of those alone on its first line, or use `corpus add --for ROLE`"
            )

    def _roles(self, page: RulesPage) -> list[str]:
        roles = [role for section in page.sections for role in section.roles]
        with suppress(NarratorError):  # A page can be searched before its rules are written.
            roles = [*(role.key.lower() for role in self._catalogue.rules(page.slug).roles), *roles]
        return [*dict.fromkeys(roles)]

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self._games_dir)

    @cached_property
    def _placer(self) -> Placer:
        return Placer([*self._pages.values()], self._embed)


def _stray(document: Document, stretch: Stretch) -> Portion:
    text = document.text[stretch.start : stretch.end]
    remarks = f"{_opening(text)} is not clearly about any game; name its game to add it"
    return Portion(None, text, (document.lines(stretch),), remarks)


def _opening(text: str) -> str:
    opening = shorten(text[:200], 50, placeholder="…")
    return f"“{text[:25] + opening if opening == '…' else opening}”"
