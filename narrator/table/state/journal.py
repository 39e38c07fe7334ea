"""The notes of the stage and the journal. They are kept in the log, beside the story that they draw on."""

from collections.abc import Callable, Container, Iterable, Sequence

from narrator.core import Event
from narrator.core.log import Branch, Entry, Memo, Telling
from narrator.table.state import posting
from narrator.table.state.table import Table


def notes(table: Table) -> list[Entry]:
    return [entry for entry in table.log if entry.memo and entry.event.text]


def chronicle(table: Table, written: Sequence[tuple[Memo, str]]) -> None:
    """Enter the chronicler's notes. What players have written, corrected or pinned under a name is left to stand."""
    theirs = {e.memo.name.casefold() for e in notes(table) if e.memo and e.memo.is_the_players} - {""}
    known = {entry.event.text for entry in notes(table)}
    summary, *rest = written
    news = [(memo, text) for memo, text in rest if memo.name.casefold() not in theirs and text not in known]
    table.commit(logged=new_entries(table, [summary, *news]))


def without(log: Sequence[Entry], gone: set[int], *, struck: bool) -> list[Entry]:
    """The entries that change when these are struck or replaced: notes drawn from them, and recollections of either.

    Only a strike takes a note that a player has pinned or corrected, or what the director decided.
    """

    def in_old_line(line: Branch, gone: set[int]) -> tuple[Branch, set[int]]:
        changed, gone = _in_one_line(line.entries, {each for each in gone if each <= line.shared}, struck=struck)
        return line.having(changed), gone

    changed, gone = _in_one_line(log, gone, struck=struck)
    for marker in log:
        if marker.branch and (branch := marker.branch.changed(in_old_line, gone)) != marker.branch:
            changed.append(marker.model_copy(update={"branch": branch}))
    return changed


def orphans(before: Sequence[Entry], log: Sequence[Entry], still_stands: Callable[[str], bool]) -> list[Entry]:
    """After a strike: the notes and beats that were made from a note which it erased, and from those in turn."""
    firsts = {entry.memo.name: entry.id for entry in reversed(before) if entry.memo and entry.memo.name}
    lost = {name for name, at in firsts.items() if not log[at - 1].event.text and not still_stands(name)}
    for entry in log:
        if (memo := entry.memo) and not lost.isdisjoint(memo.mentions) and firsts.get(memo.name) == entry.id:
            lost.add(memo.name)

    def cleared(entry: Entry) -> Entry:
        if (memo := entry.memo) and entry.event.text and not lost.isdisjoint((memo.name, *memo.mentions)):
            return erased(entry)
        beats = entry.beats and tuple(beat for beat in entry.beats if lost.isdisjoint(beat.mentions))
        return entry.model_copy(update={"beats": beats}).with_old_line(cleared)

    changed = {old.id: new for old in (log if lost else ()) if (new := cleared(old)) != old}
    gone = {entry.id for entry in changed.values() if entry.memo}
    return [*changed.values(), *unrecalled((changed.get(entry.id, entry) for entry in log), gone)]


def unrecalled(log: Iterable[Entry], gone: Container[int | None]) -> list[Entry]:
    def forgetting(telling: Telling) -> Telling:
        return telling.model_copy(update={"recalled": tuple(r for r in telling.recalled if r.entry not in gone)})

    recalling = (e for e in log if any(each.entry in gone for telling in e.tellings for each in telling.recalled))
    return [entry.with_tellings(forgetting) for entry in recalling]


def _in_one_line(log: Sequence[Entry], gone: set[int], *, struck: bool) -> tuple[list[Entry], set[int]]:
    """The entries that change, and all that is gone once the notes are."""
    drawn = [
        entry
        for entry in log
        if entry.memo
        and entry.event.text
        and entry.memo.draws_on(gone)
        and (struck or not (entry.memo.is_the_players or entry.memo.source))
    ]
    gone = gone | {entry.id for entry in drawn}
    return [*map(erased, drawn), *unrecalled(log, gone)], gone


def new_entries(table: Table, written: Sequence[tuple[Memo, str]]) -> list[Entry]:
    entries = posting.entries(table, [Event(kind="note", text=text) for _, text in written], "journal")
    return [entry.model_copy(update={"memo": memo}) for entry, (memo, _) in zip(entries, written, strict=True)]


def rewritten(entry: Entry, memo: Memo, text: str) -> Entry:
    return entry.model_copy(
        update={"memo": memo, "event": Event(kind="note", text=text, audience=entry.event.audience)}
    )


def erased(entry: Entry) -> Entry:
    """An empty summary still marks its stretch as read."""
    assert entry.memo
    return rewritten(entry, Memo(kind=entry.memo.kind, covers=entry.memo.covers), "")
