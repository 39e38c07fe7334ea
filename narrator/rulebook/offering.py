"""Turning a move into offers. That happens for every seat after every move, so nothing is worked out twice."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from narrator.core import Offer, Play, Seat
from narrator.rulebook.moves import Move, fields_of
from narrator.rulebook.parts import walk
from narrator.rulebook.scope import Scope
from narrator.rulebook.written import Written

_MOST_REMEMBERED = 32
_LONGEST_KEY = 10_000


class Making:
    """An offer's action."""

    def __init__(self, name: str, move: Move, scope: Scope) -> None:
        self.__name__, self.move, self.scope = name, move, scope

    def __call__(self, play: Play, /, **values: Any) -> None:
        self.scope.game.act(self.move, self.scope.during(play), partial(self.move.make, values))


@dataclass(slots=True)
class Piece:
    """Something about a move that is worked out again only when what it depends on has changed."""

    read: Callable[[Scope], Any]
    state: tuple[str, ...]
    given: tuple[str, ...]
    """Of `seat` and the move's `for_each`."""
    known: dict[str, tuple[Any, int]] = field(default_factory=dict)

    def __call__(self, scope: Scope) -> Any:
        key = scope.fingerprint(self.state)
        for name in self.given:
            key += repr(scope.given[name])
        if known := self.known.get(key):
            scope.spend(known[1])
            return known[0]
        before = scope.spend(0)
        value = self.read(scope)
        if len(self.known) >= _MOST_REMEMBERED:
            self.known.clear()
        if len(key) <= _LONGEST_KEY:
            self.known[key] = value, scope.spend(0) - before
        return value


class Offering:
    """One move, in one phase."""

    def __init__(self, name: str, move: Move, *, takes_a_go: bool, piece: Callable[..., Piece]) -> None:
        """`piece` makes one, from how it is worked out and what it is written as."""
        self.name, self.move, self._takes_a_go = name, move, takes_a_go
        self._by = piece(move.by.seats, move.by, ()) if move.by else None
        self._when = piece(partial(_as, bool, move.when), move.when, move.for_each) if move.when else None
        pieces = {key: piece(read, source, move.for_each) for key, source, read in _pieces(move) if source}
        # Pieces that change together are remembered together.
        alike: dict[object, dict[str, Piece]] = {}
        for key, each in pieces.items():
            alike.setdefault((each.state, each.given), {})[key] = each
        self._parts = [_together(group) for group in alike.values()]
        self._plain: dict[str, Any] = {
            "label": name.replace("_", " ").capitalize(),
            "risky": move.risky,
            "passes": move.passes,
            "sealed": move.sealed or move.seal is not None,
        }

    def offers(self, scopes: Mapping[Seat, Scope], shared: Scope) -> Iterator[tuple[Seat, Offer]]:
        move, when = self.move, self._when
        if not (seats := self._movers(scopes, shared)):
            return
        if when and not when.given:
            if not when(shared):
                return
            when = None
        for seat, own in scopes.items():
            if seat in seats:
                for scope in own.each(move.for_each) if move.for_each else (own,):
                    if when is None or when(scope):
                        parts = self._plain.copy()
                        for part in self._parts:
                            parts.update(part(scope))
                        yield seat, Offer(Making(move.named or self.name, move, scope), **parts)

    def _movers(self, scopes: Mapping[Seat, Scope], shared: Scope) -> Any:
        by, game = self._by, shared.game
        if self.move.seal:
            return list(filter(vars(game)[self.move.seal.kept_in].awaits, scopes))
        if by is None:
            return game.pace.awaited if self._takes_a_go else shared["players"]
        return [seat for seat, own in scopes.items() if seat in by(own)] if by.given else by(shared)


def _together(pieces: dict[str, Piece]) -> Piece:
    first = next(iter(pieces.values()))
    return Piece(lambda scope: {key: each.read(scope) for key, each in pieces.items()}, first.state, first.given)


def _pieces(move: Move) -> Iterator[tuple[str, object, Callable[[Scope], Any]]]:
    """Each part of an offer: its name, what it is written as, and how it is worked out."""
    yield "fields", move.asks, partial(fields_of, move.asks)
    for key in ("label", "help", "ruling", "key"):
        yield key, getattr(move, key), getattr(move, key)
    for key in ("due", "final", "setup"):
        yield key, getattr(move, key), partial(_as, bool, getattr(move, key))
    yield "says", move.says, partial(_as, tuple, move.says)
    if weight := move.weight:
        yield "weight", weight, lambda scope: max(0, weight.number(scope))


def _as(kind: type, written: Any, scope: Scope) -> Any:
    return kind(written(scope))


def names_read(terms: Mapping[str, Written], thing: object) -> set[str]:
    """Every name that something depends on, through terms too. The places that answers are kept in do not count."""
    found: set[str] = set()
    unread = [each for keys, each in walk(thing) if isinstance(each, Written) and keys[-1:] != ("keep",)]
    while unread:
        fresh = unread.pop().names - found
        found |= fresh
        unread += [terms[name] for name in fresh if name in terms]
    return found
