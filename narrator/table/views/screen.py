"""All that one person may be shown. The page is drawn from this and nothing else, so a secret is simply absent."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from narrator.core import Countdown, Offer, Seat, Widget
from narrator.core.log import Entry, MemoKind, Standing
from narrator.core.world import World
from narrator.library.pages import RulesPage
from narrator.shelf.pack import Label
from narrator.story import answers
from narrator.story.stage import KINDS, Note
from narrator.table.state import (
    agenda,
    crashes,
    directing,
    kits,
    odds,
    rewinding,
    spending,
    staging,
    striking,
    typed_lines,
)
from narrator.table.state.party import Chair, Limit, Person
from narrator.table.state.pending import TypedLine
from narrator.table.state.table import Table
from narrator.table.views import decisions, messages
from narrator.table.views.messages import Message
from narrator.table.views.recap import recap
from narrator.table.views.waiting import Waiting, waiting


@dataclass(frozen=True, slots=True, kw_only=True)
class JournalNote:
    id: int
    kind: MemoKind
    text: str
    pinned: bool
    by_person: bool
    standing: Standing | None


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
    suggestions: Sequence[str] = ()
    """From the director."""


@dataclass(frozen=True, slots=True)
class Crash:
    place: str
    cause: str
    """For the host alone, since it may quote anything in the game."""
    may_spoil: bool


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
    latest_passage: int | None
    """What the X-card would strike."""
    lines: Sequence[TypedLine]
    """This seat's lines that wait to be played, or whose reading can still be corrected."""
    hushed: bool
    title: str
    recap: Sequence[str]
    """After a break, until somebody plays on."""
    journal: Sequence[JournalNote]
    directed: bool
    """An adventure is under way, whose pace the players can set."""
    can_play_on: bool
    world: World
    brought: Sequence[Label]
    can_continue: bool
    can_consult: bool
    """The oracle stands beside this game, and this seat may ask it."""
    widgets: Sequence[Widget]
    offers: Sequence[Offer]
    prompting: Prompting | None
    waiting_for: Sequence[str]
    waiting: Waiting | None
    resting: bool
    """The AI seats wait for `CarryOn`."""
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
    crashes: Sequence[Crash]
    place_in_queue: int
    """Among the tables that wait for the model, or 0."""
    invitation: str | None
    """For the host alone."""
    sequel: str | None
    """This person's token for the next game, once the host has moved on to one."""
    odds: Mapping[str, Fraction]
    """By offer, the chance that it goes well."""
    roll: decisions.Roll | None
    real_dice: bool
    disputes: bool
    can_undo: bool
    vote: decisions.Vote | None
    undos: int
    """When this changes, a message's id may have passed to another."""
    tokens: int
    token_cap: int | None
    capped: str
    """Why the model is silent, once the cap is reached."""


