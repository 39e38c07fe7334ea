"""All that one person may be shown. The page is drawn from this and nothing else, so a secret is simply absent."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from narrator.core import Countdown, Offer, Seat, Widget
from narrator.core.events import Chip
from narrator.core.log import Channel, Entry, MemoKind, Source, Telling
from narrator.core.seats import Voice
from narrator.library.pages import RulesPage
from narrator.table import agenda, odds, rewinding, rolling, spending, undo
from narrator.table.oracle import can_consult
from narrator.table.party import Chair, Limit, Person
from narrator.table.recap import recap
from narrator.table.table import Table
from narrator.voices.world import World

PRESENT_SECONDS = 12
"""A page that is open calls `Guest.touch` more often than this."""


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
    problem: str = ""
    sources: tuple[Source, ...] = ()
    """The passages and memories that it drew on."""
    telling: int = 1
    tellings: int = 1
    edited_by: str = ""
    can_retell: bool = False
    branch: bool = False
    """It marks a branch, and holds the old line."""


@dataclass(frozen=True, slots=True, kw_only=True)
class JournalNote:
    id: int
    kind: MemoKind
    text: str
    pinned: bool
    by_person: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView:
    seat: Seat
    role: str
    narrates: bool
    name: str
    person: str | None
    ai: bool
    lent: bool
    temperament: str
    description: str
    mine: bool
    here: bool
    due: bool
    thinking: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonView:
    id: str
    name: str
    host: bool
    here: bool
    seated: bool


@dataclass(frozen=True, slots=True)
class Prompting:
    """What a person in a speaking seat is asked to tell."""

    id: int
    facts: str


@dataclass(frozen=True, kw_only=True)
class Screen:
    page: RulesPage
    """With only the sections that this seat may read."""
    stage: Literal["gathering", "playing", "over"]
    me: PersonView
    seat: Seat | None
    """Whose view this is. `None` for a watcher, and for a shared device between its seats."""
    seats: Sequence[SeatView]
    people: Sequence[PersonView]
    story: Sequence[Message]
    earlier: int
    """How many messages come before those."""
    recap: Sequence[str]
    """After a break, until somebody plays on."""
    journal: Sequence[JournalNote]
    world: World
    can_continue: bool
    can_consult: bool
    """The oracle stands beside this game, and this seat may ask it."""
    widgets: Sequence[Widget]
    offers: Sequence[Offer]
    prompting: Prompting | None
    waiting_for: Sequence[str]
    resting: bool
    """The AI seats wait for `Guest.carry_on`."""
    winners: Sequence[str]
    limits: Sequence[Limit]
    paused: bool
    once_a_round: bool
    clock_speed: float | None
    """`None` in a game that has no use for the clock."""
    on_the_clock: bool
    """A timed game has a deadline ahead, which the host may skip to."""
    now: float
    trouble: str
    place_in_queue: int
    """Among the tables that wait for the model, or 0."""
    invitation: str | None
    """For the host alone."""
    sequel: str | None
    """This person's token for the next game, once the host has moved on to one."""
    odds: Mapping[str, Fraction]
    """By offer, the chance that it goes well."""
    roll: rolling.Roll | None
    real_dice: bool
    disputes: bool
    can_undo: bool
    vote: undo.Vote | None
    undos: int
    """When this changes, a message's id may have passed to another."""
    tokens: int
    token_cap: int | None
    capped: str
    """Why the model is silent, once the cap is reached."""


