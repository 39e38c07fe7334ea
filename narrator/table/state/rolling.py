"""What may come between a move and its roll: a dispute of the ruling, and dice thrown by hand."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.core import Event, Match, Offer, Refused, Seat, pieces
from narrator.core.chance import Seeded, Throw, Thrown
from narrator.core.seats import hears
from narrator.table.state import moves, odds, posting, staging
from narrator.table.state.pending import Held
from narrator.table.state.table import Table

HOPELESS = "As it is ruled, that roll cannot succeed. You can try it anyway, or do something else."


def play(table: Table, seat: Seat, offer_id: str, values: Mapping[str, object], *, by_ai: bool = False) -> None:
    """Make a move, or hold it if the table's options give a person a say in its roll."""
    table.require_running()
    moves.catch_up(table)
    party, offer = table.party, table.match.offer(seat, offer_id)
    if held := table.held:
        raise Refused(f"The table is waiting for {table.name_of(held.roller)} to roll.")
    roller = _roller(table, seat, offer)
    if not party.is_ai(roller) and _is_hopeless(table, roller, seat, offer, values):
        posting.post(table, [Event(kind="note", text=HOPELESS, audience=(roller,))], "notice")
        table.pending.held = Held(
            seat=seat, offer_id=offer_id, values=values, by_ai=by_ai, roller=roller, hopeless=True
        )
        return
    if party.is_ai(roller) or not (party.real_dice or party.disputes):
        moves.make(table, seat, offer_id, values, by_ai=by_ai)
        return
    held = Held(seat=seat, offer_id=offer_id, values=values, by_ai=by_ai, roller=roller)
    disputable = party.disputes and by_ai and offer.fields and not odds.hides_from(table.match, roller)
    if disputable and _next_throw(table, held):
        table.pending.held = held
    else:
        go_on(table, held, by_hand=party.real_dice)


def _is_hopeless(table: Table, roller: Seat, seat: Seat, offer: Offer, values: Mapping[str, object]) -> bool:
    is_ruled = bool(offer.ruling) and staging.adventure_of(table) is not None
    return is_ruled and odds.of_move(table, roller, seat, offer, values) == 0


def _roller(table: Table, seat: Seat, offer: Offer) -> Seat:
    """The roll that follows a GM's ruling belongs to the player who was judged."""
    players = table.match.game.players
    if not offer.ruling or seat in players:
        return seat
    movers = (move.seat for move in reversed(table.moves) if move.seat and move.seat in players)
    return offer.key if offer.key in players else next(movers, seat)


def go_on(table: Table, held: Held, *, by_hand: bool) -> None:
    if by_hand and (throw := _next_throw(table, held)):
        table.pending.held = replace(held, throw=throw, hopeless=False)
        return
    after = _tried(table, held, held.given)
    chance = Seeded(**after.chance.model_dump(include={"seed", "draws", "fixed"}))
    public = any(event.chip and event.audience is None for event in after.events)
    remarks = [Event(kind="note", text=text, audience=None if public else (held.roller,)) for text in held.remarks]
    after = replace(after, chance=chance)
    moves.make(table, held.seat, held.offer_id, held.values, by_ai=held.by_ai, after=after, remarks=remarks)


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
