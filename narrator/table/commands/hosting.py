"""Beginning, running and ending a game."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from narrator.core import Event, Line, Match, Refused, Seat, Text
from narrator.core.adventure import SetUp
from narrator.core.autoplay import bringing_an_errand, quick_start, set_up
from narrator.core.fields import AskedFor
from narrator.store import Move
from narrator.story import forms
from narrator.table.commands.command import Command, Reply, Sender
from narrator.table.state import kits, moves, posting, seating
from narrator.table.state.party import Party, unguessable
from narrator.table.state.table import Table
from narrator.table.voicing import names_a_limit

FASTEST_CLOCK = 600
HIGHEST_CAP = 10**12
MOST_OPENINGS = 40
TITLE = Line("The name", (), most=60, optional=True)
LAST_WORDS = Text("The epilogue", (), most=1000, optional=True)

Opening = list[tuple[Move, Match]]


class Begin(Command, may="host"):
    """Empty chairs go to the AI."""

    quick: bool = False
    """Make every seat's set-up moves."""

    def run(self, by: Sender) -> None:
        begin(by.table, quick=self.quick)
        for chair in by.table.party.chairs:
            kits.equip(by.table, chair)


class EndGame(Command, may="host"):
    """Before the rules do. The narrator tells an epilogue, after any last words."""

    words: str = ""

    def run(self, by: Sender) -> None:
        table = by.table
        match = table.match.close(by.prompter.templates.render("cues/epilogue"), now=table.now)
        if words := LAST_WORDS.parse(self.words):
            posting.post(table, [Event(kind="say", text=words, seat=by.seat)], name=by.person.name)
        Pause(paused=False).run(by)
        moves.advance(table, [(Move(step=match.step, by="person", name="close", label="End the game"), match)])


class NameSave(Command, may="host"):
    title: str

    def run(self, by: Sender) -> None:
        with by.table.rearranging() as party:
            party.title = TITLE.parse(self.title)


class Invite(Command, may="host"):
    """Gives the invitation, which is made if there is none."""

    def run(self, by: Sender) -> Reply:
        with by.table.rearranging() as party:
            party.invitation = party.invitation or unguessable()
        return Reply(text=f"{by.table.id}.{party.invitation}")


class RevokeInvitation(Command, may="host"):
    """Those who came by it stay."""

    def run(self, by: Sender) -> None:
        with by.table.rearranging() as party:
            party.invitation = None


class NewLink(Command, may="host"):
    """Gives a new token for someone, whose old one stops working. The table is told, since it opens their secrets."""

    person: str

    def run(self, by: Sender) -> Reply:
        party = by.table.party.model_copy(deep=True)
        if (person := party.person(self.person)).host:
            raise Refused("Your own way back in is the library's list of saved games.")
        person.secret = unguessable()
        posting.notice(by.table, f"The host made a new link for {person.name}.", party)
        return Reply(text=f"{by.table.id}.{person.secret}")


class Pause(Command, may="host"):
    paused: bool = True

    def run(self, by: Sender) -> None:
        with by.table.rearranging() as party:
            party.paused = self.paused
            party.clock.set(by.table.wall(), running=not self.paused and by.table.begun is not None)


class SetOption(Command, may="host"):
    option: Literal["once_a_round", "real_dice", "disputes"]
    on: bool = True

    def run(self, by: Sender) -> None:
        with by.table.rearranging() as party:
            setattr(party, self.option, self.on)


class CapTokens(Command, may="host"):
    """No call starts once the table has used so many."""

    cap: Annotated[int, Field(le=HIGHEST_CAP)] | Literal[""] = ""

    def run(self, by: Sender) -> None:
        if self.cap != "" and self.cap < 1:
            raise Refused("A cap is at least 1 token. Leave it empty for none.")
        with by.table.rearranging() as party:
            party.token_cap = self.cap or None


class SetClockSpeed(Command, may="host"):
    speed: float

    def run(self, by: Sender) -> None:
        if not 1 <= self.speed <= FASTEST_CLOCK:
            raise Refused(f"The clock runs from 1 to {FASTEST_CLOCK} times as fast as real time.")
        with by.table.rearranging() as party:
            party.clock.set(by.table.wall(), running=party.clock.since is not None, speed=self.speed)


class SkipWait(Command, may="host"):
    """Wind the clock on to the next deadline."""

    def run(self, by: Sender) -> None:
        table = by.table
        table.require_running()
        if (deadline := table.match.deadline) is None:
            raise Refused("Nothing is waiting on the clock.")
        with table.rearranging() as party:
            party.clock.set(table.wall(), running=True)
            party.clock.reading = max(party.clock.reading, deadline)
        moves.catch_up(table)


def begin(table: Table, *, quick: bool, fixed: Sequence[object] = (), first: Sequence[SetUp] = ()) -> None:
    """`fixed` decides the first draws, and `first` the first moves. An opening that touches a limit is dealt again."""
    if table.begun:
        raise Refused("The game has begun. The host can still seat a latecomer.")
    party, tried = table.party.model_copy(deep=True), []
    seating.fill_with_ai(party, table.rules)
    party.clock.set(table.wall(), running=not party.paused)
    for deal in range(MOST_OPENINGS):
        opening = _opening(table, party, party.seed + deal, quick, fixed, first)
        tried.append((_crossings(party, opening), opening))
        if not tried[-1][0]:
            break
    moves.advance(table, min(tried, key=lambda each: each[0])[1], party)


def _opening(
    table: Table, party: Party, seed: int, quick: bool, fixed: Sequence[object], first: Sequence[SetUp]
) -> Opening:
    match = Match.begin(table.rules, {chair.seat: chair.name for chair in party.chairs}, seed, fixed)
    played = [(Move(step=match.step, by="table", name="begin"), match)]
    written = partial(_written, party)
    steps = [*set_up(match, [*bringing_an_errand(match, written), *(() if quick else first)], written)]
    steps += quick_start(steps[-1].after if steps else match, Random(seed), written) if quick else ()
    for step in steps:
        assert step.offer is not None
        chosen = {"seat": step.seat, "name": step.offer.move, "label": step.offer.label, "values": step.values}
        played.append((Move.model_validate({"step": step.after.step, "by": "quick start", **chosen}), step.after))
    return played


def _written(party: Party, seat: Seat, what: AskedFor) -> list[str]:
    return forms.answers(what, party.world.premise, party.characters.get(seat, ""))


def _crossings(party: Party, opening: Opening) -> int:
    if not party.limits:
        return 0
    head = opening[-1][1]
    texts = [f"{event.text} {event.cue.facts if event.cue else ''}" for _, match in opening for event in match.events]
    texts += [str(widget) for seat in head.game.names for widget in head.view(seat)]
    return sum(names_a_limit(party, text) for text in texts)
