"""Who is at a table and what they have agreed: everything that is saved, other than the game and its log."""

import secrets
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from narrator.core import Refused, Seat
from narrator.core.autoplay import STAND_INS
from narrator.core.fields import Line
from narrator.core.world import World
from narrator.errors import NarratorError

BAD_LINK = "This link does not lead to a table any more. Ask the host for a new one."
MOST_PEOPLE = 40
MOST_LIMITS = 20
READING_SECONDS = 5
NAME = Line("Your name", (), most=30)
TEMPERAMENTS = (
    "bold and blunt, and out for glory",
    "careful and precise, and set on getting everyone home",
    "warm and chatty, and longing to be needed",
    "dry and sardonic, and in it for the money",
    "eager and curious, and hungry for secrets",
    "smooth and flattering, and angling to be in charge",
)
"""Each is a way of speaking and a want."""


class NoAccess(NarratorError):
    """A link that was never valid, has been revoked, or leads to a table that is gone."""


def is_the_secret(wanted: str, given: str) -> bool:
    return secrets.compare_digest(wanted.encode(), given.encode(errors="replace"))


def new_seed() -> int:
    return secrets.randbits(52)


def unguessable() -> str:
    return secrets.token_urlsafe(18)


class Person(BaseModel):
    id: str = Field(default_factory=lambda: f"@{secrets.token_hex(6)}")
    """Public. It also stands for a watcher in an audience, where it cannot be taken for a seat."""
    name: str
    secret: str = Field(default_factory=unguessable, repr=False)
    host: bool = False


class Chair(BaseModel):
    seat: Seat
    name: str = ""
    """Blank while the chair is empty."""
    person: str | None = None
    lent: bool = False
    temperament: str = ""
    description: str = ""
    """Its character, in the player's own words."""

    @property
    def ai(self) -> bool:
        return self.lent or (self.person is None and bool(self.name))

    def empty(self) -> None:
        self.name, self.person, self.lent, self.temperament, self.description = "", None, False, "", ""


class Limit(BaseModel, frozen=True):
    """A line is never in the story. A veil may be, off stage. Nobody's name is kept with either."""

    kind: Literal["line", "veil"]
    subject: str


class Clock(BaseModel):
    """The table clock follows the wall's. While a deadline is ahead, whoever has the table open keeps reading it."""

    reading: float = 0
    since: float | None = None
    """The wall time of that reading, or `None` while the clock is stopped."""
    speed: float = 1
    held_back: bool = False
    """It runs in real time for now, because the game asks."""

    @property
    def rate(self) -> float:
        return 1 if self.held_back else self.speed

    def now(self, wall: float) -> float:
        return self.reading if self.since is None else self.reading + max(0, wall - self.since) * self.rate

    def read(self, wall: float) -> None:
        self.set(wall, running=self.since is not None)

    def is_due_a_reading(self, wall: float) -> bool:
        return self.since is not None and wall - self.since >= READING_SECONDS

    def skip_closure(self, opened: float, last_move: float) -> None:
        """If nobody was reading it when the table was opened, it goes on from where it was last seen."""
        if self.since is not None and opened - self.since > 2 * READING_SECONDS:
            self.reading, self.since = max(self.reading, last_move), opened

    def hold_back(self, reading: float, *, held: bool) -> None:
        """Change the rate as from the moment that the clock read this, which may be past."""
        if self.since is not None:
            self.since += (reading - self.reading) / self.rate
            self.reading = reading
        self.held_back = held

    def set(self, wall: float, *, running: bool, speed: float | None = None) -> None:
        self.reading, self.since, self.speed = self.now(wall), wall if running else None, speed or self.speed


class Party(BaseModel):
    seed: int = Field(repr=False)
    title: str = ""
    """What the host calls this save."""
    people: list[Person] = []
    chairs: list[Chair] = []
    invitation: str | None = Field(default=None, repr=False)
    limits: list[Limit] = []
    world: World = World()
    packs: list[str] = []
    """The keys of what was brought from the shelf."""
    paused: bool = False
    once_a_round: bool = False
    real_dice: bool = False
    disputes: bool = False
    tokens: int = 0
    token_cap: int | None = None
    clock: Clock = Clock()
    sequel: str | None = None
    """The table that these people went on to."""

    @property
    def characters(self) -> dict[Seat, str]:
        return {chair.seat: chair.description for chair in self.chairs if chair.description}

    @property
    def world_texts(self) -> dict[str, str]:
        """What the players have written of their world and characters, by part or by seat."""
        parts = self.world.model_dump(include={"premise", "note", "setting", "tone"})
        return {key: text for key, text in (parts | {f"@{s}": t for s, t in self.characters.items()}).items() if text}

    def erase_world_text(self, key: str) -> None:
        if key.startswith("@"):
            self.chair(key[1:]).description = ""
        else:
            self.world = self.world.model_copy(update={key: ""})

    def person(self, person_id: str) -> Person:
        for person in self.people:
            if person.id == person_id:
                return person
        raise Refused("That person is no longer at the table.")

    def holder_of(self, secret: str) -> Person | None:
        return next((person for person in self.people if is_the_secret(person.secret, secret)), None)

    def has_a_say(self, person: Person) -> bool:
        return person.host or bool(self.chairs_of(person.id))

    def chair(self, seat: Seat) -> Chair:
        for chair in self.chairs:
            if chair.seat == seat:
                return chair
        raise Refused("There is no such seat at this table.")

    def chairs_of(self, person_id: str) -> list[Chair]:
        return [chair for chair in self.chairs if chair.person == person_id]

    def seats_of(self, person: Person) -> tuple[Seat, ...]:
        return tuple(chair.seat for chair in self.chairs_of(person.id))

    def free_chair(self, seat: Seat) -> Chair:
        if (chair := self.chair(seat)).person is not None:
            raise Refused(f"{chair.name} is sitting there.")
        return chair

    def sidekicks_among(self, players: Sequence[Seat]) -> list[Seat]:
        """The AI players, if they play beside a person."""
        ai = [*filter(self.is_ai, players)]
        return ai if len(ai) < len(players) else []

    def is_ai(self, seat: Seat) -> bool:
        """The quiet host has no chair, and is always the AI."""
        return all(chair.ai for chair in self.chairs if chair.seat == seat)

    def subjects(self, kind: str) -> list[str]:
        return [limit.subject for limit in self.limits if limit.kind == kind]

    def new_name(self, given: str, *, owner: Person | None = None, chair: Chair | None = None) -> str:
        """A name that nobody else here answers to."""
        name = NAME.parse(given)
        others = [each.name for each in self._named() if each is not owner and each is not chair]
        if name.casefold() in map(str.casefold, others):
            raise Refused(f"Someone here is already called {name}. Choose another name.")
        return name

    def spare_name(self) -> str:
        taken = {each.name.casefold() for each in self._named()}
        turn = self.seed % len(STAND_INS)
        names = [*STAND_INS[turn:], *STAND_INS[:turn], *(f"Guest {number}" for number in range(1, 100))]
        return next(name for name in names if name.casefold() not in taken)

    def _named(self) -> list[Person | Chair]:
        return [*self.people, *self.chairs]

    def welcome(self, name: str) -> Person:
        if len(self.people) >= MOST_PEOPLE:
            raise Refused(f"This table is full: it holds {MOST_PEOPLE} people.")
        self.people.append(Person(name=self.new_name(name)))
        return self.people[-1]
