"""Correcting the stage and the journal by hand."""

import re
from dataclasses import replace
from typing import Literal

from narrator.core import EVERYONE, Line, Refused
from narrator.core.log import Entry, Memo, Standing
from narrator.story.stage import KINDS, Note
from narrator.table.commands.command import Command, Sender
from narrator.table.state import journal, staging, traces
from narrator.table.state.table import Table
from narrator.table.voicing import story_of

NOTE = Line("The note", (), most=300)
MOST_NOTES_BY_HAND = 200
LONGEST_NAME = 80


class AddNote(Command, may="with a say"):
    about: Literal["goal", "threat", "person", "place", "thing", "condition", "promise", "thread", "clue", "fact"]
    text: str
    pinned: bool = False

    def run(self, by: Sender) -> None:
        table, text = by.table, NOTE.parse(self.text)
        if sum(bool(entry.memo and entry.memo.by_person) for entry in journal.notes(table)) >= MOST_NOTES_BY_HAND:
            raise Refused(f"The journal holds {MOST_NOTES_BY_HAND} of the players' notes. Delete one first.")
        memo = Memo(kind=self.about, pinned=self.pinned, by_person=True)
        if staging.adventure_of(table) and self.about != "fact":
            is_held = self.about in ("thing", "condition") and by.seat in table.match.game.players
            memo = _named(memo, text).model_copy(update={"holder": by.seat if is_held else None})
        _keep(table, *journal.new_entries(table, [(memo, text)]))


class CorrectNote(Command, may="with a say"):
    note: int
    text: str

    def run(self, by: Sender) -> None:
        text, versions = NOTE.parse(self.text), _versions(by, self.note)
        memos = [memo.model_copy(update={"by_person": True}) for _, memo in versions]
        memos = [_named(memo, text) if memo.name else memo for memo in memos]
        corrected = [journal.rewritten(entry, memo, text) for (entry, _), memo in zip(versions, memos, strict=True)]
        _keep(by.table, *corrected, *journal.unrecalled(by.table.log, {entry.id for entry in corrected}))


class MoveNote(Command, may="with a say"):
    """Say that a person or a place is here or not, or that something is lost or settled."""

    note: int
    standing: Standing

    def run(self, by: Sender) -> None:
        (entry, memo), *_ = _versions(by, self.note)
        change = Note(memo, entry.event.text).changed(standing=self.standing, by_person=True)
        by.table.commit(logged=staging.entries(by.table, [change], audience=entry.event.audience))


class PinNote(Command, may="with a say"):
    """A pinned note is in every prompt."""

    note: int
    pinned: bool = True

    def run(self, by: Sender) -> None:
        entry, memo = _note(by, self.note)
        if entry.event.audience is not EVERYONE:
            raise Refused("That is not known to everyone, so it cannot be pinned.")
        _keep(by.table, journal.rewritten(entry, memo.model_copy(update={"pinned": self.pinned}), entry.event.text))


class DeleteNote(Command, may="with a say"):
    erases = True
    note: int

    def run(self, by: Sender) -> None:
        table, entries = by.table, [entry for entry, _ in _versions(by, self.note)]
        staging.forget(table, entries)
        table.commit(logged=traces.without_prompts(table.log, since=entries[0].id))


def _note(by: Sender, note_id: int) -> tuple[Entry, Memo]:
    for entry in journal.notes(by.table):
        if entry.id == note_id and entry.memo and entry.is_for(by.seat):
            return entry, entry.memo
    raise Refused("That note is no longer in the journal.")


def _versions(by: Sender, note_id: int) -> list[tuple[Entry, Memo]]:
    """A note on the stage is made of every change to it."""
    entry, memo = _note(by, note_id)
    if memo.kind not in KINDS:
        return [(entry, memo)]
    known = [(each, each.memo) for each in journal.notes(by.table) if each.memo and each.is_for(by.seat)]
    return [(each, its) for each, its in known if Note(its, each.event.text).key == Note(memo, entry.event.text).key]


def _named(memo: Memo, text: str) -> Memo:
    """A person or a thing goes by what comes before any comma. A goal or a thread is all name."""
    name = re.split(r"[,:(]", text)[0] if memo.kind in ("person", "place", "thing", "threat") else text
    name = name.strip(" .")[:LONGEST_NAME] or text
    return memo.model_copy(update={"name": name[0].lower() + name[1:] if memo.kind == "goal" else name})


def _keep(table: Table, *changed: Entry) -> None:
    story = story_of(table)
    story.require_room(replace(story, log=story.log.having(changed)))
    table.commit(logged=changed)
