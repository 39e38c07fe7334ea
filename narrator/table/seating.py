"""Who sits where, from the gathering to the latecomer."""

from collections.abc import Iterable
from random import Random

from narrator.core import Game, Line, Match, Refused, Seat
from narrator.core.autoplay import quick_start
from narrator.store import Move
from narrator.table.party import TEMPERAMENTS, Chair, Party
from narrator.table.table import Table

TEMPERAMENT = Line("Temperament", (), most=80, optional=True)


def lay_chairs(party: Party, rules: type[Game], players: int) -> None:
    """Set out so many players' chairs, keeping those that are there."""
    kept = {chair.seat: chair for chair in party.chairs}
    party.chairs = [kept.get(seat) or Chair(seat=seat) for seat in rules.seating(players)]


def resize(table: Table, players: int) -> None:
    with table.rearranging() as party:
        _require_gathering(table)
        lay_chairs(party, table.rules, players)


def sit(table: Table, person_id: str, seat: Seat, name: str = "") -> None:
    with table.rearranging() as party:
        _require_gathering(table)
        person, chair = party.person(person_id), _free(party, seat)
        if not name.strip():
            for held in party.chairs_of(person_id):
                if held.name == person.name:
                    _empty(held)
        chair.name = party.new_name(name if name.strip() else person.name, owner=person, chair=chair)
        chair.person, chair.temperament = person_id, ""


def vacate(table: Table, seat: Seat) -> None:
    with table.rearranging() as party:
        _require_gathering(table)
        _empty(party.chair(seat))


def seat_ai(table: Table, seat: Seat, name: str = "", temperament: str = "") -> None:
    with table.rearranging() as party:
        _require_gathering(table)
        _give_to_ai(party, table.rules, _free(party, seat), name, temperament)


def lend(table: Table, seat: Seat, *, lent: bool) -> None:
    with table.changing():
        party = table.party.model_copy(deep=True)
        chair = party.chair(seat)
        if chair.person is None:
            raise Refused("That seat is not a person's.")
        if chair.lent != lent:
            chair.lent = lent
            table.notice(f"The AI plays {chair.name} for now." if lent else f"{chair.name} is back.", party)


def begin(table: Table, *, quick: bool, fixed: Iterable[object] = ()) -> None:
    """Empty chairs go to the AI."""
    with table.changing():
        _require_gathering(table)
        party = table.party.model_copy(deep=True)
        for chair in party.chairs:
            if not chair.name:
                _give_to_ai(party, table.rules, chair)
        party.clock.set(table.wall(), running=not party.paused)
        match = Match.begin(table.rules, {chair.seat: chair.name for chair in party.chairs}, party.seed, fixed)
        played = [(Move(step=match.step, by="table", name="begin"), match)]
        for step in quick_start(match, Random(party.seed)) if quick else ():
            assert step.offer is not None
            move = Move(
                step=step.after.step,
                by="quick start",
                seat=step.seat,
                name=step.offer.move,
                label=step.offer.label,
                values=step.values,
            )
            played.append((move, step.after))
        table.advance(played, party)


def seat_latecomer(table: Table, person_id: str, seat: Seat | None) -> None:
    """A watcher takes over from an AI player or, with no seat named, gets a new one where the game allows."""
    with table.changing():
        party = table.party.model_copy(deep=True)
        person, match = party.person(person_id), table.match
        if party.chairs_of(person_id):
            raise Refused(f"{person.name} has a seat already.")
        if seat is not None:
            chair = _free(party, seat)
            chair.person = person_id
            table.notice(f"{person.name} now plays {chair.name}.", party)
            return
        match = match.admit(party.new_name(person.name, owner=person), now=table.now)
        party.chairs.append(Chair(seat=match.game.players[-1], name=person.name, person=person_id))
        arrival = Move(step=match.step, by="table", seat=party.chairs[-1].seat, name="admit")
        table.advance([(arrival, match)], party)


def remove(table: Table, person_id: str) -> None:
    """Their link stops working, and the AI takes their seats."""
    with table.changing():
        party = table.party.model_copy(deep=True)
        person = party.person(person_id)
        if person.host:
            raise Refused("The host cannot be removed.")
        party.people.remove(person)
        for chair in party.chairs_of(person_id):
            chair.person, chair.lent, chair.name = None, False, chair.name if table.begun else ""
        table.notice(f"{person.name} has left the table.", party)


def _give_to_ai(party: Party, rules: type[Game], chair: Chair, name: str = "", temperament: str = "") -> None:
    role = rules.role(chair.seat)
    plain_player = role.voice == "player" and not role.narrates
    usual_name = party.spare_name() if plain_player else role.title
    usual_temperament = (
        TEMPERAMENTS[(party.seed + party.chairs.index(chair)) % len(TEMPERAMENTS)] if plain_player else ""
    )
    chair.name = party.new_name(name, chair=chair) if name.strip() else usual_name
    chair.temperament = TEMPERAMENT.parse(temperament) or usual_temperament


def _free(party: Party, seat: Seat) -> Chair:
    chair = party.chair(seat)
    if chair.person is not None:
        raise Refused(f"{chair.name} is sitting there.")
    return chair


def _empty(chair: Chair) -> None:
    chair.name, chair.person, chair.lent, chair.temperament, chair.description = "", None, False, "", ""


def _require_gathering(table: Table) -> None:
    if table.begun:
        raise Refused("The game has begun. The host can still seat a latecomer.")
