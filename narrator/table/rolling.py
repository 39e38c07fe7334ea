"""What may come between a move and its roll: a dispute of the ruling, and dice thrown by hand."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from narrator.core import Choice, Closed, Event, Field, Match, Offer, Refused, Seat, pieces
from narrator.core.chance import Seeded, Throw, Thrown
from narrator.core.seats import hears
from narrator.table import odds
from narrator.table.pending import Held
from narrator.table.table import Table

_SHORT = {"h": "heads", "t": "tails", "head": "heads", "tail": "tails"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Roll:
    """A roll that the table waits for. Only its roller is told more than whose it is."""

    name: str
    mine: bool = False
    throw: Throw | None = None
    ruling: str = ""
    fields: Mapping[str, Field] | None = None
    values: Mapping[str, object] | None = None
    odds: Fraction | None = None


def play(table: Table, seat: Seat, offer_id: str, values: Mapping[str, object], *, by_ai: bool = False) -> None:
    """Make a move, or hold it if the table's options give a person a say in its roll."""
    with table.changing():
        table.require_running()
        table.catch_up()
        party, offer = table.party, table.match.offer(seat, offer_id)
        if held := table.held:
            raise Refused(f"The table is waiting for {table.name_of(held.roller, table.match)} to roll.")
        roller = _roller(table, seat, offer)
        if party.is_ai(roller) or not (party.real_dice or party.disputes):
            table.make_move(seat, offer_id, values, by_ai=by_ai)
            return
        held = Held(seat=seat, offer_id=offer_id, values=values, by_ai=by_ai, roller=roller)
        disputable = party.disputes and by_ai and offer.fields and not odds.hides_from(table.match, roller)
        if disputable and _next_throw(table, held):
            table.pending.held = held
        else:
            _go_on(table, held, by_hand=party.real_dice)


def waiting(table: Table, seat: Seat | None) -> Roll | None:
    if (held := table.held) is None:
        return None
    name = table.name_of(held.roller, table.match)
    if seat != held.roller:
        return Roll(name=name)
    offer = table.match.offer(held.seat, held.offer_id)
    chance = None if held.given else odds.of_move(table, held.roller, held.seat, offer, held.values)
    if held.throw:
        return Roll(name=name, mine=True, throw=held.throw, odds=chance)
    return Roll(name=name, mine=True, ruling=offer.label, fields=offer.fields, values=held.values, odds=chance)


@dataclass(frozen=True)
class Rolling:
    table: Table
    seat: Seat | None
    host: bool

    def accept(self) -> None:
        with self.table.changing():
            _go_on(self.table, self._ruling(), by_hand=self.table.party.real_dice)

    def dispute(self, changes: Mapping[str, object]) -> None:
        """Put the ruling right. The whole table is told what was changed."""
        with self.table.changing():
            table, held = self.table, self._ruling()
            offer, values = table.match.offer(held.seat, held.offer_id), {**held.values, **changes}
            old, new = offer.parse(held.values), offer.parse(values)
            changed = "; ".join(
                f"{field.label}: “{_worded(field, new[key])}”, not “{_worded(field, old[key])}”"
                for key, field in offer.fields.items()
                if new[key] != old[key]
            )
            remark = f"{table.name_of(held.roller, table.match)} disputed the ruling. {changed}."
            held = replace(held, values=values, remarks=(remark,) if changed else ())
            _go_on(table, held, by_hand=table.party.real_dice)

    def enter(self, results: str) -> None:
        """As typed: "3 5", or "h, t, t"."""
        with self.table.changing():
            held = self._held()
            if (throw := held.throw) is None:
                raise Refused("Accept or dispute the ruling first.")
            faces = _faces(results, throw)
            given = {f"{draw} {throw.name}": face for draw, face in enumerate(faces, throw.first)}
            remark = f"{self.table.name_of(held.roller, self.table.match)} threw by hand ({throw.name}): "
            remarks = (*held.remarks, f"{remark}{', '.join(faces)}.")
            _go_on(self.table, replace(held, given=held.given | given, remarks=remarks), by_hand=True)

    def leave_to_narrator(self) -> None:
        """Have the rest rolled as usual. The host may, for someone who is away."""
        with self.table.changing():
            _go_on(self.table, self._held(or_host=True), by_hand=False)

    def odds(self, offer_id: str, values: Mapping[str, object]) -> Fraction | None:
        """For a move whose form is filled in like this."""
        with self.table.lock:
            seat = self.seat or ""
            offer = self.table.match.offer(seat, offer_id)
            return odds.of_move(self.table, seat, seat, offer, values)

    def _held(self, *, or_host: bool = False) -> Held:
        self.table.require_running()
        self.table.catch_up()
        held = self.table.held
        if held is None or not (held.roller == self.seat or (or_host and self.host)):
            raise Closed("No roll is waiting for you.")
        return held

    def _ruling(self) -> Held:
        held = self._held()
        if held.throw:
            raise Closed("The ruling is settled, and the dice are next.")
        return held


