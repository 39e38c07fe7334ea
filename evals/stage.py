"""A scenario's people at a real table, doing what its steps say by the same commands as the page."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, TypeVar

from pydantic import ValidationError

from narrator.core import Refused, Seat
from narrator.core.chance import Seeded
from narrator.core.fields import tidy
from narrator.core.seats import HOST
from narrator.errors import NarratorError
from narrator.evals.scenario import Moment, Script, Sitter, Step
from narrator.library.blame import Crashed
from narrator.library.files import Keys, did_you_mean
from narrator.table import Client, Lobby, Screen
from narrator.table.commands import hosting, play, safety, seats, world
from narrator.table.commands.command import Reply
from narrator.table.commands.lines import IN_THE_STORY, SendLine
from narrator.table.state import agenda, moves
from narrator.table.views.screen import screen
from narrator.voices.referee.reading import Reading

WATCHER = "watcher"
T = TypeVar("T")


@dataclass
class Wall:
    """A clock that moves only when a step says so."""

    now: float = 0

    def __call__(self) -> float:
        return self.now


@dataclass(frozen=True)
class Heard:
    """The table's reply to a typed line and, if it asked, to the scenario's answer."""

    first: Reply
    last: Reply


class _Loaded(Seeded):
    always: str | None = None

    def pick(self, options: Sequence[T], name: str = "pick") -> T:
        if not self.fixed and self.always and self.always.casefold() in (str(each).casefold() for each in options):
            self.fixed.append(self.always)
        return super().pick(options, name)


class Stage:
    def __init__(self, lobby: Lobby, wall: Wall, script: Script) -> None:
        self._lobby, self._wall, self._script, self._scenario = lobby, wall, script, script.scenario
        wall.now = 0
        sitters, players = self._casting()
        # The host only watches, so that any seat, or every one, can be the AI's.
        self._host = lobby.open(self._scenario.game, name="(watcher)", players=players, seed=self._scenario.seed)
        self._host.send(seats.Stand(seat=self._host.seat or ""))
        self.table, self._invitation = self._host.table, self._host.send(hosting.Invite()).text
        self._people: dict[Seat, Client] = {}
        for seat, sitter in sitters.items():
            with self.blaming("seats", seat):
                if sitter.ai:
                    self._host.send(seats.SeatAi(seat=seat, name=sitter.name, temperament=sitter.temperament))
                else:
                    self._people[seat] = lobby.join(self._invitation, sitter.name)
                    self._people[seat].send(seats.Sit(seat=seat))

    def begin(self) -> None:
        opening, own = self._scenario.opening, self._scenario.world
        characters = {self.seat_called(who, ("world", "characters", who)): text for who, text in own.characters.items()}
        with self.blaming("world"):
            self._host.send(world.DescribeWorld.model_validate(own.model_dump() | {"characters": characters}))
        with self.blaming("opening", "rolls"), self.table.changing():
            hosting.begin(self.table, quick=self._scenario.quick_start, fixed=opening.rolls)
        if self._scenario.state:
            self._arrange(self._scenario.state)
        self._load_dice(self.table.match.chance.fixed, opening)

    def perform(self, step: Step, keys: Keys) -> Heard | None:
        """Raises `Refused` as the page would show it."""
        if step.at is not None:
            self._wall.now = max(self._wall.now, step.at)
        self._load_dice(step.rolls, step)
        if step.wait is not None:
            self._wait(step, keys)
        elif step.play_on:
            self._play_on(step.play_on)
        elif step.admit is not None:
            client = self._lobby.join(self._invitation, step.admit)
            self._host.send(seats.SeatLatecomer(person=client.person.id))
            self._people[client.seat or ""] = client
        elif step.action:
            return self._act(self.actor(step, keys), step, keys)
        return None

    def settle(self) -> None:
        self._lobby.settle(self.table, journal=self._scenario.journal)
        while self.table.held:  # Warned that a roll cannot succeed, a scenario's player tries it anyway.
            self._host.send(play.LeaveRoll())
            self._lobby.settle(self.table, journal=self._scenario.journal)

    def close(self) -> None:
        self._lobby.delete(self.table.id)

    def actor(self, step: Step, keys: Keys) -> Client:
        if step.seat is None:
            return next(iter(self._people.values()), self._host)
        if (seat := self.seat_called(step.seat, (*keys, "seat"))) is None:
            return self._host
        if seat not in self._people:
            raise self._script.mistake((*keys, "seat"), f"the AI plays {seat}", "give it a name under 'seats'")
        return self._people[seat]

    def seat_called(self, name: str, keys: Keys) -> Seat | None:
        chairs = self.table.party.chairs
        known = {WATCHER: None} | {called.casefold(): c.seat for c in chairs for called in (c.name, c.seat)}
        if (wanted := tidy(name).casefold()) not in known:
            fix = did_you_mean(name, known) or f"use one of {', '.join(chair.seat for chair in chairs)}"
            raise self._script.mistake(keys, f"nobody here is called '{name}'", fix)
        return known[wanted]

    def screen_of(self, seat: Seat | None) -> Screen:
        client = self._people.get(seat or "", self._host)
        self.table.unsaved.crashes.clear()
        shown = screen(self.table, client.person, seat, most=len(self.table.log) + 1)
        for crash in self.table.unsaved.crashes.values():  # People play on without a sheet, but a test must fail.
            raise crash.__cause__ or crash
        return shown

    @contextmanager
    def blaming(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except Crashed:
            raise
        except NarratorError as error:
            raise self._script.mistake(keys, str(error)) from error

    def _casting(self) -> tuple[Mapping[Seat, Sitter], int]:
        with self.blaming("game"):
            rules = self._lobby.catalogue.rules(self._scenario.game)
        with self.blaming("players"):
            counts = [self._scenario.players] if self._scenario.players else rules.player_counts()
            seatings = {count: rules.seating(count) for count in counts}
        every = seatings[counts[-1]]
        playing = [seat for seat in every if seat != rules.narrator()]
        named = [who for who in self._scenario.world.characters if who not in every]
        sitters = self._scenario.seats or dict(
            zip(playing, (Sitter(name=name) for name in named or ["Wren"]), strict=False)
        )
        for seat in sitters:
            if seat not in every:
                fix = did_you_mean(seat, every) or f"use one of {', '.join(every)}"
                raise self._script.mistake(["seats", seat], f"this table has no seat '{seat}'", fix)
        return sitters, next(count for count, seating in seatings.items() if set(sitters) <= set(seating))

    def _arrange(self, changes: Mapping[str, Any]) -> None:
        state = self.table.match.game.model_dump(mode="json")
        for path, value in changes.items():
            holder, key = self.locate(state, path, ("state", path), adding=True)
            holder[key] = deepcopy(value)
        try:
            moves.arrange(self.table, state)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            path = next((path for path in changes if f"{where}.".startswith(f"{path}.")), "")
            raise self._script.mistake(["state", path], f"'{where}' does not fit this game: {first['msg']}") from error

    def locate(self, state: Any, path: str, keys: Keys, *, adding: bool = False) -> tuple[Any, Any]:
        """The list or mapping that a dotted path ends in, and the place within it."""
        parts = path.split(".")
        for depth, part in enumerate(parts, 1):
            places = range(len(state)) if isinstance(state, list) else state if isinstance(state, dict) else ()
            known = {str(place): place for place in places}
            if part not in known and not (adding and 1 < depth == len(parts) and isinstance(state, dict)):
                fix = did_you_mean(part, known) or f"what is there is: {', '.join(known) or 'nothing'}"
                raise self._script.mistake(keys, f"the state has no '{'.'.join(parts[:depth])}'", fix)
            holder, key = state, known.get(part, part)
            state = state[key] if depth < len(parts) else None
        return holder, key

    def _load_dice(self, rolls: Sequence[str], moment: Moment) -> None:
        match = self.table.match
        chance = _Loaded(seed=match.chance.seed, draws=match.chance.draws, fixed=[*rolls], always=moment.every_roll)
        self.table.begun = replace(match, chance=chance)

    def _act(self, client: Client, step: Step, keys: Keys) -> Heard | None:
        match step:
            case Step(type=str(line)):
                return self._send(client, step, line, "play")
            case Step(say=str(line)):
                return self._send(client, step, line, "say")
            case Step(whisper=str(line)):
                to = self.seat_called(step.to, (*keys, "to")) if step.to else self.table.rules.narrator()
                return self._send(client, step, line, f"whisper:{to or HOST}")
            case Step(ask=str(line)):
                return self._send(client, step, line, "rules")
            case Step(move=str(name)):
                self._move(client, name, step, keys)
            case Step(tell=str(text)):
                if (prompting := client.screen(most=1).prompting) is None:
                    raise Refused("This seat has nothing to tell just now.")
                client.send(play.Tell(prompting=prompting.id, text=text))
            case Step(x_card=True):
                client.send(safety.XCard(passage=client.screen().latest_passage))
            case Step(fade=True):
                client.send(safety.FadeToBlack())
            case Step(line=str(subject)) | Step(veil=str(subject)):
                client.send(safety.SetLimit(kind="line" if step.line else "veil", subject=subject))
        return None

    def _send(self, client: Client, step: Step, line: str, mode: str) -> Heard:
        """A step that says who a line is for has answered already, unless it asks how the line is read."""
        sent = SendLine(line=line, mode=mode, meant=None if mode == "play" or step.expect.read_as else IN_THE_STORY)
        first = client.send(sent)
        if first.state in ("done", "kept"):
            return Heard(first, first)
        if meant := _answer(first, step):
            return Heard(first, client.send(sent.model_copy(update={"meant": meant})))
        client.send(safety.NeverMind())
        return Heard(first, first)

    def _move(self, client: Client, name: str, step: Step, keys: Keys) -> None:
        moves.catch_up(self.table)
        match, seat = self.table.match, client.seat or WATCHER
        offers = [offer for offers in match.open_offers.values() for offer in offers]
        known = {*self.table.rules.moves(), *(called for offer in offers for called in (offer.move, offer.label))}
        # Misspelt, a move would be refused for the wrong reason, and a step that expects a refusal would pass.
        if name not in known and (fix := did_you_mean(name, sorted(known))):
            raise self._script.mistake((*keys, "move"), f"there is no move '{name}'", fix)
        offer = match.offer_of(seat, name)
        values = offer.sample(Random(match.step)) | step.values
        if step.as_ai:
            with self.table.changing():
                moves.make(self.table, seat, offer.id, values, by_ai=True)
        else:
            client.send(play.MakeMove(offer=offer.id, values=values))

    def _wait(self, step: Step, keys: Keys) -> None:
        for name, text in step.drafts.items():
            self.actor(step.model_copy(update={"seat": name}), (*keys, "drafts")).send(play.KeepDraft(text=text))
        if not isinstance(step.wait, str):
            self._wall.now += step.wait or 0
        elif not self._reach_deadline():
            raise Refused("Nothing is waiting on the clock.")

    def _reach_deadline(self) -> bool:
        if (deadline := self.table.match.deadline) is not None:
            self._wall.now = max(self._wall.now, deadline)
            moves.catch_up(self.table)
        return deadline is not None

    def _play_on(self, count: int) -> None:
        table, last = self.table, self.table.match.step + count
        while not table.match.over and (before := table.match.step) < last:
            self._host.send(play.CarryOn())
            self.settle()
            if table.match.step == before and (agenda.next_ai_seat(table) or not self._reach_deadline()):
                return


def _answer(asked: Reply, step: Step) -> str | None:
    """What `choose` says. Without it, a held line is confirmed if it is a move, or the step expects it."""
    chosen = (each.key for each in asked.readings if step.choose and is_called(each, step.choose))
    if asked.state != "held":
        return next(chosen, None)
    if step.choose:
        return next(chosen, "talk" if step.choose == "talk" else IN_THE_STORY)
    reading, expect = asked.readings[0], step.expect
    meant = is_called(reading, expect.read_as) if expect.read_as else reading.offer or expect.never_sees
    return reading.key if meant else None


def name_of(reading: Reading) -> str:
    return reading.offer.move if reading.offer else reading.kind


def is_called(reading: Reading, name: str) -> bool:
    names = (reading.offer.move, reading.offer.label) if reading.offer else (reading.kind,)
    return name.casefold() in map(str.casefold, names)