def screen(table: Table, person: Person, seat: Seat | None, most: int, place_in_queue: int = 0) -> Screen:
    party, match = table.party, table.begun
    settled = table.log.where(_has_a_message, person.id, seat)
    coming = [entry for entry in table.owed if sees(entry, person.id, seat) and _is_coming(table, entry)]
    latest = sorted([*settled[-most:], *coming], key=lambda entry: entry.id)[-most:]
    speakers = {entry.event.seat for entry in table.owed if entry.event.cue and entry.event.audience is None}
    due = {*(match.due if match else ()), *(s for s in speakers if s and not party.is_ai(s))}
    if held := table.held:
        due = {held.roller}
    cued = agenda.cues_for(table, seat) if seat and not party.is_ai(seat) else []
    playable = match is not None and seat is not None and not party.is_ai(seat) and not party.paused
    sections = table.page.sections_for(table.rules.role(seat).key if seat and match else None)
    widgets = match.view(seat) if match else []
    counting = any(isinstance(widget, Countdown) for widget in widgets)  # Another seat's deadline may be secret.
    return Screen(
        page=table.page.model_copy(update={"sections": sections}),
        stage="gathering" if match is None else "over" if match.over else "playing",
        me=_person_view(table, person),
        seat=seat,
        seats=[_seat_view(table, chair, person, chair.seat in due) for chair in party.chairs],
        people=[_person_view(table, each) for each in party.people],
        story=[_message(table, entry, seat) for entry in latest],
        earlier=len(settled) + len(coming) - len(latest),
        recap=recap(table, settled),
        journal=table.log.gather(_note),
        world=party.world,
        can_continue=playable and agenda.can_continue(table),
        can_consult=playable and can_consult(table),
        widgets=widgets,
        offers=match.offers(seat) if match and playable else (),
        prompting=Prompting(cued[-1].id, " ".join(e.event.cue.facts for e in cued if e.event.cue)) if cued else None,
        waiting_for=list(_waiting_for(table, due)),
        resting=match is not None and agenda.resting(table) and agenda.next_ai_seat(table) is not None,
        winners=[match.game.names[winner] for winner in match.game.winners] if match else (),
        limits=party.limits,
        paused=party.paused,
        once_a_round=party.once_a_round,
        clock_speed=party.clock.rate if table.rules.timed else None,
        on_the_clock=match is not None and match.deadline is not None and (counting or not match.due),
        now=table.now,
        trouble=table.passing.trouble,
        place_in_queue=place_in_queue,
        invitation=f"{table.id}.{party.invitation}" if person.host and party.invitation else None,
        sequel=f"{party.sequel}.{person.secret}" if party.sequel else None,
        odds=odds.of_offers(table, seat, match.offers(seat)) if match and seat and playable else {},
        roll=rolling.waiting(table, seat),
        real_dice=party.real_dice,
        disputes=party.disputes,
        can_undo=(person.host or bool(party.chairs_of(person.id))) and rewinding.fork_before(table) is not None,
        vote=undo.vote(table, person),
        undos=table.undos,
        tokens=spending.total(table),
        token_cap=party.token_cap,
        capped=spending.why_capped(table),
    )


def old_line(table: Table, marker: Entry, person: Person, seat: Seat | None) -> list[Message]:
    entries = marker.branch.entries if marker.branch else ()
    shown = (entry for entry in entries if _has_a_message(entry, person.id, seat))
    return [replace(_message(table, entry, seat), can_retell=False, branch=False) for entry in shown]


def see(table: Table, person_id: str) -> None:
    """Note that someone is here."""
    arrived = not _here(table, person_id)
    table.passing.seen_at[person_id] = time.monotonic()
    if arrived:
        table.changed()


def sees(entry: Entry, person_id: str, seat: Seat | None) -> bool:
    audience = entry.event.audience
    return audience is None or seat in audience or person_id in audience


def _has_a_message(entry: Entry, person_id: str, seat: Seat | None) -> bool:
    """Cues that were told together show as one: the last."""
    if entry.owed or entry.memo or not sees(entry, person_id, seat):
        return False
    return not entry.event.cue or bool(entry.telling and entry.telling.shown)


def _is_coming(table: Table, owed: Entry) -> bool:
    if owed.is_a_question or owed.id in table.pending.streaming:
        return True
    return owed in agenda.cues_for(table, owed.event.seat)[-1:]


