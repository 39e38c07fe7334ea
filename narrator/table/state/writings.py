"""The texts that were written into a game's moves, each known by its move and its field."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from narrator.core import Match, Seat, Widget
from narrator.core.log import Entry
from narrator.core.match import Snapshot
from narrator.store import Move
from narrator.table.state import crashes, rewriting
from narrator.table.state.rewriting import Played, Rewriting, Rewritten
from narrator.table.state.table import Table


@dataclass(frozen=True, slots=True)
class Writing:
    move: Move
    field: str
    text: str

    @property
    def key(self) -> str:
        return f"{self.move.step}:{self.field}"


def _written(table: Table, moves: Sequence[Move], within: str | None = None) -> Iterator[Writing]:
    """The latest first. `within` keeps those that are among these words, if only by chance."""
    for move in reversed(moves):
        for name, text in move.values.items():
            wanted = isinstance(text, str) and text and (within is None or _is_quoted(text, within))
            if wanted and not rewriting.is_a_stand_in(text) and name in _text_fields(table, move):
                yield Writing(move, name, text)


def _is_quoted(text: str, words: str) -> bool:
    return text.rstrip(".!?").casefold() in words.casefold()


def shown_by(table: Table, entry: Entry) -> list[Writing]:
    """What an entry is there to show: its own move's texts, or else a sealed answer that it opens."""
    if entry.posted or entry.channel != "story" or entry.event.cue:
        return []
    move, text = table.moves[entry.step - 1], entry.event.text
    own = [*_written(table, [move], text)]
    if own or entry.event.kind != "say":
        return own
    earlier, line = _written(table, table.moves[: entry.step - 1], text), whole_line(table)[: entry.step]
    opened = (
        each for each in earlier if any(entry.id == e.id for step in trace(table, each, line) for e in step.entries)
    )
    return [next(opened, Writing(move, "", text))]


def known_to(table: Table, person_id: str, seat: Seat | None) -> Iterator[tuple[Writing, str]]:
    """Those that this viewer has been shown, each with words for it. Of some, they may have been shown only a part."""
    line, seen = whole_line(table), [entry for entry in table.log if entry.is_for(person_id, seat)]
    said = {(entry.step, entry.event.text) for entry in seen if entry.event.kind == "say"}

    def sheet(snapshot: Snapshot) -> list[Widget]:
        with crashes.survived(table):
            return Match.restore(table.rules, snapshot).view(seat)
        return []

    def appearances(writing: Writing) -> Iterator[str]:
        if (writing.move.step, writing.text) in said:
            yield writing.text
        for step in trace(table, writing, line):
            entries = (table.entry(entry.id) for entry in step.entries)
            yield from (f"{e.event.asked} {e.event.text}" for e in entries if e in seen and not e.event.cue)
            without = sheet(step.snapshot)
            yield from (str(widget) for widget in sheet(line[step.move.step - 1][1]) if widget not in without)

    for writing in _written(table, table.moves):
        if words := next(appearances(writing), ""):
            yield writing, writing.text if _is_quoted(writing.text, words) else words.strip()


def trace(
    table: Table, writing: Writing, line: Sequence[Played], rewrite: Rewriting | None = None
) -> Iterator[Rewritten]:
    """Each step of this line that would differ without it."""
    rewrite, step = rewrite or Rewriting(table.rules, writing.text, rewriting.stand_ins(table.moves)), writing.move.step
    return rewrite.along(line[max(step - 2, 0) :], table.log, lambda move: move.step == step)


def whole_line(table: Table) -> list[Played]:
    return list(zip(table.moves, table.snapshots(1).values(), strict=True))


def _text_fields(table: Table, move: Move) -> list[str]:
    known, key = table.unsaved.text_fields, (table.undos, move.step)
    if key not in known:
        before = table.store.snapshots(table.id, move.step - 1, most=1)[move.step - 1]
        known[key] = rewriting.written_in(table.rules, move, before)
    return known[key]
