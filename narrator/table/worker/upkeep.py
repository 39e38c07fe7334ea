"""The work of keeping the stage. It is done before the next passage, and a failure of the model never stalls it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from narrator.core import EVERYONE
from narrator.core.log import Beat, Entry, Telling
from narrator.errors import NarratorError
from narrator.story import consequences, goings
from narrator.story.outset import Outset
from narrator.story.people import People
from narrator.story.phrases import sentences_of
from narrator.story.premise import Premise, Reading
from narrator.story.stage import Note, Stage
from narrator.table.state import agenda, directing, staging
from narrator.table.state.staging import READ, SKIMMED, STOCKED
from narrator.table.state.table import Table
from narrator.table.voicing import story_of
from narrator.table.worker.in_flight import Errand
from narrator.voices.interview import read_world
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story
from narrator.voices.props import make_props
from narrator.voices.stagehand import Passage, Reader, changes

LOOKS_BACK = 200
"""The entries in which a thing must have been mentioned, for a line to put it on the stage."""

Found = TypeVar("Found")


def next_job(table: Table, prompter: Prompter) -> Callable[[], None] | None:
    if (premise := staging.premise_of(table)) is None:
        return None
    is_ready = prompter.model.status.state == "ready"
    if not staging.has_been(table, premise, READ, *(() if is_ready else (SKIMMED,))):
        return partial(_set_the_stage, table, prompter, premise)
    if passage := staging.unread(table):
        return partial(_read, table, prompter, premise, passage)
    # The opening does not wait for props.
    needs_props = is_ready and not table.match.over and not staging.has_been(table, premise, STOCKED)
    has_opened = any(entry.beats is not None and not entry.owed for entry in reversed(table.log)) if needs_props else 0
    return partial(_make_props, table, prompter, premise) if has_opened else None


def _set_the_stage(table: Table, prompter: Prompter, premise: Premise) -> None:
    def enter(reading: Reading | None) -> None:
        if (now := staging.premise_of(table)) and now.digest == premise.digest:
            skimmed = reading is None and premise.whole and prompter.model.status.state != "ready"
            outset = Outset(premise, reading or Reading())
            staging.set_stage(table, premise, outset.notes(), SKIMMED if skimmed else READ)
            staging.stock(table, outset.props())

    _asking(table, prompter, lambda voice, _: read_world(voice, premise) if premise.whole else None, enter)


def _make_props(table: Table, prompter: Prompter, premise: Premise) -> None:
    def enter(props: dict[str, list[str]] | None) -> None:
        staging.stock(table, (props or {}) | {STOCKED: [premise.digest]})

    stage = Stage.of(table.log, EVERYONE)
    _asking(table, prompter, partial(make_props, premise=premise, stage=stage), enter)


def _read(table: Table, prompter: Prompter, premise: Premise, entry: Entry) -> None:
    def enter(notes: list[Note] | None) -> None:
        if entry.id <= len(table.log) and (now := table.entry(entry.id)).unread and now.telling == entry.telling:
            found = (_described(note, premise, stage) for note in notes or ())
            staging.take_in(table, now, [*consequences.reworded(stage, improvised), *found], entry.id)

    def read(prompter: Prompter, story: Story) -> list[Note] | None:
        return changes(Reader(prompter, story, passage), stage) if is_wanted else None

    with table.lock:
        if entry.id > len(table.log) or not table.entry(entry.id).unread:
            return
        passage, stage = _as_a_passage(table, entry), Stage.of(table.log, entry.event.audience, entry.id)
        improvised = entry.telling.improvised if entry.telling else {}
        is_an_aftermath = any(beat.may_speak for beat in entry.beats or ())  # Its people are in another time and place.
        is_wanted = not (table.match.over or is_an_aftermath)
    _asking(table, prompter, read, enter)


def _as_a_passage(table: Table, entry: Entry) -> Passage:
    assert entry.telling
    cued = sorted([*agenda.told_with(table, entry), entry], key=lambda each: each.id)
    first = cued[0]  # The deed, if a twist or the climax is told with it.
    seat, line = (
        directing.hero_of(table, first),
        said.event.text if (said := directing.line_behind(table, first)) else "",
    )
    failed = first.event.cue is not None and first.event.cue.outcome == "failure"
    before, after = (Stage.of(table.log, entry.event.audience, at) for at in (first.id - 1, entry.id))
    is_placed = before.place != after.place or consequences.trail(before) != consequences.trail(after)
    goes = entry.telling.by_person or (goings.is_on_the_move(line) and not failed and not is_placed)
    is_late = entry.telling.by_person or any(each.event.cue and each.event.cue.turn == "climax" for each in table.log)
    earlier = (
        each for each in table.log[max(0, entry.id - 1 - LOOKS_BACK) : entry.id - 1] if each.event.audience is None
    )
    return Passage(
        text=_undirected(entry.telling, [beat for each in cued for beat in each.beats or ()], after),
        seat=seat,
        line=line,
        heroes=(heroes := " ".join(table.party.characters.values())),
        known=" ".join([heroes, table.party.world.premise, *(each.telling.text for each in earlier if each.telling)]),
        by_person=entry.telling.by_person,
        failed=failed,
        may_move=goes,
        left_behind=[note for note in before.present if not after.notes.get(note.key, note).is_here],
        brought_on=[note for note in after.present if note.key not in before.notes],
        is_late=is_late,
    )


def _undirected(telling: Telling, beats: Sequence[Beat], stage: Stage) -> str:
    """A passage without its news from elsewhere, its secrets, or the director's words about people."""
    about_people = (
        beat.text
        for beat in beats
        if beat.kind == "revelations"
        or any(stage.called("person", name) or stage.is_sought(name) for name in beat.mentions)
    )
    news = (beat.rewords for beat in beats if beat.rewords and (beat.rewords == "threat" or beat.kind == "twists"))
    told = telling.text
    for sentence in sentences_of(" ".join([*about_people, *(telling.improvised.get(each, "") for each in news)])):
        told = told.replace(sentence, "")
    return " ".join(told.split())


def _described(note: Note, premise: Premise, stage: Stage) -> Note:
    """Someone who is new to the stage may be known to the setting notes."""
    if note.memo.kind != "person" or note.key in stage.notes or not note.name.istitle():
        return note
    return Note(note.memo, People(premise, Reading()).note(note.name).text)


def _asking(
    table: Table,
    prompter: Prompter,
    ask: Callable[[Prompter, Story], Found | None],
    enter: Callable[[Found | None], None],
) -> None:
    with table.lock:
        errand, found = Errand(table, prompter), None
        story = story_of(table)
    with errand.watched(), suppress(NarratorError):
        found = ask(errand.prompter, story) if prompter.model.status.state != "off" else None
    with table.changing():
        if not errand.is_overtaken():
            enter(found)
