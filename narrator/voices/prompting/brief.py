"""The brief for one passage: what is known, then what has just been said, and last the line and its result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from narrator.core import Seat
from narrator.core.events import Cue
from narrator.core.log import Beat, Entry, Telling
from narrator.voices.persons import in_the_second_person, naming
from narrator.voices.prompting.prompter import Message
from narrator.voices.prompting.story import Story, clipped, is_heard, line_of, words_of
from narrator.voices.prompting.templates import Templates

MOST_SENTENCES = 6
LENGTHS = {"short": 0.6, "usual": 1, "long": 1.7}
OPENINGS = ("success", "failure", "answer")
LOOKS_BACK = 40
"""The entries before a cue among which its deed is sought."""


@dataclass(frozen=True)
class Brief:
    story: Story
    heard: Sequence[Entry]
    """What was said and settled since the last passage."""
    cued: Sequence[Entry]
    found: Telling
    """What was looked up for it."""
    beats: Sequence[Beat] = ()
    upshot: str = ""
    """What it must lead up to."""

    @property
    def cues(self) -> list[Cue]:
        return [entry.event.cue for entry in self.cued if entry.event.cue]

    @property
    def told(self) -> list[str]:
        facts = (addressed(self.story, clipped(cue.facts)) for cue in self.cues)
        beats = (clipped(f"{beat.text} {beat.how}") for beat in self.beats)
        return [*filter(None, dict.fromkeys([*facts, *beats, self.upshot]))]

    @property
    def lines(self) -> list[str]:
        """What the players have said, the deeds last."""
        deeds = {deed.id: deed for entry in self.cued if (deed := deed_behind(self.story, entry))}
        lines = [self._line(entry, "says") for entry in self.heard if entry.id not in deeds]
        return [*filter(None, lines), *(self._line(deed, "tries") for deed in deeds.values())]

    @property
    def sentences(self) -> int:
        """Cues told together get a little more room than the longest alone."""
        usual = min(MOST_SENTENCES, max([1, *(cue.sentences for cue in self.cues)]) + len(self.cues) - 1)
        return round(usual * LENGTHS[self.story.world.length])

    @property
    def values(self) -> dict[str, object]:
        """What `cue.md` and `opening.md` are filled with."""
        recalled = [each.model_copy(update={"text": unnamed(self.story, each.text)}) for each in self.found.recalled]
        return {
            "sources": self.found.sources,
            "recalled": recalled,
            "stage": [],
            "directed": False,
            "story": self.lines,
            "told": self.told,
            "first": self._first() if self.cued else "",
            "alone": len(self.story.players) == 1,
            "spotlight": self.found.spotlight,
            "sentences": self.sentences,
            "language": self.story.world.language,
        }

    def _first(self) -> str:
        """Which of the `OPENINGS` the passage begins with, if any."""
        outcome, *later = (cue.outcome for cue in self.cues)
        if any(later):
            return ""
        tried = any(deed_behind(self.story, entry) for entry in self.cued)
        if outcome == "failure" or (outcome == "success" and tried):
            return outcome
        talked = self.heard and self.heard[-1].event.kind == "say" and self.heard[-1].posted
        return "answer" if talked and self.cued[0].posted and not outcome and not self.cues[0].turn else ""

    def _line(self, entry: Entry, verb: str) -> str:
        if entry.event.kind == "fact" and re.match(f"{naming(self.story.players)}: ", entry.event.text):
            return unnamed(self.story, f"About {line_of(entry)}")  # Or a list of traits is taken for a cast.
        if entry.event.kind != "say" or entry.event.asked or entry.event.seat not in self.story.game.players:
            return unnamed(self.story, line_of(entry))
        return f"{unnamed(self.story, entry.name)} {verb}: “{words_of(entry)}”"


def addressed(story: Story, facts: str) -> str:
    return in_the_second_person(facts, story.players[0]) if len(story.players) == 1 else facts


def unnamed(story: Story, text: str) -> str:
    """A model that reads a lone player's name soon tells the story about them, and not to them."""
    if len(story.players) != 1:
        return text
    return re.sub(naming(story.players), lambda name: "the player" if name.start() else "The player", text)


def conversation(
    story: Story, kept: Sequence[Entry], cued: Sequence[Entry], templates: Templates
) -> tuple[list[Message], list[Entry]]:
    """The earlier briefs with their passages, and what has been heard since.

    Each is rebuilt as it was sent, so the server finds them in its cache and reads only the new brief.
    """
    speaker: Seat | None = cued[-1].event.seat or story.game.narrator()
    history: list[Message] = []
    heard: list[Entry] = []
    untold: list[Entry] = []
    for entry in kept[:-1]:
        telling, mine = entry.telling, entry.event.cue is not None and entry.event.seat == speaker
        if mine and telling and telling.text and not telling.by_person:
            values = Brief(story, heard, [*untold, entry], telling).values
            passage = f"{templates.render('opening', **values)} {telling.shown}".strip()
            history += [("user", templates.render("cue", **values)), ("assistant", passage)]
            heard, untold = [], []
        elif mine and (telling == Telling() or entry in cued):
            untold.append(entry)
        elif not entry.event.chip:
            untold = [] if mine else untold
            heard.append(entry)
    return history, heard


def deed_behind(story: Story, cued: Entry) -> Entry | None:
    """The line that a success or a failure settles: one that the cue quotes, or else the last of whoever it names."""
    cue = cued.event.cue
    if cue is None or cue.outcome not in ("success", "failure"):
        return None
    earlier = story.log[max(0, cued.id - 1 - LOOKS_BACK) : cued.id - 1][::-1]
    moves = [
        entry
        for entry in earlier
        if entry.event.kind == "say" and not entry.posted and is_heard(entry, cued.event.audience)
    ]
    if quoted := next((entry for entry in moves if f"“{entry.event.text}”" in cue.facts), None):
        return quoted
    if (named := re.search(naming(story.players), cue.facts)) is None:
        return None
    since = {entry.id for entry in takewhile(lambda entry: not _settles_for(entry, named[0]), earlier)}
    theirs = [entry for entry in moves if entry.id in since and entry.name == named[0] and not entry.event.asked]
    return theirs[0] if theirs else None


def _settles_for(entry: Entry, name: str) -> bool:
    cue = entry.event.cue
    return entry.event.kind == "scene" or bool(cue and cue.outcome and cue.facts.startswith(name))
