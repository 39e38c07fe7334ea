"""Keeping a table's stage: what has yet to be read for it, and entering what was found."""

from collections.abc import Iterable, Mapping, Sequence

from narrator.core import EVERYONE, NOBODY, Adventure, Audience, Event
from narrator.core.log import Entry
from narrator.core.seats import hears
from narrator.story import consequences
from narrator.story.premise import Premise
from narrator.story.stage import Note, Stage
from narrator.table.state import crashes, journal, posting
from narrator.table.state.table import Table

READ, SKIMMED, STOCKED = "read", "skimmed", "stocked"
"""Among the props, these keep the digest of the premise that was read with a model, read without, and given props."""


def adventure_of(table: Table) -> Adventure | None:
    with crashes.survived(table):
        return table.begun.game.adventure() if table.begun else None
    return None


def premise_of(table: Table) -> Premise | None:
    if (adventure := adventure_of(table)) is None:
        return None
    game, world = table.match.game, table.party.world
    return Premise(
        text=" ".join(dict.fromkeys(filter(None, (world.premise, adventure.premise)))),
        characters={seat: text for seat, text in table.party.characters.items() if seat in game.players},
        setting=world.setting,
        names={seat: game.names[seat] for seat in game.players},
        adventure=adventure,
    )


def has_been(table: Table, premise: Premise, *marks: str) -> bool:
    props = Stage.props_in(table.log)
    return any(premise.digest in props.get(mark, ()) for mark in marks)


def unread(table: Table) -> Entry | None:
    return next(iter(table.log.where(_is_unread)), None)


def as_told(table: Table, listeners: Audience) -> Stage:
    """With whatever was improvised in the latest passage, though the stagehand has yet to get to it."""
    stage, latest = Stage.of(table.log, listeners), next(reversed(table.log.where(_is_a_cue)), None)
    if latest and latest.unread and latest.telling and hears(listeners, latest.event.audience):
        return stage.after(consequences.reworded(stage, latest.telling.improvised))
    return stage


def set_stage(table: Table, premise: Premise, notes: Sequence[Note], mark: str) -> None:
    """In the place of what was drawn from an earlier premise. A player's corrections stand."""
    forget(table, [entry for entry in from_the_world(table) if entry.memo and not entry.memo.is_the_players])
    theirs = Stage().after(note for note in Stage.of(table.log, EVERYONE).notes.values() if note.memo.by_person)
    settled = {note.memo.kind for note in theirs.all("goal", "threat")}
    new = [note for note in notes if note.memo.kind not in settled and not theirs.find(note.memo.kind, note.name)]
    table.commit(logged=entries(table, new))
    stock(table, {mark: [premise.digest]})


def forget(table: Table, notes: Sequence[Entry]) -> None:
    if notes:
        table.commit(logged=[*map(journal.erased, notes), *journal.unrecalled(table.log, {each.id for each in notes})])


def stock(table: Table, props: Mapping[str, Sequence[str]]) -> None:
    notes = [Note.of("prop", sort, text, source="world") for sort, texts in props.items() for text in texts]
    table.commit(logged=entries(table, notes, audience=NOBODY))


def take_in(table: Table, passage: Entry, notes: Sequence[Note], since: int) -> None:
    found = entries(table, notes, covers=(since, passage.id), audience=passage.event.audience)
    table.commit(logged=[passage.model_copy(update={"unread": False}), *found])


def from_the_world(table: Table) -> list[Entry]:
    return [entry for entry in journal.notes(table) if entry.memo and entry.memo.source == "world"]


def entries(
    table: Table, notes: Iterable[Note], *, covers: tuple[int, int] | None = None, audience: Audience = EVERYONE
) -> list[Entry]:
    """Ready to be committed."""
    notes = [note.having(covers=covers) for note in notes]
    made = posting.entries(table, [Event(kind="note", text=note.text, audience=audience) for note in notes], "journal")
    return [entry.model_copy(update={"memo": note.memo}) for entry, note in zip(made, notes, strict=True)]


def _is_unread(entry: Entry) -> bool:
    return entry.unread


def _is_a_cue(entry: Entry) -> bool:
    return entry.event.cue is not None