def _roller(table: Table, seat: Seat, offer: Offer) -> Seat:
    """The roll that follows a GM's ruling belongs to the player who was judged."""
    players = table.match.game.players
    if not offer.ruling or seat in players:
        return seat
    movers = (move.seat for move in reversed(table.moves) if move.seat and move.seat in players)
    return offer.key if offer.key in players else next(movers, seat)


def _go_on(table: Table, held: Held, *, by_hand: bool) -> None:
    if by_hand and (throw := _next_throw(table, held)):
        table.pending.held = replace(held, throw=throw)
        return
    after = _tried(table, held, held.given)
    chance = Seeded(**after.chance.model_dump(include={"seed", "draws", "fixed"}))
    public = any(event.chip and event.audience is None for event in after.events)
    remarks = [Event(kind="note", text=text, audience=None if public else (held.roller,)) for text in held.remarks]
    after = replace(after, chance=chance)
    table.make_move(held.seat, held.offer_id, held.values, by_ai=held.by_ai, after=after, remarks=remarks)


def _tried(table: Table, held: Held, given: dict[str, str]) -> Match:
    match = replace(table.match, chance=Thrown(**table.match.chance.model_dump(), given=given))
    return match.apply(held.seat, held.offer_id, held.values, now=table.now, by_ai=held.by_ai)


def _next_throw(table: Table, held: Held) -> Throw | None:
    chance = _tried(table, held, held.given).chance
    assert isinstance(chance, Thrown)
    lacking = (throw for throw in chance.throws if f"{throw.first} {throw.name}" not in held.given)
    return next((throw for throw in lacking if _is_open(table, held, throw)), None)


def _is_open(table: Table, held: Held, throw: Throw) -> bool:
    """A throw is no secret if, whether it falls high or low, the roller is shown just that."""
    seen = []
    for face in (throw.faces[0], throw.faces[-1]):
        given = {f"{throw.first + each} {throw.name}": face for each in range(throw.count)}
        events = _tried(table, held, held.given | given).events
        chips = (event.chip for event in events if event.chip and hears((held.roller,), event.audience))
        seen.append([(piece.kind, piece.face) for chip in chips for piece in chip.pieces])
        (wanted,) = (
            pieces.coins([face == "heads"]) if throw.name == "coin" else pieces.dice([int(face)], len(throw.faces))
        )
        if (wanted.kind, wanted.face) not in seen[-1]:
            return False
    return seen[0] != seen[1]


def _faces(typed: str, throw: Throw) -> Sequence[str]:
    faces = [_SHORT.get(word, word) for word in re.findall(r"[^\s,]+", typed.casefold())]
    if len(faces) != throw.count or not set(faces) <= set(throw.faces):
        each = "heads or tails" if throw.name == "coin" else f"from 1 to {throw.faces[-1]}"
        raise Refused(f"Give one result, {each}." if throw.count == 1 else f"Give {throw.count} results, each {each}.")
    return faces


def _worded(field: Field, value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return field.labels[value] if isinstance(field, Choice) else str(value)
