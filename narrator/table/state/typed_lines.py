"""Lines that were read by a guess: those that wait to be played, and those that can still be corrected."""

from collections.abc import Iterable
from contextlib import suppress

from narrator.core import Closed, Offer, Refused, Seat
from narrator.table.state import rewinding, rolling, staging
from narrator.table.state.pending import Fork, TypedLine
from narrator.table.state.table import Table

MOST_WAITING = 3


def of_seat(table: Table, seat: Seat | None) -> list[TypedLine]:
    return [
        line for line in table.pending.lines if line.seat == seat and (line.waits or _can_be_corrected(table, line))
    ]


def keep(table: Table, line: TypedLine) -> None:
    if sum(each.waits for each in of_seat(table, line.seat)) >= MOST_WAITING:
        raise Refused(f"You have {MOST_WAITING} lines waiting. Take one back first.")
    table.pending.lines.append(line.model_copy(update={"waits": True}))


def note_as_played(table: Table, line: TypedLine, before: Fork | None, draws: int) -> None:
    """It takes the place of the seat's last. `before` is where to go back to, if the line changed the story."""
    after = rewinding.fork_before(table, [line.seat])
    moment = {"before": before, "after": after, "step": table.match.step, "draws": draws}
    played = line.model_copy(update={"waits": False, **moment})
    others = [each for each in table.pending.lines if each.seat != line.seat or (each.waits and each.id != line.id)]
    table.pending.lines = [*others, played]


def next_to_play(table: Table) -> TypedLine | None:
    """Each seat's lines go in the order that they were typed."""
    firsts = {line.seat: line for line in reversed(table.pending.lines) if line.waits and not line.problem}
    ready = (line for line in firsts.values() if line.offer_id or line.passing or _deed(table, line.seat))
    return None if table.held else min(ready, key=lambda line: line.not_before, default=None)


def play_next(table: Table) -> None:
    """A line that the rules refuse stays with its writer, and says why."""
    with table.changing():
        if (line := next_to_play(table)) is None:
            return
        try:
            _play(table, line)
        except Refused as refusal:
            line.problem = str(refusal)


def implied_among(offers: Iterable[Offer]) -> str:
    """The id of the one that a new deed implies, if any."""
    return next((offer.id for offer in offers if offer.passes and offer.due), "")


def held_back_for(table: Table) -> float:
    """The seconds for which dice must still wait, so that a player can correct the reading that led to them."""
    return max([0, *(line.not_before - table.wall() for line in table.pending.lines if not line.waits)])


def _play(table: Table, line: TypedLine) -> None:
    if table.party.is_ai(line.seat):
        raise Refused("The AI is playing your seat.")
    if passing := line.passing:
        line.passing = ""
        with suppress(Closed):
            rolling.play(table, line.seat, passing, {})
        line.passing = _way_on(table, line.seat)
        if not line.passing and _has_ended_the_scene(table, line.seat):
            raise Refused("The scene ended before that could be played.")
        return
    offer = table.match.offer(line.seat, line.offer_id) if line.offer_id else _deed(table, line.seat)
    assert offer
    before, draws = Fork(table.match.step, len(table.log), (line.seat,)), table.match.chance.draws
    rolling.play(table, line.seat, offer.id, {offer.text_field: line.text} if offer.text_field else {})
    note_as_played(table, line, before, draws)


def _way_on(table: Table, seat: Seat) -> str:
    """The offer that leads to the next scene, where that only goes on with the players' own story."""
    adventure = staging.adventure_of(table)
    goes_on = adventure and adventure.open_road and not _deed(table, seat)
    return implied_among(table.match.offers(seat)) if goes_on else ""


def _has_ended_the_scene(table: Table, seat: Seat) -> bool:
    """A deed that was meant for it would make no sense in the next."""
    has_other_business = any(offer.due for offer in table.match.offers(seat)) and not _deed(table, seat)
    return has_other_business and staging.adventure_of(table) is not None


def _deed(table: Table, seat: Seat) -> Offer | None:
    return next((offer for offer in table.match.offers(seat) if offer.risky and offer.text_field), None)


def _can_be_corrected(table: Table, line: TypedLine) -> bool:
    """Until dice are thrown, or anyone but the AI has played on, told a passage or called for a fade."""
    for entry in table.log[line.before.shared :] if line.before else ():
        if any(each.by_person for each in entry.tellings) or (entry.posted and entry.event.kind == "scene"):
            return False
    since = table.moves[line.step :]
    unmoved = line.after == rewinding.fork_before(table, [line.seat]) and all(move.by == "ai" for move in since)
    return unmoved and line.draws == table.match.chance.draws and not table.match.over
