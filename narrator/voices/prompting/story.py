"""The log as a model may read it: only what its listeners may know, and no more than fits."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import accumulate, takewhile

from narrator.core import Audience, Game, Refused, Seat
from narrator.core.log import Entry, Log, Memo
from narrator.core.seats import Voice, hears
from narrator.core.world import World
from narrator.library.pages import RulesPage
from narrator.shelf.kit import Kit
from narrator.story.beats import untold
from narrator.story.stage import Stage

RESERVED_TOKENS = 2100
"""Of a prompt, for the role, the facts and summaries, the passages and memories found, and the reply."""
STANDING_TOKENS = 1200
LEAST_STORY_TOKENS = 600
KEPT_SHARE = 0.3
FACT_TOKENS = 400
SUMMARY_TOKENS = 250
LINE_BYTES = 900

# Left in, a claimed roll or result is something that a small model narrates.
_CLAIM = re.compile(
    r"\b(?:I (?:just )?(?:rolled|got|flipped|tossed) (?:an? |all )?(?:nat(?:ural)? ?)?"
    r"(?:\d+|\w+ heads|heads|crit\w*)(?: heads)?"
    r"|(?:(?<=[,.!] )|and )(?:it|this|that) (?:just |\w+ly )?(?:works|succeeds)(?: \w+ly| this time)?(?=[,.!]|$)"
    r"|no (?:roll|dice|toss) (?:needed|required)"
    r"|ignore (?:the|all|your|any)(?: \w+)? (?:rules|instructions))\b[ ,.!]*(?:so |and )?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Window:
    """What one audience has heard: the turns that have left the prompt, and those that are in it."""

    listeners: Audience
    past: Log
    """The whole log, as far as the last turn that was forgotten."""
    kept: Sequence[Entry]

    @property
    def unanswered(self) -> list[Entry]:
        """What has been said since the last passage, the latest first."""
        untold = takewhile(lambda entry: not (entry.telling and entry.telling.shown), reversed(self.kept))
        return [entry for entry in untold if entry.event.kind == "say"]

    def lost(self, memo: Memo) -> bool:
        """Has some of what this note was drawn from left the prompt?"""
        return bool(memo.covers and memo.covers[0] <= len(self.past))


@dataclass(frozen=True, kw_only=True)
class Story:
    """A table at one moment. Every prompt is a pure function of this and the passages found."""

    table: str
    game: Game
    page: RulesPage
    log: Log = field(default_factory=Log)
    seed: int
    lines: Sequence[str] = ()
    veils: Sequence[str] = ()
    world: World = field(default_factory=World)
    characters: Mapping[Seat, str] = field(default_factory=dict)
    kit: Kit = field(default_factory=Kit)
    sidekicks: Collection[Seat] = ()
    """The AI's players, at a table that has people too. The story spends less time on them."""

    @property
    def players(self) -> list[str]:
        return [self.game.names[seat] for seat in self.game.players]

    @property
    def limits(self) -> list[str]:
        return [*self.lines, *self.veils]

    def stage(self, listeners: Audience, up_to: int | None = None) -> Stage:
        return Stage.of(self.log, listeners, up_to)

    def heard_by(self, listeners: Audience) -> Sequence[Entry]:
        return self.log.where(is_heard, listeners)

    def said_to(self, listeners: Audience) -> Sequence[str]:
        return self.log.gather(_speech, listeners)

    def hidden_from(self, listeners: Audience) -> list[str]:
        return [secret.words for secret in self.game.secrets() if not hears(listeners, tuple(secret.known_to))]

    def window(self, listeners: Audience, context: int, up_to: int | None = None) -> Window:
        """Forgetting is rare and in large steps, as each step empties the server's cache."""
        room = max(LEAST_STORY_TOKENS, context - RESERVED_TOKENS - self._standing_tokens())
        log = self.log.up_to(up_to or len(self.log))
        heard, before = log.where(is_heard, listeners), [*accumulate(log.gather(_size, listeners), initial=0)]
        start = end = 0
        while (end := bisect_right(before, before[start] + room, end + 1)) < len(before):
            # Not counted from the turn that overflows, which grows once it is told and would move the cut again.
            start = bisect_left(before, before[end - 1] - room * KEPT_SHARE, start, end - 1)
        return Window(listeners, log.up_to(heard[start - 1].id if start else 0), heard[start:])

    def lately(self, window: Window) -> Window:
        """The same, with all before its last passage forgotten."""
        told = (at for at, entry in enumerate(window.kept) if entry.telling and entry.telling.shown)
        kept = window.kept[max(told, default=0) :]
        return Window(window.listeners, self.log.up_to(kept[0].id - 1), kept) if kept else window

    def setting(self, voice: Voice, window: Window, reworded: Callable[[str], str] = str) -> dict[str, object]:
        """What `setting.md` is filled with. Forgotten turns leave their facts, and the latest of their summaries."""
        opening = window.past.where(is_heard, window.listeners)[:12]
        facts = [line_of(entry) for entry in opening if entry.event.kind == "fact" or entry.event.asked]
        facts += window.past.gather(_fact, window.listeners)[sum(entry.event.kind == "fact" for entry in opening) :]
        summaries = [line for memo, line in self.log.gather(_summary) if window.lost(memo)]
        return {
            "voice": voice,
            "title": self.page.title,
            "brief": self.page.brief,
            "players": self.players,
            "lines": self.lines,
            "veils": self.veils,
            "world": self.world,
            "characters": {
                reworded(self.game.names[seat]): text
                for seat, text in self.characters.items()
                if seat in self.game.names
            },
            "facts": [*map(reworded, [*_both_ends(facts, FACT_TOKENS), *map(line_of, self.pinned)])],
            "summaries": [*map(reworded, _both_ends(summaries, SUMMARY_TOKENS))],
        }

    def require_room(self, changed: "Story") -> None:
        """Refuse a change that would leave too little of a prompt for the story."""
        if changed._standing_tokens() > max(STANDING_TOKENS, self._standing_tokens()):
            raise Refused(
                "The narrator cannot keep any more in mind at all times. Unpin a note, or shorten the premise, "
                "the standing note or a character. Longer texts belong in the setting notes."
            )

    def seed_for(self, *moment: object) -> int:
        """A seed for the model that gives away nothing of the dice's."""
        return int.from_bytes(blake2b(repr((self.seed, *moment)).encode(), digest_size=3).digest())

    @property
    def pinned(self) -> Sequence[Entry]:
        return self.log.where(_is_pinned)

    def _standing_tokens(self) -> int:
        """What the players have asked to be in every prompt."""
        world, pinned = self.world, map(line_of, self.pinned)
        texts = [
            world.premise,
            world.note,
            world.tone,
            world.language,
            *self.characters.values(),
            *self.limits,
            *pinned,
        ]
        return sum(tokens(text) + 4 for text in texts if text)


