"""What a seat can do."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from narrator import core
from narrator.core import Offer, Play, Seat, listed
from narrator.core.phases import Pending
from narrator.rulebook.changing import put
from narrator.rulebook.fields import AnyAsked, Asked, Point, Share
from narrator.rulebook.parts import Loop, Mention, Name, Part
from narrator.rulebook.prose import named, sentences, spoken
from narrator.rulebook.scope import Scope
from narrator.rulebook.steps import Steps, run, stated
from narrator.rulebook.telling import words
from narrator.rulebook.written import Text, Texts, Value

Action = Callable[..., None]


def called(name: str, action: Action) -> Action:
    """An offer knows its move by its action's name."""
    action.__name__ = name
    return action


def holds(flag: Value | None, scope: Scope) -> bool:
    return flag is not None and bool(flag(scope))


def fields_of(asks: Mapping[str, Asked], scope: Scope) -> dict[str, core.Field]:
    return {name: asked.field(scope) for name, asked in asks.items() if asked.if_ is None or asked.if_(scope)}


def _take_in(asks: Mapping[str, Asked], values: Mapping[str, Any], scope: Scope) -> None:
    for name, asked in asks.items():
        value = values.get(name)
        if isinstance(asked, Share) and value:
            value = {key: share + asked.least for key, share in value.items()}
        elif isinstance(asked, Point) and value:
            value = list(value[0])
        scope.given[name] = value
        if asked.keep and name in values:
            put(asked.keep, value, scope)


class Seal(Part):
    """Everyone who may make the move makes it once, unseen. `then` follows the last, with all the `choices`."""

    keep: Value
    kept_in: Name = "sealed"
    then: Steps = []

    gives = ("choices",)


class Judged(Part):
    """Another seat rules on the move, while all else waits. In `do`, `seat` is still the one who made it."""

    by: Value | None = None
    """By default the narrator or, with none, the player on the mover's left."""
    label: Text
    matter: Text
    """What is being judged. An AI referee goes by this and `help` alone."""
    help: Text | None = None
    asks: dict[Name, AnyAsked] = {}
    do: Steps = []

    def names_given(self) -> Iterable[str]:
        return self.asks

    def judges(self, scope: Scope) -> list[Seat]:
        game = scope.game
        usual = [game.narrator()] if game.narrator() in game.names else game.others(scope.seat)[:1]
        return (self.by.seats(scope) if self.by else usual) or [scope.seat]


class Move(Part):
    label: Text | None = None
    by: Value | None = None
    """By default whoever the phase is waiting for, or else any player."""
    when: Value | None = None
    during: list[str] = []
    """For a move outside `phases`: the phases in which it is open, if not all."""
    for_each: Loop = {}
    """Offers it once for each thing for which `when` holds."""
    asks: dict[Name, AnyAsked] = {}
    do: Steps = []
    judged: Judged | None = None
    seal: Seal | None = None
    ends_turn: bool = True
    named: Name | None = None
    """Makes it another form of a move, under that one's name in saves and scenarios."""

    help: Text | None = None
    says: Texts | None = None
    due: Value | None = None
    weight: Value | None = None
    risky: bool = False
    passes: bool = False
    final: Value | None = None
    setup: Value | None = None
    sealed: bool = False
    ruling: Text | None = None
    key: Text | None = None

    def names_given(self) -> Iterable[str]:
        return (*self.for_each, *self.asks)

    def mentions(self) -> Iterable[Mention]:
        return [("during", "phase", name) for name in self.during]

    def make(self, values: Mapping[str, Any], scope: Scope) -> None:
        game = scope.game
        scope.reach(self)
        _take_in(self.asks, values, scope)
        run(self.do, scope)
        if self.seal:
            if choices := vars(game)[self.seal.kept_in].seal(scope.seat, scope.kept(self.seal.keep(scope))):
                scope.given["choices"] = choices
                game.conclude(self.seal.then, scope)
        elif self.judged and not scope.effort.phases_entered:
            game.pace.pending = Pending(move=scope.rule, seat=scope.seat, given=scope.kept(scope.given))
        else:
            game.count(scope, ends_turn=self.ends_turn)

    def rulings(self, name: str, pending: Pending, scope: Scope) -> Iterator[Offer]:
        """What the judge is offered, once this move is made."""
        judged, judge = self.judged, scope.seat
        scope = scope.but(**pending.given)
        if not judged or judge not in judged.judges(scope):
            return

        def follow(values: Mapping[str, Any], moving: Scope) -> None:
            moving.game.pace.pending = None
            _take_in(judged.asks, values, moving)
            run(judged.do, moving)
            moving.game.count(moving, ends_turn=self.ends_turn)

        def rule(play: Play, /, **values: Any) -> None:
            scope.game.act(self, scope.during(play), lambda moving: follow(values, moving))

        fields, hint = fields_of(judged.asks, scope), words(judged.help, scope)
        yield Offer(called(f"judge_{name}", rule), judged.label(scope), fields, help=hint, ruling=judged.matter(scope))

    def stated(self, name: str, usually_by: str) -> str:
        label = spoken(self.label) if self.label else ""
        label = label if label and "…" not in label else named(name).capitalize()
        opening = f"“{label}” is open to {spoken(self.by) if self.by else usually_by}"
        opening += f" during {listed((f'“{named(each)}”' for each in self.during), 'or')}" * bool(self.during)
        opening += "".join(f", for each {named(one)} of {spoken(among)}" for one, among in self.for_each.items())
        opening += f", when {spoken(self.when)}" * bool(self.when)
        clauses = [opening, _asking("it takes", self.asks), stated(self.do)]
        if judged := self.judged:
            judge = spoken(judged.by) if judged.by else "the narrator, or else the next player,"
            clauses += [_asking(f"{judge} rules on it with", judged.asks) or f"{judge} rules on it", stated(judged.do)]
        if self.seal:
            clauses += ["each makes it unseen, and nothing is shown until all have", stated(self.seal.then)]
        return sentences(clauses)


def _asking(verb: str, asks: Mapping[str, Asked]) -> str:
    each = (f"{asked.stated()} ({spoken(asked.keep or name)})" for name, asked in asks.items())
    return f"{verb} {listed(each)}" if asks else ""
