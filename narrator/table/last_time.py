"""The hero and the world of the host's previous game, to offer at a new one."""

from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from narrator.core import Seat
from narrator.core.world import World
from narrator.table.lobby import Lobby
from narrator.table.state.party import Party
from narrator.table.state.table import Table
from narrator.table.views.shelving import world_name

LOOKS_BACK = 20


@dataclass(frozen=True, slots=True)
class LastTime:
    table: str
    slug: str
    seat: Seat
    hero: str
    """Blank if they described none."""
    world: str
    """Likewise."""

    def opened(self, lobby: Lobby) -> Table:
        """Only to be read. Resuming it would set its AI seats playing."""
        return Table(lobby.store, self.table, lobby.catalogue.rules(self.slug), lobby.catalogue.page(self.slug))


def last_time(lobby: Lobby, now: Table) -> LastTime | None:
    """Of the latest game that had either."""
    for heading in lobby.store.headings(LOOKS_BACK):
        with suppress(ValidationError):
            party = Party.model_validate(heading.party)
            own = [chair for person in party.people if person.host for chair in party.chairs_of(person.id)]
            seat, hero = next(((chair.seat, chair.name) for chair in own if chair.description), ("", ""))
            has_a_world = party.world != World() or len(party.packs) > bool(hero)
            if heading.id != now.id and heading.slug in lobby.catalogue.slugs and (hero or has_a_world):
                world = world_name(party.world) or "Its lore and tables"
                return LastTime(heading.id, heading.slug, seat, hero, world * has_a_world)
    return None