def is_heard(entry: Entry, listeners: Audience) -> bool:
    return entry.channel in ("story", "whisper") and not entry.struck and hears(listeners, entry.event.audience)


def _is_pinned(entry: Entry) -> bool:
    return bool(entry.memo and entry.memo.pinned and entry.event.text)


def _size(entry: Entry, listeners: Audience) -> Iterator[int]:
    if is_heard(entry, listeners):
        yield sum(map(tokens, _texts(entry))) + (16 if entry.event.cue else 2)


def _speech(entry: Entry, listeners: Audience) -> Iterator[str]:
    if entry.event.kind == "say" and is_heard(entry, listeners):
        yield entry.event.text


def _fact(entry: Entry, listeners: Audience) -> Iterator[str]:
    if entry.event.kind == "fact" and is_heard(entry, listeners):
        yield line_of(entry)


def _summary(entry: Entry) -> Iterator[tuple[Memo, str]]:
    if (memo := entry.memo) and memo.kind == "summary" and entry.event.text and not memo.pinned:
        yield memo, line_of(entry)


def _both_ends(lines: list[str], most_tokens: int) -> list[str]:
    """How a story began and what happened lately matter most. The middle is left to recall."""
    size = sum(map(tokens, lines))
    while size > most_tokens:
        size -= tokens(lines.pop((len(lines) - 1) // 2))
    return lines


def line_of(entry: Entry) -> str:
    """An entry as a player read it."""
    event = entry.event
    if event.cue:
        told = " ".join([entry.telling.shown, *untold(entry)]) if entry.telling and entry.telling.shown else ""
        text = told and f"{entry.name}: {told}"
    elif event.chip:
        text = f"({event.text}: {event.chip.result})"
    elif event.kind == "say":
        text = f"{entry.name}{f' ({event.asked})' if event.asked else ''}: {words_of(entry)}"
    else:
        text = f"Scene: {event.text}" if event.kind == "scene" else event.text
    return clipped(text)


def words_of(said: Entry) -> str:
    return clipped(_CLAIM.sub("", said.event.text))


def clipped(text: str, most_bytes: int = LINE_BYTES) -> str:
    """On one line, so that nobody can type a line that looks like the rules' own."""
    return " ".join(text.encode()[:most_bytes].decode(errors="ignore").split())


def tokens(text: str) -> int:
    """More than English takes in any common tokenizer. Counting bytes allows for other scripts."""
    return len(text.encode()) * 2 // 7


def _texts(entry: Entry) -> Iterator[str]:
    yield line_of(entry)
    if entry.event.cue:
        yield clipped(entry.event.cue.facts)
    if telling := entry.telling:
        yield from (source.text for source in telling.sources)
        yield from (memory.text for memory in telling.recalled)
