"""The X-card, Fade to Black, and lines and veils. None needs a model, is counted, or records who called it."""

import re
from contextlib import suppress
from typing import Literal

from narrator.core import Event, Line, Refused
from narrator.core.events import Cue
from narrator.core.log import Entry
from narrator.table.commands.command import Command, Sender
from narrator.table.state import kits, posting, striking, writings
from narrator.table.state.party import MOST_LIMITS, Limit
from narrator.table.state.pending import Press

SUBJECT = Line("The subject", (), most=80)
TOGETHER_SECONDS = 3
"""Two people who press the X-card within this of each other mean the same passage."""
HUSH_SECONDS = 120

_UNWANTED = re.compile(
    r"\b(?:no more|leave out|stop (?:with|describing|talking about)|(?:not|n[o']t) (?:ok|okay|comfortable) with)"
    r" (?:the |any |all the )?(?!(?:of )?(?:this|that|it|where|how|please)\b)([\w' -]{3,40}?)"
    r"(?: please| thanks)?(?:[,.!?]|$)",
    re.IGNORECASE,
)


class XCard(Command, may="anyone", cost=None):
    """Stop the narrator, and strike the latest passage of the story."""

    erases = True
    passage: int | None = None
    """The latest on its presser's screen, which may be a moment behind."""
    line: str = ""
    """If it was typed. A subject that this asks to be spared becomes one of the table's lines."""

    def run(self, by: Sender) -> None:
        table = by.table
        seen = [entry for entry in table.log[: self.passage] if entry.is_for(by.person.id, by.seat)]
        target = striking.latest_passage(table, seen)
        if not _is_with_another(by, target) and not (self.passage and seen and seen[-1].struck):
            striking.strike_passage(table, target)
            if target:
                until = table.wall() + TOGETHER_SECONDS
                table.pending.last_press = Press(by.mark(), until, len(table.log), target.event.audience)
        if subject := unwanted_subject(self.line):
            with suppress(Refused):
                SetLimit(kind="line", subject=subject).run(by)


class Strike(Command, may="anyone", cost=None):
    """Strike one passage, or the whole branch that a mark holds."""

    erases = True
    message: int

    def run(self, by: Sender) -> None:
        target = by.passage(self.message)
        if target.branch or striking.is_a_passage(by.table, target):
            striking.strike_passage(by.table, target)
        elif not target.struck:
            raise Refused("That passage cannot be struck.")


class StrikeWriting(Command, may="anyone", cost=None):
    """Strike a text that was written into a move or into the players' world, by the key that it is listed under."""

    erases = True
    key: str

    def run(self, by: Sender) -> None:
        table = by.table
        if text := table.party.world_texts.get(self.key):
            with table.rearranging() as party:
                party.erase_world_text(self.key)
            if self.key.startswith("@"):
                kits.remove_character(table, party.chair(self.key[1:]).name)
            striking.strike_from_the_world(table, text)
        elif writing := next(
            (w for w, _ in writings.known_to(table, by.person.id, by.seat) if w.key == self.key), None
        ):
            striking.strike_writing(table, writing)


class Hush(Command, may="anyone", cost=None, by_name=False):
    """Stop the AI while its sender is asked whether they meant a safety call. Their next command lets it go on."""

    def run(self, by: Sender) -> None:
        by.table.pending.hushes[by.mark()] = by.table.wall() + HUSH_SECONDS


class NeverMind(Command, may="anyone", cost=None):
    """The answer of someone who was asked what a line meant, and has thought better of sending it."""

    def run(self, by: Sender) -> None:
        """The router has lifted their hush."""


class FadeToBlack(Command, may="anyone", cost=None):
    def run(self, by: Sender) -> None:
        table, cue = by.table, Cue(facts=by.prompter.templates.render("cues/fade"), sentences=2)
        later = (
            []
            if table.match.over
            else [Event(kind="cue", text="Some time later…", seat=table.rules.narrator(), cue=cue)]
        )
        faded = posting.entries(table, [Event(kind="scene", text="Fade to black"), *later])
        table.commit(logged=[*posting.cut_short(table), *faded])


class SetLimit(Command, may="anyone", cost=None):
    kind: Literal["line", "veil"]
    subject: str

    def run(self, by: Sender) -> None:
        limit = Limit(kind=self.kind, subject=SUBJECT.parse(self.subject))
        with by.table.rearranging() as party:
            if len(party.limits) >= MOST_LIMITS:
                raise Refused(f"A table holds {MOST_LIMITS} lines and veils. The host can lift one.")
            party.limits += [limit] * (limit not in party.limits)


class LiftLimit(Command, may="host"):
    kind: Literal["line", "veil"]
    subject: str

    def run(self, by: Sender) -> None:
        with by.table.rearranging() as party:
            party.limits = [each for each in party.limits if (each.kind, each.subject) != (self.kind, self.subject)]


def _is_with_another(by: Sender, target: Entry | None) -> bool:
    """Has someone else just struck a passage that this person could see too, with no newer one since?"""
    last = by.table.pending.last_press
    if last is None or last.by == by.mark() or last.until <= by.table.wall():
        return False
    return (last.audience is None or by.seat in last.audience) and (target is None or target.id <= last.length)


def unwanted_subject(line: str) -> str | None:
    """What a typed safety call asks to be spared, if it says: "no more spiders, please"."""
    found = _UNWANTED.search(line.replace("’", "'"))
    return found[1].strip() if found else None
