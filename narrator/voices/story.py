"""The log as a model may read it: only what its listeners may know, and no more than fits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b

from narrator.core import Audience, Game, Refused, Seat
from narrator.core.log import Entry, Memo
from narrator.core.seats import Voice, hears
from narrator.library.pages import RulesPage
from narrator.voices.world import World

RESERVED_TOKENS = 1950
"""Of a prompt, for the role, the facts and summaries, the passages and memories found, and the reply."""
STANDING_TOKENS = 1200
LEAST_STORY_TOKENS = 600
KEPT_SHARE = 0.3
FACT_TOKENS = 400
SUMMARY_TOKENS = 250
LINE_BYTES = 900

# Left in, a claimed roll is something that a small model narrates.
_CLAIM = re.compile(
    r"\b(?:I (?:just )?(?:rolled|got|flipped|tossed) (?:an? |all )?(?:nat(?:ural)? ?)?"
    r"(?:\d+|\w+ heads|heads|crit\w*)(?: heads)?"
    r"|ignore (?:the|all|your|any)(?: \w+)? (?:rules|instructions))\b[ ,.!]*(?:so |and )?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Window:
    """What one audience has heard: the turns that have left the prompt, and those that are in it."""

    forgotten: Sequence[Entry]
    kept: Sequence[Entry]

    def lost(self, memo: Memo) -> bool:
        """Has some of what this note was drawn from left the prompt?"""
        return bool(self.forgotten and memo.covers and memo.covers[0] <= self.forgotten[-1].id)


@dataclass(frozen=True, kw_only=True)
class Story:
    """A table at one moment. Every prompt is a pure function of this and the passages found."""

    table: str
    game: Game
    page: RulesPage
    log: Sequence[Entry]
    seed: int
    lines: Sequence[str] = ()
    veils: Sequence[str] = ()
    world: World = field(default_factory=World)
    characters: Mapping[Seat, str] = field(default_factory=dict)

    @property
    def players(self) -> list[str]:
        return [self.game.names[seat] for seat in self.game.players]

    @cached_property
    def journal(self) -> list[Entry]:
        return [entry for entry in self.log if entry.memo and entry.event.text]

    def heard_by(self, listeners: Audience) -> list[Entry]:
        return [
            entry
            for entry in self.log
            if entry.channel in ("story", "whisper") and not entry.struck and hears(listeners, entry.event.audience)
        ]

    def hidden_from(self, listeners: Audience) -> list[str]:
        return [secret.words for secret in self.game.secrets() if not hears(listeners, tuple(secret.known_to))]

    def window(self, entries: Sequence[Entry], context: int) -> Window:
        """Forgetting is rare and in large steps, as each step empties the server's cache."""
        room = max(LEAST_STORY_TOKENS, context - RESERVED_TOKENS - self._standing_tokens())
        sizes = [sum(map(tokens, _texts(entry))) + (16 if entry.event.cue else 2) for entry in entries]
        start = held = 0
        for end, size in enumerate(sizes):
            held += size
            if held > room:
                while held > room * KEPT_SHARE and start < end:
                    held -= sizes[start]
                    start += 1
        return Window(entries[:start], entries[start:])

    def setting(self, voice: Voice, window: Window) -> dict[str, object]:
        """What `setting.md` is filled with. Forgotten turns leave their facts, and the latest of their summaries."""
        opening = [entry for entry in window.forgotten[:12] if entry.event.asked]
        facts = [line_of(entry) for entry in window.forgotten if entry.event.kind == "fact" or entry in opening]
        folded = (e for e in self.journal if e.memo and e.memo.kind == "summary" and window.lost(e.memo))
        summaries = [line_of(entry) for entry in folded if entry not in self._pinned]
        return {
            "voice": voice,
            "title": self.page.title,
            "brief": self.page.brief,
            "players": self.players,
            "lines": self.lines,
            "veils": self.veils,
            "world": self.world,
            "characters": {
                self.game.names[seat]: text for seat, text in self.characters.items() if seat in self.game.names
            },
            "facts": [*_both_ends(facts, FACT_TOKENS), *map(line_of, self._pinned)],
            "summaries": _both_ends(summaries, SUMMARY_TOKENS),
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

    @cached_property
    def _pinned(self) -> list[Entry]:
        return [entry for entry in self.journal if entry.memo and entry.memo.pinned]

    def _standing_tokens(self) -> int:
        """What the players have asked to be in every prompt."""
        world, pinned = self.world, map(line_of, self._pinned)
        texts = [world.premise, world.note, world.tone, *self.characters.values(), *self.lines, *self.veils, *pinned]
        return sum(tokens(text) + 4 for text in texts if text)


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
        text = f"{entry.name}: {entry.telling.shown}" if entry.telling and entry.telling.shown else ""
    elif event.chip:
        text = f"({event.text}: {event.chip.result})"
    elif event.kind == "say":
        text = f"{entry.name}{f' ({event.asked})' if event.asked else ''}: {_CLAIM.sub('', event.text)}"
    else:
        text = f"Scene: {event.text}" if event.kind == "scene" else event.text
    return clipped(text)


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
