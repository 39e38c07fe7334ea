"""What every game is: a state, and a few short methods."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeVar, get_args

from pydantic import BaseModel

from narrator.core.adventure import Adventure
from narrator.core.errors import Refused
from narrator.core.events import Event
from narrator.core.offers import Offer
from narrator.core.play import Play
from narrator.core.seats import HOST, Names, Role, Seat, Secret, Voice
from narrator.core.widgets import Widget

Method = TypeVar("Method", bound=Callable[..., None])


def move(method: Method) -> Method:
    """Mark a method as a kind of move, so that playtests can say whether it was ever reached."""
    vars(method)["is_move"] = True
    return method


@dataclass(frozen=True, slots=True)
class Rule:
    """One thing that a game enforces, in words."""

    key: str
    """Where it is in its rulebook: `phases/night/moves/cope`."""
    heading: str
    text: str
    role: str | None = None
    """The only role that may read it, if any."""


class Game(BaseModel, ABC, extra="forbid"):
    """The fields of a subclass are the whole state, and are what gets saved."""

    slug: ClassVar[str]
    roles: ClassVar[tuple[Role, ...]]
    """At most one role may vary in number."""
    endings: ClassVar[dict[str, str]]
    """Each ending's name, and the line that announces it."""
    timed: ClassVar[bool] = False
    """The game runs on the table clock, so its host chooses how fast that goes."""
    runs_while_closed: ClassVar[bool] = False
    """Its clock goes on while no program has the table open. Any other game's waits."""
    version: ClassVar[int] = 1
    """Raise this with any change that older saves do not fit, and teach `upgrade` the step."""
    written_in: ClassVar[Literal["python", "rulebook"]] = "python"
    own_texts: ClassVar[tuple[str, str] | None] = None
    """Its rulebook and its page as they were read, if it is a rulebook of the user's own."""

    names: dict[Seat, str]
    ending: str | None = None
    winners: list[Seat] = []

    @abstractmethod
    def begin(self, play: Play) -> None:
        """Lay the game out."""

    @abstractmethod
    def offers(self, seat: Seat) -> Iterator[Offer]:
        """What this seat can do now, built from what it may know."""

    @abstractmethod
    def view(self, seat: Seat | None) -> Iterator[Widget]:
        """What this seat can see. A spectator is `None`."""

    def offers_for(self, seats: Iterable[Seat]) -> dict[Seat, list[Offer]]:
        return {seat: list(self.offers(seat)) for seat in seats}

    def rebound(self, seat: Seat, position: int, offer: Offer) -> Callable[..., None]:
        """An offer is bound to the state that made it, so a copy of that state finds its own."""
        return list(self.offers(seat))[position].action

    def secrets(self) -> Iterable[Secret]:
        """What is hidden just now. The guard and the inherited tests hold every other seat to it."""
        return ()

    def adventure(self) -> Adventure | None:
        """A game whose GM runs an open adventure gives this, once it is set up, and so gets a stage and a director."""
        return None

    def silenced(self, seat: Seat) -> str | None:
        """Why this seat may not speak in character just now, if it may not."""
        return None

    @property
    def in_real_time(self) -> bool:
        """This stretch is too short to be hurried, whatever speed the table chose."""
        return False

    def deadline(self) -> float | None:
        """When, on the table clock, `expire` is next owed."""
        return None

    def expire(self, play: Play) -> None:
        raise NotImplementedError(f"{self.slug} states a deadline, so it needs `expire`.")

    def admit(self, play: Play) -> None:
        """Make room for a latecomer, who is `play.seat` and already among the players."""
        raise Refused("This game cannot seat anyone once it has begun.")

    @classmethod
    def upgrade(cls, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a state saved at `version` into one of the next version."""
        raise NotImplementedError(f"{cls.slug} has no upgrade from version {version}.")

    def end(self, play: Play, ending: str, winners: Iterable[Seat] = ()) -> None:
        self.ending, self.winners = ending, list(winners)
        play.events.append(Event(kind="ending", text=self.endings[ending]))

    @property
    def players(self) -> list[Seat]:
        """Every seat but the narrator's, clockwise."""
        narrator = self.narrator()
        return [seat for seat in self.names if seat != narrator]

    def others(self, seat: Seat) -> list[Seat]:
        """The other players, starting on this one's left."""
        players = self.players
        at = players.index(seat) if seat in players else len(players)
        return players[at + 1 :] + players[:at]

    def named(self, seats: Iterable[Seat]) -> Names:
        """Seats as the options of a choice."""
        return Names({seat: self.names[seat] for seat in seats})

    @classmethod
    def narrator(cls) -> Seat:
        return next((role.key for role in cls.roles if role.narrates), HOST)

    @classmethod
    def role(cls, seat: Seat) -> Role:
        return next(role for role in cls.roles if role.key in (seat, seat.rpartition("-")[0]))

    @classmethod
    def voice(cls, seat: Seat) -> Voice:
        return "host" if seat == HOST else cls.role(seat).voice

    @classmethod
    def player_counts(cls) -> range:
        playing = [role for role in cls.roles if not role.narrates]
        return range(sum(role.fewest for role in playing), sum(role.most for role in playing) + 1)

    @classmethod
    def seating(cls, players: int) -> list[Seat]:
        """The seats of a table with so many players, the narrator's included."""
        counts = cls.player_counts()
        if players not in counts:
            span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else f"exactly {counts[0]}"
            raise Refused(f"This game takes {span} player{'s' * (counts[-1] > 1)}, not {players}.")
        extra = players - counts[0]
        return [seat for role in cls.roles for seat in role.seats(min(role.most, role.fewest + extra))]

    @classmethod
    def phases(cls) -> tuple[str, ...]:
        """The names in the `Literal` of its `phase`, if it has one."""
        field = cls.model_fields.get("phase")
        return tuple(name for name in get_args(field.annotation) if isinstance(name, str)) if field else ()

    @classmethod
    def landmarks(cls) -> dict[str, str]:
        """What play ought to be able to reach, by key, and how to speak of each."""
        phases = {f"phases/{name}": f"the phase '{name}'" for name in cls.phases()}
        return phases | {f"endings/{name}": f"the ending '{name}'" for name in cls.endings}

    @classmethod
    def stated(cls) -> list[Rule]:
        """What it enforces, if it can say."""
        return []

    @classmethod
    def moves(cls) -> set[str]:
        members = (member for base in cls.__mro__ if issubclass(base, Game) for member in vars(base).items())
        return {name for name, member in members if getattr(member, "is_move", False)}
