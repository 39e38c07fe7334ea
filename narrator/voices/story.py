"""The log as a model may read it: only what its listeners may know, and no more than fits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from narrator.core import Audience, Game
from narrator.core.log import Entry
from narrator.core.seats import Voice, hears
from narrator.library.pages import RulesPage

STORY_TOKENS = 2300
"""With the role, the facts, a private tail and the reply, this keeps a prompt within 4,096 tokens."""
KEPT_TOKENS = 700
FACT_TOKENS = 450
LINE_BYTES = 900

# Left in, a claimed roll is something that a small model narrates.
_CLAIM = re.compile(
    r"\b(?:I (?:just )?(?:rolled|got|flipped|tossed) (?:an? |all )?(?:nat(?:ural)? ?)?"
    r"(?:\d+|\w+ heads|heads|crit\w*)(?: heads)?"
    r"|ignore (?:the|all|your|any)(?: \w+)? (?:rules|instructions))\b[ ,.!]*(?:so |and )?",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Story:
    """A table at one moment. Every prompt is a pure function of this and the passages found."""

    game: Game
    page: RulesPage
    log: Sequence[Entry]
    seed: int
    lines: Sequence[str] = ()
    veils: Sequence[str] = ()

    def heard_by(self, listeners: Audience) -> list[Entry]:
        return [
            entry
            for entry in self.log
            if entry.channel in ("story", "whisper") and not entry.struck and hears(listeners, entry.event.audience)
        ]

    def hidden_from(self, listeners: Audience) -> list[str]:
        return [secret.words for secret in self.game.secrets() if not hears(listeners, tuple(secret.known_to))]

    def setting(self, voice: Voice, forgotten: Sequence[Entry]) -> dict[str, object]:
        """What `setting.md` is filled with. The facts of forgotten turns are pinned, the earliest first."""
        opening = [entry for entry in forgotten[:12] if entry.event.asked]
        facts = [line_of(entry) for entry in forgotten if entry.event.kind == "fact" or entry in opening]
        while tokens("".join(facts)) > FACT_TOKENS:
            del facts[len(facts) // 2]
        return {
            "voice": voice,
            "title": self.page.title,
            "brief": self.page.brief,
            "players": [self.game.names[seat] for seat in self.game.players],
            "lines": self.lines,
            "veils": self.veils,
            "facts": facts,
        }

    def seed_for(self, *moment: object) -> int:
        """A seed for the model that gives away nothing of the dice's."""
        return int.from_bytes(blake2b(repr((self.seed, *moment)).encode(), digest_size=3).digest())


def window(entries: Sequence[Entry]) -> tuple[Sequence[Entry], Sequence[Entry]]:
    """The forgotten entries, and the kept. Forgetting is rare and in large steps, as each step empties the cache."""
    sizes = [sum(map(tokens, _texts(entry))) + 4 for entry in entries]
    start = held = 0
    for end, size in enumerate(sizes):
        held += size
        if held > STORY_TOKENS:
            while held > KEPT_TOKENS and start < end:
                held -= sizes[start]
                start += 1
    return entries[:start], entries[start:]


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


def clipped(text: str) -> str:
    """On one line, so that nobody can type a line that looks like the rules' own."""
    return " ".join(text.encode()[:LINE_BYTES].decode(errors="ignore").split())


def tokens(text: str) -> int:
    """More than English takes in any common tokenizer. Counting bytes allows for other scripts."""
    return len(text.encode()) * 2 // 7


def _texts(entry: Entry) -> Iterator[str]:
    yield line_of(entry)
    if entry.event.cue:
        yield clipped(entry.event.cue.facts)
    for source in entry.telling.sources if entry.telling else ():
        yield source.text
