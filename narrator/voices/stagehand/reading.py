"""A passage, and the questions that are put to the model about it.

Each is asked by itself, and only if the wording leaves room for an answer. Given a JSON list to fill, a small model
often leaves it empty.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from narrator.core import Seat, dictionary
from narrator.story import clauses, phrases, sightings
from narrator.story.stage import Note
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.questions import answer_to
from narrator.voices.sentences import unquoted

PASSAGE_BYTES = 2500

_AN_ADJECTIVE = re.compile(r"\b(?i:an?|the) (\w+),(?= (?!an? |the |and )\w+ \w)")
_BETWEEN_NAMES = re.compile(r"[;,:\"“”\n]|\band\b")
_A_CLAUSE = re.compile(r"\w\w[^s\W]s(?<!towards) (?:the|an?|your) ")
_NONE = re.compile(r" *no(?:thing|body|ne|where)?\b", re.IGNORECASE)
_FOREIGN = re.compile(r"[^\W\x00-\x7f]")
_ALIVE = re.compile(r"\b(?:person|people|creature|animal|being|spirit|ghost|monster|group|robot)")


@dataclass(frozen=True, kw_only=True)
class Passage:
    text: str
    """Without the director's words about people, whom the director has placed."""
    seat: Seat | None = None
    """Whose deed it tells."""
    line: str = ""
    heroes: str = ""
    """As their players described them."""
    known: str = ""
    """That, and all else that the players wrote or were told before it."""
    by_person: bool = False
    failed: bool = False
    may_move: bool = True
    left_behind: Sequence[Note] = ()
    """If the scene has moved, it may begin by telling of those who were in the last."""
    brought_on: Sequence[Note] = ()
    """Whoever is new to the stage with it."""
    is_late: bool = False
    """The climax has come, so whoever is sought may really be here."""

    @property
    def deeds(self) -> str:
        return f"{unquoted(self.text)} {'' if self.failed else clauses.acts_in(self.line)}"

    @property
    def narration(self) -> str:
        return sightings.at_first_hand(unquoted(self.text))


@dataclass(frozen=True)
class Reader:
    prompter: Prompter
    story: Story
    passage: Passage

    def names(self, asked: Literal["met", "got", "lost", "at"], within: str) -> list[str]:
        """Those of the answer that stand in these words."""
        answer = self._ask(asked, self.passage.text, line=self.passage.line) if within.strip() else ""
        listed = (
            each
            for each in _BETWEEN_NAMES.split(_AN_ADJECTIVE.sub(_without_its_comma, answer))
            if not _NONE.match(each)
        )
        return [
            name for name in phrases.found_in(within, listed) if phrases.is_a_name(name) and not _A_CLAUSE.search(name)
        ]

    def is_alive(self, name: str) -> bool:
        return _ALIVE.search(self._ask("sort", self.passage.text, line=self.passage.line, name=name)) is not None

    def name_of(self, someone: str, notes: str) -> str:
        return self._ask("name", notes, name=someone).rstrip(".")

    def _ask(self, asked: str, text: str, *, line: str = "", name: str = "") -> str:
        values = {"asked": asked, "line": clipped(line), "passage": clipped(text, PASSAGE_BYTES), "name": name}
        return answer_to(self.prompter, "passage", values)


def _without_its_comma(found: re.Match[str]) -> str:
    """A small, black box is one thing."""
    return found[0].rstrip(",") if "adjective" in dictionary.senses(found[1]) else found[0]


def telling_of(happening: re.Pattern[str], text: str) -> str:
    """The sentences that tell of it. One in another language may."""
    return " ".join(each for each in phrases.sentences_of(text) if happening.search(each) or _FOREIGN.search(each))
