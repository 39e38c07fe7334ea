"""The table's journal. It is public, and is kept in the log beside the story that it draws on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from narrator.core import Event, Line, Refused
from narrator.core.log import Entry, Memo, MemoKind, Telling
from narrator.table import trust
from narrator.table.table import Table

NOTE = Line("The note", (), most=300)
MOST_NOTES_BY_HAND = 200


@dataclass(frozen=True)
class Journal:
    """What a player can do with it."""

    table: Table

    def add(self, kind: MemoKind, text: str, *, pinned: bool = False) -> None:
        if kind not in get_args(MemoKind) or kind == "summary":
            raise Refused("A note is about a person, a place, a promise, a thread or a fact.")
        with self.table.changing():
            if sum(bool(entry.memo and entry.memo.by_person) for entry in notes(self.table)) >= MOST_NOTES_BY_HAND:
                raise Refused(f"The journal holds {MOST_NOTES_BY_HAND} of the players' notes. Delete one first.")
            (entry,) = _new_entries(self.table, [(Memo(kind=kind, pinned=pinned, by_person=True), NOTE.parse(text))])
            self._keep(entry)

    def correct(self, note_id: int, text: str) -> None:
        with self.table.changing():
            entry, memo = self._note(note_id)
            corrected = _rewritten(entry, memo.model_copy(update={"by_person": True}), NOTE.parse(text))
            self._keep(corrected, *unrecalled(self.table.log, {note_id}))

    def pin(self, note_id: int, *, pinned: bool = True) -> None:
        """A pinned note is in every prompt."""
        with self.table.changing():
            entry, memo = self._note(note_id)
            self._keep(_rewritten(entry, memo.model_copy(update={"pinned": pinned}), entry.event.text))

    def delete(self, note_id: int) -> None:
        with self.table.changing():
            entry, _ = self._note(note_id)
            changed = {each.id: each for each in (_erased(entry), *unrecalled(self.table.log, {note_id}))}
            changed |= trust.without_prompts((changed.get(each.id, each) for each in self.table.log), since=note_id)
            self.table.commit(logged=list(changed.values()))

    def _note(self, note_id: int) -> tuple[Entry, Memo]:
        for entry in notes(self.table):
            if entry.id == note_id and entry.memo:
                return entry, entry.memo
        raise Refused("That note is no longer in the journal.")

    def _keep(self, note: Entry, *others: Entry) -> None:
        story = self.table.story()
        story.require_room(replace(story, log=story.log.having([note])))
        self.table.commit(logged=[note, *others])


def notes(table: Table) -> list[Entry]:
    return [entry for entry in table.log if entry.memo and entry.event.text]


def chronicle(table: Table, written: Sequence[tuple[Memo, str]]) -> None:
    """Enter the chronicler's notes. What players have written, corrected or pinned under a name is left to stand."""
    theirs = {e.memo.name.casefold() for e in notes(table) if e.memo and e.memo.is_the_players} - {""}
    known = {entry.event.text for entry in notes(table)}
    summary, *rest = written
    news = [(memo, text) for memo, text in rest if memo.name.casefold() not in theirs and text not in known]
    table.commit(logged=_new_entries(table, [summary, *news]))


def without(log: Sequence[Entry], gone: set[int], *, struck: bool) -> list[Entry]:
    """The entries that change when these are struck or replaced: notes drawn from them, and recollections of either.

    Only a strike takes a note that a player has pinned or corrected.
    """
    drawn = [
        entry
        for entry in log
        if entry.memo and entry.event.text and entry.memo.draws_on(gone) and (struck or not entry.memo.is_the_players)
    ]
    gone = gone | {entry.id for entry in drawn}
    return [*map(_erased, drawn), *unrecalled(log, gone), *_old_lines_without(log, gone, struck=struck)]


def unrecalled(log: Iterable[Entry], gone: set[int]) -> list[Entry]:
    def forgetting(telling: Telling) -> Telling:
        return telling.model_copy(update={"recalled": tuple(r for r in telling.recalled if r.entry not in gone)})

    changed = []
    for entry in log:
        if any(each.entry in gone for telling in entry.tellings for each in telling.recalled):
            telling = forgetting(entry.telling) if entry.telling else None
            changed.append(
                entry.model_copy(update={"telling": telling, "others": tuple(map(forgetting, entry.others))})
            )
    return changed


def _old_lines_without(log: Iterable[Entry], gone: set[int], *, struck: bool) -> Iterator[Entry]:
    for marker in log:
        if branch := marker.branch:
            shared = {each for each in gone if each <= branch.shared}
            if changed := {each.id: each for each in without(branch.entries, shared, struck=struck)}:
                entries = tuple(changed.get(each.id, each) for each in branch.entries)
                yield marker.model_copy(update={"branch": branch.model_copy(update={"entries": entries})})


def _new_entries(table: Table, written: Sequence[tuple[Memo, str]]) -> list[Entry]:
    entries = table.entries([Event(kind="note", text=text) for _, text in written], "journal")
    return [entry.model_copy(update={"memo": memo}) for entry, (memo, _) in zip(entries, written, strict=True)]


def _rewritten(entry: Entry, memo: Memo, text: str) -> Entry:
    return entry.model_copy(update={"memo": memo, "event": Event(kind="note", text=text)})


def _erased(entry: Entry) -> Entry:
    """An empty summary still marks its stretch as read."""
    assert entry.memo
    return _rewritten(entry, Memo(kind=entry.memo.kind, covers=entry.memo.covers), "")
