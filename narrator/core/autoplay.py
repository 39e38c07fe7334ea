"""Legal play with no model: the quick start, and the simulator's random games."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from narrator.core.adventure import SetUp
from narrator.core.errors import Refused
from narrator.core.fields import AskedFor, Choice, Line
from narrator.core.game import Game
from narrator.core.match import Match
from narrator.core.offers import Offer
from narrator.core.seats import Seat
from narrator.core.words import contains_phrase

MOVE_CAP = 3000
STAND_INS = ("Wren", "Otto", "Mabel", "Idris", "Juno", "Tomas", "Pia", "Ravi", "Lark", "Sunniva", "Bram", "Noor")

Written = Callable[[Seat, AskedFor], Sequence[str]]
"""What the players have written of their "premise", or of this seat's "character"."""

_WHIM = 0.04
"""The weight in random play of a move that no AI seat would make, so that every move gets tried."""
_DAWDLING = 0.1
"""How often random play lets a deadline pass while somebody could move."""


@dataclass(frozen=True, slots=True)
class Step:
    """One move and where it led. A deadline has no seat and no offer."""

    before: Match
    after: Match
    seat: Seat | None = None
    offer: Offer | None = None
    values: dict[str, Any] = field(default_factory=dict)


def stand_ins(rules: type[Game], players: int) -> dict[Seat, str]:
    """A name for every seat: the narrator goes by its role's title."""
    names = iter(STAND_INS)
    return {
        seat: rules.role(seat).title if seat == rules.narrator() else next(names) for seat in rules.seating(players)
    }


def bringing_an_errand(match: Match, written: Written) -> Sequence[SetUp]:
    """The move, if the game opens with one, that is there only to take the players' own errand."""
    offers = ((seat, offer) for seat in match.game.names for offer in match.offers(seat) if not offer.due)
    return [
        (seat, offer.move, given)
        for seat, offer in offers
        if [getattr(each, "asks_for", None) for each in offer.fields.values()] == ["errand"]
        if (given := _own_values(offer, seat, written))
    ][:1]


def quick_start(match: Match, random: Random, written: Written = lambda seat, what: ()) -> Iterator[Step]:
    """Make every seat's set-up moves, up to the first scene. One that asks for what is `written` comes first."""
    used: set[str] = set()
    while setting_up := [(seat, offer) for seat in match.due for offer in match.offers(seat) if offer.setup]:
        seat = setting_up[0][0]
        offer = favourite([offer for whose, offer in setting_up if whose == seat], random)
        own = ((each, _own_values(each, seat, written)) for each in match.offers(seat))
        offer, given = next((pair for pair in own if pair[1]), (offer, {}))
        values = offer.sample(random, used | {*given.values()}) | given
        used.update(value for value in values.values() if isinstance(value, str))
        step = Step(match, match.apply(seat, offer.id, values), seat, offer, values)
        yield step
        match = step.after


def set_up(match: Match, moves: Iterable[SetUp], written: Written) -> Iterator[Step]:
    for seat, move, given in moves:
        offer = match.offer_of(seat, move)
        values = _own_values(offer, seat, written) | dict(given)
        step = Step(match, match.apply(seat, offer.id, values), seat, offer, values)
        yield step
        match = step.after


def _own_values(offer: Offer, seat: Seat, written: Written) -> dict[str, Any]:
    values: dict[str, Any] = {}
    unused: dict[AskedFor, Iterator[str]] = {}
    for name, line in offer.fields.items():
        if isinstance(line, Choice) and line.signs:
            text = " ".join([*written(seat, "premise"), *written(seat, "character")])
            found = {option: sum(contains_phrase(text, each) for each in signs) for option, signs in line.signs.items()}
            values |= {name: max(found, key=found.__getitem__)} if any(found.values()) else {}
        elif isinstance(line, Line) and line.asks_for:
            with suppress(Refused):
                texts = unused.setdefault(line.asks_for, iter(written(seat, line.asks_for)))
                values[name] = line.parse(next(texts, ""))
    return values


def favourite(offers: list[Offer], random: Random) -> Offer:
    """One of a seat's offers, by lot, as a sensible player would lean."""
    weights = [offer.appeal for offer in offers]
    return random.choices(offers, weights if any(weights) else [offer.due for offer in offers])[0]


def random_move(match: Match, random: Random) -> tuple[Seat, Offer] | None:
    """Any seat's legal move, or `None` to wait for the clock."""
    moves = [(seat, offer) for seat in match.game.names for offer in match.offers(seat)]
    if match.deadline is not None and random.random() < (_DAWDLING if match.due else 0.5):
        return None
    return random.choices(moves, [offer.appeal or _WHIM for _, offer in moves])[0] if moves else None


def random_play(
    match: Match, random: Random, cap: int = MOVE_CAP, fill: Callable[[Offer, Random], dict[str, Any]] = Offer.sample
) -> Iterator[Step]:
    """Play until the game is over, stuck or at the cap."""
    for _ in range(cap):
        if not match.due and match.deadline is None:
            return
        if chosen := random_move(match, random):
            seat, offer = chosen
            values = fill(offer, random)
            step = Step(match, match.apply(seat, offer.id, values), seat, offer, values)
        else:
            step = Step(match, match.expire())
        yield step
        match = step.after