def screen(table: Table, person: Person, seat: Seat | None, most: int, place_in_queue: int = 0) -> Screen:
    party, match = table.party, table.begun
    settled, coming = messages.settled(table, person.id, seat), messages.coming(table, person.id, seat)
    latest = sorted([*settled[-most:], *coming], key=lambda entry: entry.id)[-most:]
    speakers = {entry.event.seat for entry in table.owed if entry.event.cue and entry.event.audience is None}
    due = {*(match.due if match else ()), *(s for s in speakers if s and not party.is_ai(s))}
    if held := table.held:
        due = {held.roller}
    cued = agenda.cues_for(table, seat) if seat and not party.is_ai(seat) else []
    playable, offers = table.is_played_by_a_person(seat), table.offers_to(seat)
    passage = striking.latest_passage(table, latest)
    sections = table.page.sections_for(table.rules.role(seat).key if seat and match else None)
    widgets: list[Widget] = []
    with crashes.survived(table):
        widgets = match.view(seat) if match else []
    is_an_adventure = staging.adventure_of(table) is not None
    stage = staging.as_told(table, (seat,) if seat else None)
    if match:
        widgets = [*answers.sheet(stage, match.game.named(match.game.players)), *widgets]
    facts = " ".join(entry.event.cue.facts for entry in cued if entry.event.cue)
    counting = any(isinstance(widget, Countdown) for widget in widgets)  # Another seat's deadline may be secret.
    return Screen(
        page=table.page.model_copy(update={"sections": sections}),
        stage="gathering" if match is None else "over" if match.over else "playing",
        me=_person_view(table, person),
        seat=seat,
        seats=[_seat_view(table, chair, person, chair.seat in due) for chair in party.chairs],
        people=[_person_view(table, each) for each in party.people],
        story=[messages.message(table, entry, seat) for entry in latest],
        earlier=len(settled) + len(coming) - len(latest),
        latest_passage=passage.id if passage else None,
        lines=typed_lines.of_seat(table, seat),
        hushed=table.hushed_for > 0,
        title=party.title,
        recap=recap(table, settled),
        journal=[
            _journal_note(note) for note in (*stage.notes.values(), *table.log.gather(_record)) if not note.is_gone
        ],
        directed=is_an_adventure and not table.match.over,
        can_play_on=is_an_adventure and table.match.over and not party.sequel and not table.owed,
        world=party.world,
        brought=kits.kit_of(table).labels,
        can_continue=playable and agenda.can_continue(table),
        can_consult=playable and not agenda.why_no_oracle(table) and not table.page.tool,
        widgets=widgets,
        offers=offers,
        prompting=Prompting(cued[-1].id, facts, directing.suggestions(table, cued)) if cued else None,
        waiting_for=list(_waiting_for(table, due)),
        waiting=waiting(table, person.id, seat),
        resting=match is not None and agenda.resting(table) and agenda.next_ai_seat(table) is not None,
        winners=[match.game.names[winner] for winner in match.game.winners] if match else (),
        limits=party.limits,
        paused=party.paused,
        once_a_round=party.once_a_round,
        clock_speed=party.clock.rate if table.rules.timed else None,
        on_the_clock=match is not None and match.deadline is not None and (counting or not match.due),
        now=table.now,
        trouble=table.unsaved.trouble,
        crashes=[
            Crash(place, crash.cause if person.host else "", table.keeps_secrets_from_its_host)
            for place, crash in table.unsaved.crashes.items()
        ],
        place_in_queue=place_in_queue,
        invitation=f"{table.id}.{party.invitation}" if person.host and party.invitation else None,
        sequel=f"{party.sequel}.{person.secret}" if party.sequel else None,
        odds=odds.of_offers(table, seat, offers) if seat else {},
        roll=decisions.roll(table, seat),
        real_dice=party.real_dice,
        disputes=party.disputes,
        can_undo=party.has_a_say(person) and rewinding.fork_before(table, party.seats_of(person)) is not None,
        vote=decisions.vote(table, person),
        undos=table.undos,
        tokens=spending.total(table),
        token_cap=party.token_cap,
        capped=spending.why_capped(table),
    )


def _record(entry: Entry) -> Iterator[Note]:
    if (memo := entry.memo) and memo.kind not in (*KINDS, "prop") and entry.event.text:
        yield Note(memo, entry.event.text, entry.id)


def _journal_note(note: Note) -> JournalNote:
    memo = note.memo
    return JournalNote(
        id=note.id, kind=memo.kind, text=note.text, pinned=memo.pinned, by_person=memo.by_person, standing=memo.standing
    )


def _name(table: Table, chair: Chair) -> str:
    """A game may give a seat another name."""
    return table.name_of(chair.seat) or chair.name


def _person_view(table: Table, person: Person) -> PersonView:
    seated = bool(table.party.chairs_of(person.id))
    return PersonView(id=person.id, name=person.name, host=person.host, here=table.is_here(person.id), seated=seated)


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
        here=chair.ai or table.is_here(chair.person),
        due=due,
        thinking=chair.seat in table.unsaved.thinking,
    )


def _waiting_for(table: Table, due: set[Seat]) -> Iterator[str]:
    """AI seats are named only when no person is due, as they hold back for people."""
    chairs = [chair for chair in table.party.chairs if chair.seat in due]
    return (_name(table, chair) for chair in [chair for chair in chairs if not chair.ai] or chairs)
