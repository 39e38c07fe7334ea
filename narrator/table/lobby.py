"""All the tables in one database. Whoever can call `open`, `saved`, `resume` or `delete` owns them all."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from pydantic import ValidationError

from narrator.core import Refused, Seat
from narrator.library.catalogue import Catalogue
from narrator.llm import Model
from narrator.settings import Settings
from narrator.store import Store
from narrator.table import seating
from narrator.table.crew import Crew
from narrator.table.guest import BAD_LINK, Guest
from narrator.table.host import Host
from narrator.table.ledger import NoAccess
from narrator.table.open_tables import OpenTables
from narrator.table.party import NAME, Party, Person, new_seed
from narrator.table.table import Table
from narrator.voices.studio import Studio

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SavedTable:
    id: str
    slug: str
    names: tuple[str, ...]
    moves: int
    ending: str | None
    updated: float


class Lobby:
    """With `background`, each table does its owed work on threads. Without, the caller runs `settle`."""

    def __init__(
        self,
        settings: Settings,
        studio: Studio | None = None,
        *,
        background: bool = True,
        wall: Callable[[], float] = time.time,
    ) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings.games_dir)
        self.studio = studio or Studio.from_settings(settings)
        self.store = Store(settings.data_dir, settings.database_url)
        self._background, self._wall = background, wall
        self._open = OpenTables(self.store, self._load, background=background)

    @property
    def model(self) -> Model:
        return self.studio.model

    def open(
        self,
        slug: str,
        *,
        name: str = "",
        seat: Seat | None = None,
        players: int | None = None,
        seed: int | None = None,
    ) -> Host:
        """A new table, still gathering, with its host in `seat` or else the first player's."""
        party = Party(seed=new_seed() if seed is None else seed)
        party.people = [Person(name=NAME.parse(name.strip() or party.spare_name()), host=True)]
        rules = self.catalogue.rules(slug)
        seating.lay_chairs(party, rules, rules.player_counts()[0] if players is None else players)
        first_player = next(chair.seat for chair in party.chairs if chair.seat != rules.narrator())
        chair = party.chair(seat or first_player)
        chair.person, chair.name = party.people[0].id, party.people[0].name
        return self.resume(self._found(slug, party))

    def play_another(self, host: Host, slug: str) -> Host:
        """A new table with the same people and limits. Everyone's screen then holds their token for it."""
        rules, old = self.catalogue.rules(slug), host.table
        with old.rearranging() as former:
            party = Party(seed=new_seed(), people=former.people, limits=former.limits)
            party.invitation, former.invitation = former.invitation, None
            seated = [chair for chair in former.chairs if chair.person]
            counts = rules.player_counts()
            seating.lay_chairs(party, rules, min(max(len(seated), counts[0]), counts[-1]))
            for before, chair in zip(seated, (c for c in party.chairs if c.seat != rules.narrator()), strict=False):
                shares_a_device = len(former.chairs_of(before.person or "")) > 1
                chair.person = before.person
                chair.name = before.name if shares_a_device else former.person(before.person or "").name
            former.sequel = self._found(slug, party)
        return self.resume(former.sequel)

    def enter(self, token: str, seat: Seat | None = None) -> Guest:
        """The person whose token this is. `seat` says which of their seats, if they share a device."""
        table_id, _, secret = token.partition(".")
        guest = Guest(self._table(table_id), self.studio, secret, seat)
        if not any(_same(person.secret, secret) for person in guest.table.party.people):
            self._open.refresh([guest.table])  # They may have joined a moment ago, through another process.
        _ = guest.person
        return guest

    def invited_to(self, invitation: str) -> Table:
        table_id, _, secret = invitation.partition(".")
        table = self._table(table_id)
        self._open.refresh([table])
        if table.party.invitation and _same(table.party.invitation, secret):
            return table
        if table.party.sequel:  # An invitation goes with the group to their next game.
            return self.invited_to(f"{table.party.sequel}.{secret}")
        raise NoAccess(BAD_LINK)

    def join(self, invitation: str, name: str) -> Guest:
        """Come in as a watcher."""
        table = self.invited_to(invitation)
        with table.rearranging() as party:
            person = party.welcome(name)
        return Guest(table, self.studio, person.secret)

    def saved(self, most: int | None = None) -> list[SavedTable]:
        """The latest first."""
        return [
            SavedTable(each.id, each.slug, _names(each.party), each.head or 0, each.ending, each.updated)
            for each in self.store.headings(most)
        ]

    def resume(self, table_id: str) -> Host:
        table = self._table(table_id)
        return Host(Guest(table, self.studio, next(person.secret for person in table.party.people if person.host)))

    def delete(self, table_id: str) -> None:
        if self.store.slug_of(table_id):
            self.studio.lookups.forget(table_id)
        self.store.delete(table_id)
        self._open.put_away(table_id)

    def settle(self, table: Table, *, journal: bool = True) -> None:
        """Do the work that a table is owed, and wait for it. For a lobby with no background threads."""
        if self._background:
            raise Refused("This lobby's tables do their own work.")
        self._open.crew(table.id).settle(journal=journal)

    def close(self) -> None:
        self._open.close()
        self.model.close()
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _found(self, slug: str, party: Party) -> str:
        table_id = secrets.token_hex(8)
        self.store.create(table_id, slug, party.model_dump(mode="json"))
        log.info("Table %s: opened for %s", table_id, slug)
        return table_id

    def _table(self, table_id: str) -> Table:
        return self._open.crew(table_id).table

    def _load(self, table_id: str) -> Crew:
        slug = self.store.slug_of(table_id) if table_id.isascii() and table_id.isalnum() else None
        if slug is None:
            raise NoAccess(BAD_LINK)
        table = Table(self.store, table_id, self.catalogue.rules(slug), self.catalogue.page(slug), self._wall)
        return Crew(table, self.studio, background=self._background)


def _same(wanted: str, given: str) -> bool:
    return secrets.compare_digest(wanted.encode(), given.encode(errors="replace"))


def _names(party: object) -> tuple[str, ...]:
    try:
        return tuple(person.name for person in Party.model_validate(party).people)
    except ValidationError:  # A damaged save is still listed, so that it can be deleted.
        return ()