def _message(table: Table, entry: Entry, seat: Seat | None) -> Message:
    event, telling = entry.event, entry.telling
    if entry.struck:
        return Message(id=entry.id, kind="struck")
    names = {c.seat: _name(table, c) for c in table.party.chairs} | {p.id: p.name for p in table.party.people}
    private_to = tuple(names[each] for each in event.audience or () if each in names)
    voice = table.rules.voice(event.seat) if event.seat else None
    mine = seat is not None and event.seat == seat
    if not event.cue and not entry.is_a_question:
        assert event.kind not in ("cue", "hush")
        return Message(
            id=entry.id,
            kind=event.kind,
            channel=entry.channel,
            text=event.text,
            name=entry.name,
            voice=voice,
            mine=mine,
            private_to=private_to,
            asked=event.asked,
            chip=event.chip,
            branch=entry.branch is not None,
        )
    streamed = table.pending.streaming.get(entry.id)
    return Message(
        id=entry.id,
        kind="narration" if event.cue else "answer",
        channel=entry.channel,
        text=telling.text if telling else streamed or "",
        name=entry.name,
        voice=voice,
        mine=mine,
        private_to=private_to,
        asked="" if event.cue else event.text,
        state=("cut" if telling.cut else "told") if telling else "waiting" if streamed is None else "streaming",
        stand_in=telling.stand_in if telling else "",
        problem=telling.problem if telling else "",
        sources=tuple(_drawn_on(table, telling)) if telling else (),
        telling=entry.place + 1,
        tellings=len(entry.others) + 1,
        edited_by=telling.edited_by if telling else "",
        can_retell=bool(telling and event.cue and event.seat and table.party.is_ai(event.seat)),
    )


def _drawn_on(table: Table, telling: Telling) -> Iterator[Source]:
    yield from telling.sources
    for memory in telling.recalled:
        old = table.entry(memory.entry) if memory.entry and memory.entry <= len(table.log) else None
        heading = "Setting notes" if not memory.entry else "The journal" if old and old.memo else "Earlier in the story"
        yield Source(heading=heading, text=memory.text)


def _note(entry: Entry) -> Iterator[JournalNote]:
    if (memo := entry.memo) and (text := entry.event.text):
        yield JournalNote(id=entry.id, kind=memo.kind, text=text, pinned=memo.pinned, by_person=memo.by_person)


def _name(table: Table, chair: Chair) -> str:
    """A game may give a seat another name."""
    return table.name_of(chair.seat, table.begun) or chair.name


def _here(table: Table, person_id: str | None) -> bool:
    seen = table.passing.seen_at.get(person_id or "")
    return seen is not None and time.monotonic() - seen < PRESENT_SECONDS


def _person_view(table: Table, person: Person) -> PersonView:
    seated = bool(table.party.chairs_of(person.id))
    return PersonView(id=person.id, name=person.name, host=person.host, here=_here(table, person.id), seated=seated)


def _seat_view(table: Table, chair: Chair, viewer: Person, due: bool) -> SeatView:
    role = table.rules.role(chair.seat)
    return SeatView(
        seat=chair.seat,
        role=role.title,
        narrates=role.narrates,
        name=_name(table, chair),
        person=chair.person,
        ai=chair.ai,
        lent=chair.lent,
        temperament=chair.temperament,
        description=chair.description,
        mine=chair.person == viewer.id,
        here=chair.ai or _here(table, chair.person),
        due=due,
        thinking=chair.seat in table.passing.thinking,
    )


def _waiting_for(table: Table, due: set[Seat]) -> Iterator[str]:
    """AI seats are named only when no person is due, as they hold back for people."""
    chairs = [chair for chair in table.party.chairs if chair.seat in due]
    return (_name(table, chair) for chair in [chair for chair in chairs if not chair.ai] or chairs)
