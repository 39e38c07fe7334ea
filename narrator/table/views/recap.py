"""A few lines for someone who comes back after a break. It calls no model, so it is there at once."""

from collections.abc import Sequence

from narrator.core import EVERYONE
from narrator.core.log import Entry
from narrator.story.phrases import capitalised
from narrator.story.stage import Stage
from narrator.table.state.journal import notes
from narrator.table.state.table import Table

BREAK_SECONDS = 30 * 60
MOST_SUMMARIES = 2
MOST_THREADS = 3


def recap(table: Table, visible: Sequence[Entry]) -> list[str]:
    """Built from the journal, and the entries that its reader can see. It is empty while play goes on."""
    if table.begun is None or table.match.over or table.wall() - table.unsaved.played_at < BREAK_SECONDS:
        return []
    noted = [(entry.memo.kind, entry.event.text) for entry in notes(table) if entry.memo]
    told = [entry for entry in visible if entry.channel == "story" and not entry.struck]
    summaries = [text for kind, text in noted if kind == "summary"][-MOST_SUMMARIES:]
    facts = [entry.event.text for entry in told if entry.event.kind == "fact"][:MOST_SUMMARIES]
    threads = [
        capitalised(f"{note.text.rstrip('.')}.") for note in Stage.of(table.log, EVERYONE).threads[-MOST_THREADS:]
    ]
    scene = next((entry.event.text for entry in reversed(told) if entry.event.kind == "scene"), "")
    last = next(filter(None, map(_words, reversed(told))), "")
    lines = {"So far": " ".join(summaries or facts), "Still open": " ".join(threads), "Scene": scene, "Last": last}
    return [f"{heading}: {text}" for heading, text in lines.items() if text]


def _words(entry: Entry) -> str:
    if entry.telling:
        return entry.telling.shown
    return f"{entry.name}: “{entry.event.text[:300]}”" if entry.event.kind == "say" else ""
