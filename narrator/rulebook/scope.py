"""Where an expression is worked out: the game, the seat, and the names that the rule in hand has given."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic_core import to_json

from narrator.core import Play, Seat
from narrator.rulebook import limits
from narrator.rulebook.limits import Fault, weight

if TYPE_CHECKING:
    from narrator.rulebook.game import RulebookGame
    from narrator.rulebook.written import Value

T = TypeVar("T")


@dataclass(slots=True)
class Effort:
    """What one move, or one look at the game, has done so far."""

    work: int = 0
    depth: int = 0
    phases_entered: int = 0
    fingerprints: dict[str, bytes] = field(default_factory=dict)
    terms: dict[str, Any] = field(default_factory=dict)


@dataclass(slots=True)
class Scope:
    game: "RulebookGame"
    given: dict[str, Any]
    """Always holds `seat`, which is empty for a spectator."""
    moving: Play | None = None
    viewer: Seat | None = None
    """If set, whatever this seat may not see is absent."""
    effort: Effort = field(default_factory=Effort)
    rule: str = ""
    """The key of the rule being followed, which a roll carries to the page."""

    @property
    def seat(self) -> Seat:
        seat: Seat = self.given["seat"]
        return seat

    @property
    def play(self) -> Play:
        assert self.moving
        return self.moving

    def but(self, **given: Any) -> "Scope":
        return Scope(self.game, self.given | given, self.moving, self.viewer, self.effort, self.rule)

    def under(self, part: object) -> "Scope":
        """The same names, under another rule."""
        return Scope(self.game, self.given, self.moving, self.viewer, self.effort, self.game.rule_keys[id(part)])

    def reach(self, part: object) -> None:
        self.play.reached.append(self.game.rule_keys[id(part)])

    def during(self, play: Play, **given: Any) -> "Scope":
        """The scope of an offer becomes that of its move, which sees everything."""
        return Scope(self.game, self.given | given, play)

    def each(self, loop: Mapping[str, "Value"]) -> Iterator["Scope"]:
        """This scope or, under a `for_each`, one for each thing."""
        if not loop:
            yield self
        for name, things in loop.items():
            for thing in things.things(self):
                self.spend(limits.STEP)
                yield Scope(self.game, self.given | {name: thing}, self.moving, self.viewer, self.effort, self.rule)

    def spend(self, work: int) -> None:
        self.effort.work += work
        if self.effort.work > limits.WORK:
            raise Fault("this asks for too much work at once", "go through shorter lists, or fewer of them")

    def fingerprint(self, name: str) -> bytes:
        """The same only when this piece of state is. For use while nothing moves."""
        value = vars(self.game)[name]
        found = self.effort.fingerprints[name] = to_json(getattr(value, "__dict__", value))
        self.spend(len(found) // 10)
        return found

    def weighed(self, value: T) -> T:
        self.spend(weight(value))
        return value

    def kept(self, value: Any, depth: int = 0) -> Any:
        """A copy that shares nothing with the state or the tables, and that a save can hold `depth` levels down."""
        return _copied(self.weighed(value) if isinstance(value, (list, dict)) else value, depth)

    def __enter__(self) -> None:
        """Goes one level into a procedure or a phase."""
        self.effort.depth += 1
        if self.effort.depth > limits.DEPTH:
            raise Fault(f"rules lead into each other more than {limits.DEPTH} deep", "let a move come between them")

    def __exit__(self, *error: object) -> None:
        self.effort.depth -= 1

    def name(self, seats: Any) -> Any:
        return self.game.names[seats] if isinstance(seats, str) else [self.game.names[seat] for seat in seats]

    def others(self, seat: Seat) -> list[Seat]:
        return self.game.others(seat)


def _copied(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return str(value)
    if not isinstance(value, (list, dict)):
        if value is not None and not (isinstance(value, (int, float)) and abs(value) <= limits.NUMBER):
            raise Fault(f"{value!r:.40} cannot be kept", f"keep numbers within {limits.NUMBER:,}")
        return value
    if depth >= limits.VALUE_DEPTH:
        raise Fault(f"a value nests at most {limits.VALUE_DEPTH} deep")
    if isinstance(value, list):
        return [each if type(each) is str else _copied(each, depth + 1) for each in value]
    return {key: each if type(each) is str else _copied(each, depth + 1) for key, each in value.items()}
