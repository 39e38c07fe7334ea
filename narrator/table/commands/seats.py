"""Who sits where, from the gathering to the latecomer and the leaver."""

from collections.abc import Iterator
from contextlib import contextmanager

from narrator.core import Line, Refused, Seat
from narrator.store import Move
from narrator.table.commands.command import Command, Sender
from narrator.table.state import moves, posting, seating
from narrator.table.state.party import Chair, Party

TEMPERAMENT = Line("Temperament", (), most=80, optional=True)


class Rename(Command, may="anyone"):
    name: str

    def run(self, by: Sender) -> None:
        with gathering(by, "The game has begun, and the story knows you by this name.") as party:
            person = party.person(by.person.id)
            own = next((chair for chair in party.chairs_of(person.id) if chair.name == person.name), None)
            person.name = party.new_name(self.name, owner=person, chair=own)
            if own:
                own.name = person.name


class Sit(Command, may="anyone"):
    seat: Seat
    name: str = ""
    """With one, it is a further seat, for someone who shares this device."""

    def run(self, by: Sender) -> None:
        with gathering(by) as party:
            person, chair = party.person(by.person.id), party.free_chair(self.seat)
            for held in () if self.name.strip() else party.chairs_of(person.id):
                if held.name == person.name:
                    held.empty()
            chair.name = party.new_name(self.name.strip() or person.name, owner=person, chair=chair)
            chair.person, chair.temperament = person.id, ""


class Stand(Command, may="anyone"):
    seat: Seat

    def run(self, by: Sender) -> None:
        with gathering(by) as party:
            party.chair(by.own(self.seat)).empty()


class SetPlayers(Command, may="host"):
    players: int

    def run(self, by: Sender) -> None:
        with gathering(by) as party:
            seating.lay_chairs(party, by.table.rules, self.players)


class SeatAi(Command, may="host"):
    seat: Seat
    name: str = ""
    temperament: str = ""

    def run(self, by: Sender) -> None:
        with gathering(by) as party:
            chair = party.free_chair(self.seat)
            seating.give_to_ai(party, by.table.rules, chair, self.name.strip(), TEMPERAMENT.parse(self.temperament))


class Lend(Command, may="with a say"):
    """Let the AI play a seat, or take it back."""

    seat: Seat
    lent: bool = True

    def run(self, by: Sender) -> None:
        party = by.table.party.model_copy(deep=True)
        chair = party.chair(by.own(self.seat))
        if chair.person is None:
            raise Refused("That seat is not a person's.")
        if chair.lent != self.lent:
            chair.lent = self.lent
            text = f"The AI plays {chair.name} for now." if self.lent else f"{chair.name} is back."
            posting.notice(by.table, text, party)


class SeatLatecomer(Command, may="host"):
    """A watcher takes over from an AI player or, with no seat named, gets a new one where the game allows."""

    person: str
    seat: Seat = ""

    def run(self, by: Sender) -> None:
        table, party = by.table, by.table.party.model_copy(deep=True)
        person, match = party.person(self.person), table.match
        if party.chairs_of(person.id):
            raise Refused(f"{person.name} has a seat already.")
        if self.seat:
            seating.hand_over(table, party.free_chair(self.seat).seat, person)
            return
        match = match.admit(party.new_name(person.name, owner=person), now=table.now)
        party.chairs.append(Chair(seat=match.game.players[-1], name=person.name, person=person.id))
        moves.advance(
            table, [(Move(step=match.step, by="table", seat=party.chairs[-1].seat, name="admit"), match)], party
        )


class Remove(Command, may="host"):
    """Their link stops working, and the AI takes their seats."""

    person: str

    def run(self, by: Sender) -> None:
        seating.remove(by.table, by.table.party.person(self.person))


class Leave(Command, may="anyone"):
    def run(self, by: Sender) -> None:
        seating.remove(by.table, by.person)


@contextmanager
def gathering(
    by: Sender, otherwise: str = "The game has begun. The host can still seat a latecomer."
) -> Iterator[Party]:
    if by.table.begun:
        raise Refused(otherwise)
    with by.table.rearranging() as party:
        yield party
