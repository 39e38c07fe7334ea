"""The log as one person reads it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from narrator.core import Seat
from narrator.core.events import Chip
from narrator.core.log import Channel, Entry, Source, Telling
from narrator.core.seats import Voice
from narrator.story.beats import untold
from narrator.table.state import agenda, striking
from narrator.table.state.table import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    id: int
    kind: Literal["scene", "say", "note", "fact", "chip", "narration", "answer", "ending", "struck"]
    channel: Channel = "story"
    text: str = ""
    name: str = ""
    voice: Voice | None = None
    mine: bool = False
    private_to: tuple[str, ...] = ()
    """Everyone who can see it, when not all can."""
    asked: str = ""
    chip: Chip | None = None
    state: Literal["told", "waiting", "streaming", "cut"] = "told"
    stand_in: str = ""
    """The rules' plain sentence, to be shown after `text` and marked as such."""
    untold: str = ""
    """The director's beats that the words left out."""
    problem: str = ""
    sources: tuple[Source, ...] = ()
    """The passages and memories that it drew on."""
    telling: int = 1
    tellings: int = 1
    edited_by: str = ""
    can_retell: bool = False
    can_strike: bool = False
    branch: bool = False
    """It marks a branch, and holds the old line."""


def settled(table: Table, person_id: str, seat: Seat | None) -> Sequence[Entry]:
    return table.log.where(_has_a_message, person_id, seat)


def coming(table: Table, person_id: str, seat: Seat | None) -> list[Entry]:
    return [entry for entry in table.owed if entry.is_for(person_id, seat) and _is_coming(table, entry)]


def old_line(table: Table, marker: int, person_id: str, seat: Seat | None) -> list[Message]:
    """What this person could see of the line that a branch's mark holds."""
    branch = table.entry(marker).branch
    shown = (entry for entry in (branch.entries if branch else ()) if _has_a_message(entry, person_id, seat))
    return [replace(message(table, entry, seat), can_retell=False, branch=False) for entry in shown]


def _has_a_message(entry: Entry, person_id: str, seat: Seat | None) -> bool:
    """Cues that were told together show as one: the last."""
    if entry.owed or entry.memo or not entry.is_for(person_id, seat):
        return False
    return not entry.event.cue or bool(entry.telling and entry.telling.shown)


def _is_coming(table: Table, owed: Entry) -> bool:
    if owed.is_a_question or owed.id in table.pending.streaming:
        return True
    return owed in agenda.cues_for(table, owed.event.seat)[-1:]


def message(table: Table, entry: Entry, seat: Seat | None) -> Message:
    event, telling = entry.event, entry.telling
    if entry.struck:
        return Message(id=entry.id, kind="struck")
    names = {c.seat: table.name_of(c.seat) or c.name for c in table.party.chairs} | {
        p.id: p.name for p in table.party.people
    }
    private_to = tuple(names[each] for each in event.audience or () if each in names)
    voice = table.rules.voice(event.seat) if event.seat else None
    name = "The narrator" if voice == "host" else entry.name  # At a table, "the host" is a person.
    mine = seat is not None and event.seat == seat
    if not event.cue and not entry.is_a_question:
        assert event.kind not in ("cue", "hush")
        return Message(
            id=entry.id,
            kind=event.kind,
            channel=entry.channel,
            text=event.text,
            name=name,
            voice=voice,
            mine=mine,
            private_to=private_to,
            asked=event.asked,
            chip=event.chip,
            branch=entry.branch is not None,
            can_strike=event.kind == "say"
            or (entry in table.log[entry.id - 1 : entry.id] and striking.is_a_passage(table, entry)),
        )
    streamed = table.pending.streaming.get(entry.id)
    return Message(
        id=entry.id,
        kind="narration" if event.cue else "answer",
        channel=entry.channel,
        text=telling.text if telling else streamed or "",
        name=name,
        voice=voice,
        mine=mine,
        private_to=private_to,
        asked="" if event.cue else event.text,
        state=("cut" if telling.cut else "told") if telling else "waiting" if streamed is None else "streaming",
        stand_in=telling.stand_in if telling else "",
        untold=" ".join(untold(entry, *agenda.told_with(table, entry))) if entry.beats is not None else "",
        problem=telling.problem if telling else "",
        sources=tuple(_drawn_on(table, telling)) if telling else (),
        telling=entry.place + 1,
        tellings=len(entry.others) + 1,
        edited_by=telling.edited_by if telling else "",
        can_strike=entry.channel != "rules" and bool(streamed or (telling and telling.shown)),
        can_retell=bool(telling and event.cue and event.seat and table.party.is_ai(event.seat)),
    )


def _drawn_on(table: Table, telling: Telling) -> Iterator[Source]:
    yield from telling.sources
    for memory in telling.recalled:
        old = table.entry(memory.entry) if memory.entry and memory.entry <= len(table.log) else None
        heading = "Setting notes" if not memory.entry else "The journal" if old and old.memo else "Earlier in the story"
        yield Source(heading=heading, text=memory.text)
