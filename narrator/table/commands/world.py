"""What the players tell the narrator to keep in mind: their world, and the journal's notes."""

from dataclasses import replace
from typing import Literal

from narrator.core import Line, Refused, Seat, Text
from narrator.core.log import Entry, Memo
from narrator.core.world import Length
from narrator.table.commands.command import Command, Sender
from narrator.table.state import journal, traces
from narrator.table.state.table import Table
from narrator.table.voicing import story_of

PARTS: dict[str, Line] = {
    "premise": Line("The premise", (), most=600, optional=True),
    "note": Line("The standing note", (), most=300, optional=True),
    "setting": Text("The setting notes", (), most=30_000, optional=True),
    "tone": Line("The tone", (), most=60, optional=True),
    "language": Line("The language", (), most=30, optional=True),
}
CHARACTER = Line("Your character", (), most=300, optional=True)
NOTE = Line("The note", (), most=300)
MOST_NOTES_BY_HAND = 200


class DescribeWorld(Command, may="with a say"):
    """Change the parts that are given. An empty one is taken away."""

    premise: str | None = None
    note: str | None = None
    setting: str | None = None
    tone: str | None = None
    language: str | None = None
    length: Length | None = None
    characters: dict[Seat, str] = {}

    def run(self, by: Sender) -> None:
        given, story = self.model_dump(exclude_none=True, exclude={"id", "characters"}), story_of(by.table)
        with by.table.rearranging() as party:
            parts = {name: PARTS[name].parse(text) if name in PARTS else text for name, text in given.items()}
            party.world = party.world.model_copy(update=parts)
            for seat, text in self.characters.items():
                party.chair(by.own(seat)).description = CHARACTER.parse(text)
            story.require_room(replace(story, world=party.world, characters=party.characters))


class AddNote(Command, may="with a say"):
    about: Literal["person", "place", "promise", "thread", "fact"]
    text: str
    pinned: bool = False

    def run(self, by: Sender) -> None:
        table, memo = by.table, Memo(kind=self.about, pinned=self.pinned, by_person=True)
        if sum(bool(entry.memo and entry.memo.by_person) for entry in journal.notes(table)) >= MOST_NOTES_BY_HAND:
            raise Refused(f"The journal holds {MOST_NOTES_BY_HAND} of the players' notes. Delete one first.")
        _keep(table, *journal.new_entries(table, [(memo, NOTE.parse(self.text))]))


class CorrectNote(Command, may="with a say"):
    note: int
    text: str

    def run(self, by: Sender) -> None:
        entry, memo = _note(by.table, self.note)
        corrected = journal.rewritten(entry, memo.model_copy(update={"by_person": True}), NOTE.parse(self.text))
        _keep(by.table, corrected, *journal.unrecalled(by.table.log, {self.note}))


class PinNote(Command, may="with a say"):
    """A pinned note is in every prompt."""

    note: int
    pinned: bool = True

    def run(self, by: Sender) -> None:
        entry, memo = _note(by.table, self.note)
        _keep(by.table, journal.rewritten(entry, memo.model_copy(update={"pinned": self.pinned}), entry.event.text))


class DeleteNote(Command, may="with a say"):
    erases = True
    note: int

    def run(self, by: Sender) -> None:
        table = by.table
        table.commit(logged=[journal.erased(_note(table, self.note)[0]), *journal.unrecalled(table.log, {self.note})])
        table.commit(logged=traces.without_prompts(table.log, since=self.note))


def _note(table: Table, note_id: int) -> tuple[Entry, Memo]:
    for entry in journal.notes(table):
        if entry.id == note_id and entry.memo:
            return entry, entry.memo
    raise Refused("That note is no longer in the journal.")


def _keep(table: Table, note: Entry, *others: Entry) -> None:
    story = story_of(table)
    story.require_room(replace(story, log=story.log.having([note])))
    table.commit(logged=[note, *others])
