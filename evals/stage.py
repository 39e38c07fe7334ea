"""A scenario's people at a real table, doing what its steps say by the same calls as the page."""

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
from narrator.library.files import Keys, did_you_mean
from narrator.table import Guest, Heard, Lobby, Screen, agenda
from narrator.table.screen import screen
from narrator.voices.referee import Reading

WATCHER = "watcher"
T = TypeVar("T")


@dataclass
class Wall:
    """A clock that moves only when a step says so."""

    now: float = 0

    def __call__(self) -> float:
        return self.now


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
        self._host.guest.stand(self._host.guest.seat or "")
        self.table, self._invitation = self._host.table, self._host.invite()
        self._people: dict[Seat, Guest] = {}
        for seat, sitter in sitters.items():
            with self.blaming("seats", seat):
                if sitter.ai:
                    self._host.seat_ai(seat, sitter.name, sitter.temperament)
                else:
                    self._people[seat] = lobby.join(self._invitation, sitter.name)
                    self._people[seat].sit(seat)

    def begin(self) -> None:
        opening = self._scenario.opening
        with self.blaming("opening", "rolls"):
            self._host.begin(quick=self._scenario.quick_start, fixed=opening.rolls)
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
            guest = self._lobby.join(self._invitation, step.admit)
            self._host.seat_latecomer(guest.person.id)
            self._people[guest.seat or ""] = guest
        elif step.action:
            return self._act(self.actor(step, keys), step, keys)
        return None

    def settle(self) -> None:
        self._lobby.settle(self.table, journal=self._scenario.journal)

    def close(self) -> None:
        self._lobby.delete(self.table.id)

    def actor(self, step: Step, keys: Keys) -> Guest:
        if step.seat is None:
            return next(iter(self._people.values()), self._host.guest)
        if (seat := self.seat_called(step.seat, (*keys, "seat"))) is None:
            return self._host.guest
        if seat not in self._people:
            raise self._script.mistake((*keys, "seat"), f"the AI plays {seat}", "give it a name under 'seats'")
        return self._people[seat]

    def seat_called(self, name: str, keys: Keys) -> Seat | None:
        chairs = self.table.party.chairs
        seats = {WATCHER: None} | {called.casefold(): c.seat for c in chairs for called in (c.name, c.seat)}
        if (wanted := tidy(name).casefold()) not in seats:
            fix = did_you_mean(name, seats) or f"use one of {', '.join(chair.seat for chair in chairs)}"
            raise self._script.mistake(keys, f"nobody here is called '{name}'", fix)
        return seats[wanted]

    def screen_of(self, seat: Seat | None) -> Screen:
        guest = self._people.get(seat or "", self._host.guest)
        return screen(self.table, guest.person, seat, most=len(self.table.log) + 1)

    @contextmanager
    def blaming(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except NarratorError as error:
            raise self._script.mistake(keys, str(error)) from error

    def _casting(self) -> tuple[Mapping[Seat, Sitter], int]:
        with self.blaming("game"):
            rules = self._lobby.catalogue.rules(self._scenario.game)
        with self.blaming("players"):
            counts = [self._scenario.players] if self._scenario.players else rules.player_counts()
            seatings = {count: rules.seating(count) for count in counts}
        seats = seatings[counts[-1]]
        first_player = next(seat for seat in seats if seat != rules.narrator())
        sitters = self._scenario.seats or {first_player: Sitter(name="Wren")}
        for seat in sitters:
            if seat not in seats:
                fix = did_you_mean(seat, seats) or f"use one of {', '.join(seats)}"
                raise self._script.mistake(["seats", seat], f"this table has no seat '{seat}'", fix)
        return sitters, next(count for count, seating in seatings.items() if set(sitters) <= set(seating))

    def _arrange(self, changes: Mapping[str, Any]) -> None:
        state = self.table.match.game.model_dump(mode="json")
        for path, value in changes.items():
            holder, key = self.locate(state, path, ("state", path), adding=True)
            holder[key] = deepcopy(value)
        try:
            self.table.arrange(state)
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

    def _act(self, guest: Guest, step: Step, keys: Keys) -> Heard | None:
        match step:
            case Step(type=str(line)):
                return self._type(guest, line, step.choose)
            case Step(move=str(name)):
                self._move(guest, name, step, keys)
            case Step(say=str(line)):
                guest.say(line)
            case Step(whisper=str(line)):
                to = self.seat_called(step.to, (*keys, "to")) if step.to else self.table.rules.narrator()
                guest.whisper(to or HOST, line)
            case Step(ask=str(question)):
                guest.ask_rules(question)
            case Step(tell=str(text)):
                if (prompting := guest.screen(most=1).prompting) is None:
                    raise Refused("This seat has nothing to tell just now.")
                guest.tell(prompting.id, text)
            case Step(x_card=True):
                guest.x_card()
            case Step(fade=True):
                guest.fade_to_black()
            case Step(line=str(subject)):
                guest.set_limit("line", subject)
            case Step(veil=str(subject)):
                guest.set_limit("veil", subject)
        return None

    def _type(self, guest: Guest, line: str, choice: str | None) -> Heard:
        heard = guest.type(line)
        chosen = next((each for each in heard.readings if choice and is_called(each, choice)), None)
        if chosen and not heard.acted:
            return Heard(heard.readings, acted=guest.type(line, reading=chosen.key).acted)
        return heard

    def _move(self, guest: Guest, name: str, step: Step, keys: Keys) -> None:
        self.table.catch_up()
        match, seat = self.table.match, guest.seat or WATCHER
        offers = [offer for offers in match.open_offers.values() for offer in offers]
        known = {*self.table.rules.moves(), *(called for offer in offers for called in (offer.move, offer.label))}
        # Misspelt, a move would be refused for the wrong reason, and a step that expects a refusal would pass.
        if name not in known and (fix := did_you_mean(name, sorted(known))):
            raise self._script.mistake((*keys, "move"), f"there is no move '{name}'", fix)
        offer = match.offer_of(seat, name)
        values = offer.sample(Random(match.step)) | step.values
        if step.as_ai:
            self.table.make_move(seat, offer.id, values, by_ai=True)
        else:
            guest.move(offer.id, values)

    def _wait(self, step: Step, keys: Keys) -> None:
        for name, text in step.drafts.items():
            self.actor(step.model_copy(update={"seat": name}), (*keys, "drafts")).keep_draft(text)
        if not isinstance(step.wait, str):
            self._wall.now += step.wait or 0
        elif not self._reach_deadline():
            raise Refused("Nothing is waiting on the clock.")

    def _reach_deadline(self) -> bool:
        if (deadline := self.table.match.deadline) is not None:
            self._wall.now = max(self._wall.now, deadline)
            self.table.catch_up()
        return deadline is not None

    def _play_on(self, moves: int) -> None:
        table, last = self.table, self.table.match.step + moves
        while not table.match.over and (before := table.match.step) < last:
            self._host.guest.carry_on()
            self.settle()
            if table.match.step == before and (agenda.next_ai_seat(table) or not self._reach_deadline()):
                return


def name_of(reading: Reading) -> str:
    return reading.offer.move if reading.offer else reading.kind


def is_called(reading: Reading, name: str) -> bool:
    names = (reading.offer.move, reading.offer.label) if reading.offer else (reading.kind,)
    return name.casefold() in map(str.casefold, names)
