"""All the tables in one database. Whoever can call `open`, `saved`, `resume` or `delete` owns them all."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from pydantic import ValidationError

from narrator.core import EVERYONE, Refused, Seat
from narrator.library.catalogue import Catalogue
from narrator.llm import Model
from narrator.settings import Settings
from narrator.store import Store
from narrator.store.store import Heading
from narrator.story.sequel import carried_over, premise_of_a_sequel
from narrator.story.stage import Stage
from narrator.table.client import Client
from narrator.table.commands import hosting
from narrator.table.commands.allowance import Allowance
from narrator.table.open_tables import OpenTables
from narrator.table.state import kits, seating, staging
from narrator.table.state.party import BAD_LINK, NAME, Clock, NoAccess, Party, Person, is_the_secret, new_seed
from narrator.table.state.table import Table
from narrator.table.worker.lanes import Worker
from narrator.voices.prompting.prompter import Prompter

GRACE_SECONDS = 3.0
"""How long dice wait for a player to correct the reading of their line."""

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SavedTable:
    id: str
    slug: str
    title: str
    names: tuple[str, ...]
    moves: int
    ending: str | None
    updated: float


class Lobby:
    """With `background`, each table does its owed work on threads. Without, the caller runs `settle`."""

    def __init__(
        self,
        settings: Settings,
        prompter: Prompter | None = None,
        *,
        background: bool = True,
        wall: Callable[[], float] = time.time,
    ) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings.own_games)
        self.prompter = prompter or Prompter.from_settings(settings)
        self.store = Store(settings.data_dir, settings.database_url)
        self.allowance: Allowance | None = None
        """Set by a server, whose clients are strangers."""
        self._background, self._wall = background, wall
        self._open = OpenTables(self.store, self._load, background=background)

    @property
    def model(self) -> Model:
        return self.prompter.model

    def open(
        self,
        slug: str,
        *,
        name: str = "",
        seat: Seat | None = None,
        players: int | None = None,
        seed: int | None = None,
    ) -> Client:
        """A new table, still gathering, with its host in `seat` or else the first player's."""
        party = Party(seed=new_seed() if seed is None else seed)
        party.people = [Person(name=NAME.parse(name.strip() or party.spare_name()), host=True)]
        rules = self.catalogue.rules(slug)
        seating.lay_chairs(party, rules, rules.player_counts()[0] if players is None else players)
        first_player = next(chair.seat for chair in party.chairs if chair.seat != rules.narrator())
        chair = party.chair(seat or first_player)
        chair.person, chair.name = party.people[0].id, party.people[0].name
        return self.resume(self._found(slug, party))

    def play_another(self, host: Client, slug: str) -> Client:
        """A new table with the same people and limits. Everyone's screen then holds their token for it."""
        if not host.person.host:
            raise Refused("Only the host can do that.")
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

    def play_on(self, host: Client) -> Client:
        """A sequel: the same game, seats and world, with the cast, possessions and loose threads of this adventure."""
        if not host.person.host:
            raise Refused("Only the host can do that.")
        old = host.table
        with old.rearranging() as former:
            adventure, stage = staging.adventure_of(old), Stage.of(old.log, EVERYONE)
            if adventure is None or not old.match.over:
                raise Refused("Only an adventure that has ended can have a sequel.")
            if former.sequel:
                return self.resume(former.sequel)
            world = former.world.model_copy(update={"premise": premise_of_a_sequel(stage)})
            party = former.model_copy(
                update={"seed": new_seed(), "title": "", "world": world, "tokens": 0, "clock": Clock()}
            )
            former.sequel, former.invitation = self._found(old.page.slug, party), None
        table = (client := self.resume(former.sequel)).table
        with table.changing():
            kits.copy(old, table)
            table.commit(logged=staging.entries(table, carried_over(stage)))
            hosting.begin(table, quick=False, first=adventure.sequel)
        return client

    def enter(self, token: str, seat: Seat | None = None) -> Client:
        """The person whose token this is. `seat` says which of their seats, if they share a device."""
        table_id, _, secret = token.partition(".")
        table = self._table(table_id)
        if not table.party.holder_of(secret):
            self._open.refresh([table])  # They may have joined a moment ago, through another process.
        client = self._client(table, secret, seat)
        _ = client.person
        return client

    def invited_to(self, invitation: str) -> Table:
        table_id, _, secret = invitation.partition(".")
        table = self._table(table_id)
        self._open.refresh([table])
        if table.party.invitation and is_the_secret(table.party.invitation, secret):
            return table
        if table.party.sequel:  # An invitation goes with the group to their next game.
            return self.invited_to(f"{table.party.sequel}.{secret}")
        raise NoAccess(BAD_LINK)

    def join(self, invitation: str, name: str) -> Client:
        """Come in as a watcher."""
        table = self.invited_to(invitation)
        with table.rearranging() as party:
            person = party.welcome(name)
        return self._client(table, person.secret)

    def saved(self, most: int | None = None) -> list[SavedTable]:
        """The latest first."""
        return [*map(_saved, self.store.headings(most))]

    def resume(self, table_id: str) -> Client:
        """As its host."""
        table = self._table(table_id)
        return self._client(table, next(person.secret for person in table.party.people if person.host))

    def delete(self, table_id: str) -> None:
        if self.store.slug_of(table_id):
            self.prompter.lookups.forget(table_id)
        self.store.delete(table_id)
        self._open.put_away(table_id)

    def reread(self, slug: str) -> None:
        """A game's files have changed. New tables play by them, and so do those open ones that can."""
        self.catalogue.reread(self.settings.own_games, slug)
        rules, page = self.catalogue.rules(slug), self.catalogue.page(slug)
        for table in self._open.tables():
            if table.page.slug == slug:
                table.take_up(rules, page)

    def settle(self, table: Table, *, journal: bool = True) -> None:
        """Do the work that a table is owed, and wait for it. For a lobby with no background threads."""
        if self._background:
            raise Refused("This lobby's tables do their own work.")
        self._open.worker(table.id).settle(journal=journal)

    def close(self) -> None:
        self._open.close()
        self.model.close()
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _client(self, table: Table, secret: str, seat: Seat | None = None) -> Client:
        return Client(table, self.prompter, secret, seat, self.allowance, GRACE_SECONDS if self._background else 0)

    def _found(self, slug: str, party: Party) -> str:
        table_id = secrets.token_hex(8)
        self.store.create(table_id, slug, party.model_dump(mode="json"))
        log.info("Table %s: opened for %s", table_id, slug)
        return table_id

    def _table(self, table_id: str) -> Table:
        return self._open.worker(table_id).table

    def _load(self, table_id: str) -> Worker:
        slug = self.store.slug_of(table_id) if table_id.isascii() and table_id.isalnum() else None
        if slug is None:
            raise NoAccess(BAD_LINK)
        table = Table(self.store, table_id, self.catalogue.rules(slug), self.catalogue.page(slug), self._wall)
        return Worker(table, self.prompter, background=self._background)


def _saved(heading: Heading) -> SavedTable:
    try:
        party = Party.model_validate(heading.party)
    except ValidationError:  # A damaged save is still listed, so that it can be deleted.
        party = Party(seed=0)
    names = tuple(person.name for person in party.people)
    return SavedTable(heading.id, heading.slug, party.title, names, heading.head or 0, heading.ending, heading.updated)
