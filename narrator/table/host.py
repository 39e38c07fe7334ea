"""What only the host of a table can do."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.core import Refused, Seat
from narrator.table import seating
from narrator.table.guest import Guest
from narrator.table.party import Limit, unguessable
from narrator.table.table import Table

FASTEST_CLOCK = 600


@dataclass(frozen=True)
class Host:
    guest: Guest

    @property
    def table(self) -> Table:
        if not self.guest.person.host:
            raise Refused("Only the host can do that.")
        return self.guest.table

    def set_players(self, players: int) -> None:
        seating.resize(self.table, players)

    def seat_ai(self, seat: Seat, name: str = "", temperament: str = "") -> None:
        seating.seat_ai(self.table, seat, name, temperament)

    def begin(self, *, quick: bool = False, fixed: Iterable[object] = ()) -> None:
        """`quick` makes every seat's set-up moves. `fixed` decides the first draws, for a scenario."""
        seating.begin(self.table, quick=quick, fixed=fixed)

    def seat_latecomer(self, person_id: str, seat: Seat | None = None) -> None:
        seating.seat_latecomer(self.table, person_id, seat)

    def remove(self, person_id: str) -> None:
        seating.remove(self.table, person_id)

    def invite(self) -> str:
        """A new invitation. Any earlier one stops working; those who came by it stay."""
        with self.table.rearranging() as party:
            party.invitation = unguessable()
        return f"{self.table.id}.{party.invitation}"

    def revoke_invitation(self) -> None:
        with self.table.rearranging() as party:
            party.invitation = None

    def new_link(self, person_id: str) -> str:
        """A new token for someone, whose old one stops working. The table is told, since it opens their secrets."""
        table = self.table
        with table.changing():
            party = table.party.model_copy(deep=True)
            person = party.person(person_id)
            person.secret = unguessable()
            table.notice(f"The host made a new link for {person.name}.", party)
        return f"{table.id}.{person.secret}"

    def pause(self, *, paused: bool = True) -> None:
        with self.table.rearranging() as party:
            party.paused = paused
            party.clock.set(self.table.wall(), running=not paused and self.table.begun is not None)

    def narrate_once_a_round(self, *, once: bool = True) -> None:
        with self.table.rearranging() as party:
            party.once_a_round = once

    def use_real_dice(self, *, real: bool = True) -> None:
        with self.table.rearranging() as party:
            party.real_dice = real

    def allow_disputes(self, *, allowed: bool = True) -> None:
        with self.table.rearranging() as party:
            party.disputes = allowed

    def cap_tokens(self, cap: int | None) -> None:
        """No call starts once the table has used so many. `None` lifts the cap."""
        if cap is not None and cap < 1:
            raise Refused("A cap is at least 1 token. Leave it empty for none.")
        with self.table.rearranging() as party:
            party.token_cap = cap

    def lift_limit(self, limit: Limit) -> None:
        with self.table.rearranging() as party:
            party.limits = [each for each in party.limits if each != limit]

    def set_clock_speed(self, speed: float) -> None:
        if not 1 <= speed <= FASTEST_CLOCK:
            raise Refused(f"The clock runs from 1 to {FASTEST_CLOCK} times as fast as real time.")
        with self.table.rearranging() as party:
            party.clock.set(self.table.wall(), running=party.clock.since is not None, speed=speed)

    def skip_wait(self) -> None:
        """Wind the clock on to the next deadline."""
        table = self.table
        with table.changing():
            table.require_running()
            if (deadline := table.match.deadline) is None:
                raise Refused("Nothing is waiting on the clock.")
            with table.rearranging() as party:
                party.clock.set(table.wall(), running=True)
                party.clock.reading = max(party.clock.reading, deadline)
            table.catch_up()
