"""What the table is waiting to have decided, beside its moves: a roll, or a vote to go back."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from narrator.core import Field, Offer, Seat
from narrator.core.chance import Throw
from narrator.core.fields import worded
from narrator.table.state import odds, voting
from narrator.table.state.party import Person
from narrator.table.state.table import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Roll:
    """Only its roller is told more than whose it is."""

    name: str
    mine: bool = False
    throw: Throw | None = None
    ruling: str = ""
    fields: Mapping[str, Field] | None = None
    values: Mapping[str, object] | None = None
    odds: Fraction | None = None
    hopeless: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Vote:
    by: str
    marked: bool
    """It would make a branch."""
    returning: bool
    turns: int
    """How many moves would be left behind."""
    waiting_for: tuple[str, ...]
    mine: bool
    """The viewer has yet to answer or, once the last who had not is gone, to confirm."""


def roll(table: Table, seat: Seat | None) -> Roll | None:
    if (held := table.held) is None:
        return None
    name = table.name_of(held.roller)
    if seat != held.roller:
        return Roll(name=name)
    offer = table.match.offer(held.seat, held.offer_id)
    chance = None if held.given else odds.of_move(table, held.roller, held.seat, offer, held.values)
    if held.throw:
        return Roll(name=name, mine=True, throw=held.throw, odds=chance)
    ruled = "; ".join(f"{field.label}: {worded(field, value)}" for field, value in _ruled(offer, held.values))
    fields = offer.fields if table.party.disputes and held.by_ai else None
    ruling = ruled if held.hopeless else offer.label
    return Roll(
        name=name, mine=True, ruling=ruling, fields=fields, values=held.values, odds=chance, hopeless=held.hopeless
    )


def _ruled(offer: Offer, values: Mapping[str, object]) -> list[tuple[Field, object]]:
    return [(offer.fields[name], value) for name, value in offer.parse(values).items()]


def vote(table: Table, viewer: Person) -> Vote | None:
    if (proposal := voting.open_proposal(table)) is None:
        return None
    undecided = voting.undecided(table, proposal)
    return Vote(
        by=proposal.by,
        marked=proposal.marked,
        returning=proposal.marker is not None,
        turns=table.match.step - proposal.fork.step,
        waiting_for=tuple(person.name for person in undecided),
        mine=viewer in undecided if undecided else viewer.id in proposal.agreed,
    )
