"""One person's line to a table. The page, the evals and the command line each hold one for everyone who plays."""

from contextlib import suppress
from dataclasses import dataclass, replace

from narrator.core import Seat
from narrator.store import Unreachable
from narrator.table.commands import router
from narrator.table.commands.allowance import Allowance
from narrator.table.commands.command import Command, Reply, Sender
from narrator.table.state import crashes
from narrator.table.state.party import BAD_LINK, NoAccess, Person
from narrator.table.state.table import PRESENT_SECONDS, Table
from narrator.table.views.screen import Screen, screen
from narrator.table.voicing import within_limits
from narrator.voices.prompting.prompter import Prompter


@dataclass(frozen=True)
class Client:
    """The secret is checked afresh at every use, so a revoked link stops at once."""

    table: Table
    prompter: Prompter
    secret: str
    chosen_seat: Seat | None = None
    """Which of their seats someone with several is using."""
    allowance: Allowance | None = None
    grace: float = 0

    @property
    def token(self) -> str:
        return f"{self.table.id}.{self.secret}"

    @property
    def person(self) -> Person:
        if self.table.gone or (person := self.table.party.holder_of(self.secret)) is None:
            raise NoAccess(BAD_LINK)
        return person

    @property
    def seat(self) -> Seat | None:
        held = [chair.seat for chair in self.table.party.chairs_of(self.person.id)]
        return held[0] if len(held) == 1 else self.chosen_seat if self.chosen_seat in held else None

    def send(self, command: Command) -> Reply:
        with crashes.reported(self.table):
            return router.route(command, self._sender, self.allowance)

    def screen(self, most: int = 60) -> Screen:
        with self.table.lock, crashes.reported(self.table):
            shown = screen(self.table, self.person, self.seat, most, self.prompter.model.place_in_queue(self.table.id))
            return replace(shown, offers=[within_limits(self.table.party, offer) for offer in shown.offers])

    def touch(self) -> None:
        """Say that this person is still here, to the other processes too."""
        if not self.table.is_here(person_id := self.person.id, within=PRESENT_SECONDS / 6):
            self.table.see(person_id)
            with suppress(Unreachable):
                self.table.store.database.announce((self.table.id, person_id))

    def _sender(self) -> Sender:
        return Sender(self.table, self.prompter, self.person, self.seat, self.grace)
