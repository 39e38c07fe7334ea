"""Setting out chairs, and passing one to another holder."""

from narrator.core import Game, Refused, Seat, listed
from narrator.core.log import Entry, Telling
from narrator.store import Move
from narrator.table.state import moves, posting, traces
from narrator.table.state.party import TEMPERAMENTS, Chair, Party, Person
from narrator.table.state.table import Table

GONE = "@gone"
"""Stands in an audience for a seat's earlier holder."""


def lay_chairs(party: Party, rules: type[Game], players: int) -> None:
    """Set out so many players' chairs. Someone whose chair is taken away gets one that is free, or the AI's."""
    kept = {chair.seat: chair for chair in party.chairs}
    party.chairs = [kept.pop(seat, Chair(seat=seat)) for seat in rules.seating(players)]
    standing = [chair for chair in kept.values() if chair.person]
    free = [chair for chair in party.chairs if not chair.person and chair.seat != rules.narrator()]
    if len(standing) > len(free):
        names = listed(chair.name for chair in standing[len(free) :])
        raise Refused(f"That would leave {names} with no seat. Free a seat first.")
    for old, new in zip(standing, sorted(free, key=lambda chair: bool(chair.name)), strict=False):
        party.chairs[party.chairs.index(new)] = old.model_copy(update={"seat": new.seat})


def give_to_ai(party: Party, rules: type[Game], chair: Chair, name: str = "", temperament: str = "") -> None:
    role = rules.role(chair.seat)
    plain_player = role.voice == "player" and not role.narrates
    usual = TEMPERAMENTS[(party.seed + party.chairs.index(chair)) % len(TEMPERAMENTS)] if plain_player else ""
    chair.name = party.new_name(name, chair=chair) if name else party.spare_name() if plain_player else role.title
    chair.temperament = temperament or usual


def fill_with_ai(party: Party, rules: type[Game]) -> None:
    for chair in party.chairs:
        if not chair.name:
            give_to_ai(party, rules, chair)


def remove(table: Table, person: Person) -> None:
    if person.host:
        raise Refused("The host cannot leave. Lend your seat to the AI, or end the game.")
    posting.notice(table, f"{person.name} has left the table.")
    for seat in table.party.seats_of(person) if table.begun else ():
        hand_over(table, seat, None)
    with table.rearranging() as party:
        party.people.remove(person)
        for chair in party.chairs_of(person.id):
            chair.empty()


def hand_over(table: Table, seat: Seat, person: Person | None) -> None:
    """To this person, or else the AI. They get what the game has dealt the seat, and not its name or private talk."""
    with table.rearranging() as party:
        chair = party.chair(seat)
        old_name, chair.person, chair.lent = chair.name, person.id if person else None, False
        if person:
            chair.name, chair.temperament, chair.description = person.name, "", ""
        else:
            give_to_ai(party, table.rules, chair)
    table.commit(logged=[new for old in table.log if (new := _without_holder(old, seat)) != old])
    table.pending.drafts.pop(seat, None)
    table.pending.lines = [line for line in table.pending.lines if line.seat != seat]
    if table.name_of(seat) == old_name != chair.name:  # A name that the game gave the character stays.
        match = table.match.rename(seat, chair.name, now=table.now)
        moves.advance(table, [(Move(step=match.step, by="table", name="rename"), match)])
    else:
        posting.notice(table, f"{person.name if person else 'The AI'} now plays {table.name_of(seat)}.")


def _without_holder(entry: Entry, seat: Seat) -> Entry:
    if seat not in (audience := entry.event.audience or ()):
        return entry.with_old_line(lambda each: _without_holder(each, seat))
    if entry.channel == "story":  # It is the game's, but its prompt had the whispers in it.
        return traces.bare(entry.with_tellings(lambda telling: telling.model_copy(update={"recalled": ()})))
    event = entry.event.model_copy(update={"audience": tuple(GONE if each == seat else each for each in audience)})
    return (entry.told(Telling(cut=True)) if entry.owed else entry).model_copy(update={"event": event})
