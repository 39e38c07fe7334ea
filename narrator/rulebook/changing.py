"""Steps that change the state."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BeforeValidator

from narrator.core import Refused, Turns, listed
from narrator.rulebook import limits
from narrator.rulebook.limits import Fault
from narrator.rulebook.parts import Mention, Name
from narrator.rulebook.prose import spoken
from narrator.rulebook.scope import Scope
from narrator.rulebook.state import MODELS
from narrator.rulebook.steps import Step, Steps, run, stated
from narrator.rulebook.working import member
from narrator.rulebook.written import Place, Text, Value

_KINDS = {int: "a whole number", float: "a number", str: "text", bool: "true or false", list: "a list", dict: "a map"}


def put(place: Place, value: Any, scope: Scope) -> None:
    """Every change comes through here, so the state keeps its kinds, its bounds and its size."""
    state, kept = vars(scope.game), scope.game.book.state[place.root]
    holder, key = place(scope)
    value = scope.kept(value, place.depth)
    if type(value) is int:
        value = float(value) if isinstance(kept.start, float) else kept.bounded(value)
    holder[key] = value
    whole = state[place.root]
    if kept.per and not isinstance(whole, dict):
        raise Fault(f"each {kept.per} has their own '{place.root}'", f"write {place.root}[seat]", place)
    for each in whole.values() if kept.per else [whole]:
        if kept.start is not None and type(each) is not type(kept.start):
            raise Fault(f"'{place.root}' holds {_KINDS[type(kept.start)]}, not {each!r:.60}", part=place)
    if holder is not state:
        scope.weighed(whole)


def _held(place: Place, scope: Scope, otherwise: Any) -> Any:
    holder, key = place(scope)
    return holder.get(key, otherwise) if isinstance(holder, dict) else member(holder, key)


def _are_numbers(*values: Any) -> bool:
    return {int, float}.issuperset(map(type, values))


def _changed(place: Place, value: Value, by_a_number: str, otherwise: str) -> str:
    return f"{spoken(place)} {by_a_number if _are_numbers(value.written) else otherwise} {spoken(value)}"


class Set(Step):
    set: dict[Place, Value]

    def run(self, scope: Scope) -> None:
        for place, value in self.set.items():
            put(place, value(scope), scope)

    def stated(self) -> str:
        return listed(f"{spoken(place)} becomes {spoken(value)}" for place, value in self.set.items())


class Add(Step):
    """Add to a number, or put one more thing on a list."""

    add: dict[Place, Value]

    def run(self, scope: Scope) -> None:
        for place, value in self.add.items():
            more = value(scope)
            held = _held(place, scope, 0 if _are_numbers(more) else [])
            if not isinstance(held, list) and not _are_numbers(held, more):
                raise Fault(f"{more!r:.40} cannot be added to {held!r:.40}", "add to a number or a list", place)
            put(place, [*held, more] if isinstance(held, list) else held + more, scope)

    def stated(self) -> str:
        return listed(_changed(place, value, "goes up by", "gains") for place, value in self.add.items())


class Take(Step):
    """Take from a number, or take one thing out of a list or a map."""

    take: dict[Place, Value]

    def run(self, scope: Scope) -> None:
        for place, value in self.take.items():
            less, held = value(scope), _held(place, scope, 0)
            if _are_numbers(held, less):
                put(place, held - less, scope)
            elif isinstance(held, dict):
                put(place, {key: each for key, each in held.items() if key != less}, scope)
            elif not isinstance(held, list):
                raise Fault(f"{less!r:.40} cannot be taken from {held!r:.40}", part=place)
            elif less in scope.weighed(held):
                held.remove(less)

    def stated(self) -> str:
        return listed(_changed(place, value, "goes down by", "loses") for place, value in self.take.items())


class Clear(Step):
    """Put pieces of state back as they started."""

    clear: Annotated[
        list[Name],
        BeforeValidator(
            lambda given: [given] if isinstance(given, str) else given, json_schema_input_type=list[str] | str
        ),
    ]

    def mentions(self) -> Iterable[Mention]:
        return [("clear", "piece of state", name) for name in self.clear]

    def run(self, scope: Scope) -> None:
        game = scope.game
        for name in self.clear:
            kept = game.book.state.get(name)
            vars(game)[name] = scope.weighed(kept.fresh(scope)) if kept else MODELS[game.stores[name]]()

    def stated(self) -> str:
        return f"{spoken(self.clear)} {'starts' if len(self.clear) == 1 else 'start'} afresh"


class Rename(Step):
    """The mover goes by a character's name from now on."""

    rename: Text

    def run(self, scope: Scope) -> None:
        names, name = scope.game.names, " ".join(self.rename(scope).split())
        if scope.seat not in names:
            raise Fault("there is nobody here to rename", "use it in a move")
        if not 0 < len(name) <= limits.NAME:
            raise Refused(f"A name has 1 to {limits.NAME} characters.")
        if any(name.casefold() == taken.casefold() for seat, taken in names.items() if seat != scope.seat):
            raise Refused("Somebody here has that name already.")
        names[scope.seat] = name

    def stated(self) -> str:
        return "the player goes by that name"


class PassTurn(Step):
    """Pass the turn clockwise. `new_round` follows if that completes a round, and `same_round` if not."""

    pass_turn: Name
    without: Value | None = None
    """A seat that leaves the order. The turn then passes only if it was theirs."""
    new_round: Steps = []
    same_round: Steps = []

    def mentions(self) -> Iterable[Mention]:
        return [("pass_turn", "turns", self.pass_turn)]

    def run(self, scope: Scope) -> None:
        turns: Turns = vars(scope.game)[self.pass_turn]
        if self.without:
            wraps = [turns.remove(seat) for seat in self.without.seats(scope) if seat in turns.order]
        else:
            wraps = [turns.advance()]
        run(self.new_round if any(wraps) else self.same_round, scope)

    def stated(self) -> str:
        after = [("that ends a round", stated(self.new_round)), ("the round goes on", stated(self.same_round))]
        passing = f"{spoken(self.without)} has no more turns" if self.without else "the turn passes"
        return passing + "".join(f" (if {case}, {clause})" for case, clause in after if clause)


class GiveTurn(Step):
    """Give the turn to one seat or, given a list of seats, start afresh in that order."""

    give_turn: dict[Name, Value]

    def mentions(self) -> Iterable[Mention]:
        return [("give_turn", "turns", name) for name in self.give_turn]

    def run(self, scope: Scope) -> None:
        for name, to in self.give_turn.items():
            turns, seats = vars(scope.game)[name], to.seats(scope)
            if not isinstance(to(scope), str):
                vars(scope.game)[name] = Turns(order=seats)
            elif seats and seats[0] in turns.order:
                turns.at = turns.order.index(seats[0])
            else:
                raise Fault(f"that seat has no place in '{name}'", part=to)

    def stated(self) -> str:
        return listed(f"the turn goes to {spoken(to)}" for to in self.give_turn.values())
