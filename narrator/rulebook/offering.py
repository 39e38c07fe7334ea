"""Turning a move into offers. That happens for every seat after every move, so nothing is worked out twice."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from narrator.core import Offer, Play, Seat
from narrator.rulebook.moves import Move, fields_of
from narrator.rulebook.parts import walk
from narrator.rulebook.rounds import Agreement, Round
from narrator.rulebook.scope import Scope
from narrator.rulebook.written import Written

if TYPE_CHECKING:
    from narrator.rulebook.game import RulebookGame

_MOST_REMEMBERED = 128
_LONGEST_KEY = 10_000


class Making:
    """An offer's action."""

    def __init__(self, name: str, move: Move, game: "RulebookGame", given: dict[str, Any]) -> None:
        self.__name__, self.move, self.game, self.given = name, move, game, given

    def __call__(self, play: Play, /, **values: Any) -> None:
        self.game.act(self.move, Scope(self.game, self.given.copy(), play), partial(self.move.make, values))


@dataclass(slots=True)
class Piece:
    """Something about a move that is worked out again only when what it depends on has changed."""

    read: Callable[[Scope], Any]
    state: tuple[str, ...]
    given: tuple[str, ...]
    """Of `seat` and the move's `for_each`."""
    known: dict[tuple[bytes | str, ...], tuple[Any, int]] = field(default_factory=dict)
    """Its value, and the work that it took."""

    def of(self, scope: Scope) -> Any:
        effort = scope.effort
        key: tuple[bytes | str, ...] = ()
        for name in self.state:
            key += (effort.fingerprints.get(name) or scope.fingerprint(name),)
        for name in self.given:
            key += (scope.given[name] if name == "seat" else to_json(scope.given[name]),)
        if known := self.known.get(key):
            effort.work += known[1]
            return known[0]
        before, value = effort.work, self.read(scope)
        if len(self.known) >= _MOST_REMEMBERED:
            self.known.clear()
        if sum(map(len, key)) <= _LONGEST_KEY:
            self.known[key] = value, effort.work - before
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
            if not when.of(shared):
                return
            when = None
        for seat, own in scopes.items():
            if seat in seats:
                for scope in own.each(move.for_each) if move.for_each else (own,):
                    if when is None or when.of(scope):
                        parts = self._plain.copy()
                        for part in self._parts:
                            parts.update(part.of(scope))
                        yield seat, Offer(Making(move.named or self.name, move, scope.game, scope.given), **parts)

    def _movers(self, scopes: Mapping[Seat, Scope], shared: Scope) -> Any:
        by, game = self._by, shared.game
        if self.move.seal:
            return list(filter(vars(game)[self.move.seal.kept_in].awaits, scopes))
        if by is None:
            return game.pace.awaited if self._takes_a_go else game.players
        return [seat for seat, own in scopes.items() if seat in by.of(own)] if by.given else by.of(shared)


class Convening:
    """One of the mechanics that take in the whole table, in one phase."""

    def __init__(self, round_: Round, *, piece: Callable[..., Piece]) -> None:
        self.round = round_
        self._when = piece(partial(_as, bool, round_.when), round_.when, ()) if round_.when else None
        self._offers: Callable[[Scope], Iterator[Offer]] = round_.offers
        if isinstance(round_, Agreement):  # It is open to every seat for most of a game.
            wording = piece(round_.wording, [round_.by, round_.propose, round_.weight, round_.says], ())
            self._offers = lambda scope: round_.offers_in(wording.of(scope), scope)

    def offers(self, scopes: Mapping[Seat, Scope], shared: Scope) -> Iterator[tuple[Seat, Offer]]:
        when, asked = self._when, [seat for seat in self.round.asked(shared) if seat in scopes]
        if asked and when and not when.given:
            if not when.of(shared):
                return
            when = None
        for seat in asked:
            if when is None or when.of(scopes[seat]):
                for offer in self._offers(scopes[seat]):
                    yield seat, offer


def _together(pieces: dict[str, Piece]) -> Piece:
    first = next(iter(pieces.values()))
    reads = {key: each.read for key, each in pieces.items()}
    return Piece(lambda scope: {key: read(scope) for key, read in reads.items()}, first.state, first.given)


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
