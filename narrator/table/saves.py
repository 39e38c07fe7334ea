"""Bringing in a save that was exported."""

import secrets
import sys

from narrator.errors import NarratorError
from narrator.store import Damaged, Store, transfer
from narrator.table.lobby import Lobby
from narrator.table.state.party import MOST_PEOPLE, Party, new_seed, unguessable
from narrator.table.state.table import Table
from narrator.table.views.screen import screen

LARGEST_SAVE = transfer.LARGEST_FILE


def import_save(lobby: Lobby, data: bytes) -> str:
    """Add an exported game as a new table with new links, and give its id. It is first tried in a scratch store."""
    table_id = secrets.token_hex(8)
    with transfer.unpacked(data, table_id) as scratch:
        try:
            _renew_links(scratch, table_id)
            _try_out(lobby, scratch, table_id)
        except Damaged as error:
            raise NarratorError(transfer.DAMAGED) from error
        except NarratorError:
            raise
        except Exception as error:  # A game's rules may fail in any way on a state that they never made.
            raise NarratorError(transfer.DAMAGED) from error
        transfer.copy(table_id, scratch, lobby.store)
    return table_id


def _renew_links(store: Store, table_id: str) -> None:
    (heading,) = store.headings()
    party = Party.model_validate(heading.party)
    party.invitation = party.sequel = None
    if heading.head is None:  # Or a copy would foretell every hand of a game that has yet to be dealt.
        party.seed = new_seed()
    for person in party.people:
        person.secret = unguessable()
    store.commit(table_id, heading.revision, party=party.model_dump(mode="json"))


def _try_out(lobby: Lobby, store: Store, table_id: str) -> None:
    (heading,) = store.headings()
    table = Table(store, table_id, lobby.catalogue.rules(heading.slug), lobby.catalogue.page(heading.slug))
    people, chairs = table.party.people, table.party.chairs
    hosts = [person for person in people if person.host]
    if len(hosts) != 1 or max(len(people), len(chairs)) > MOST_PEOPLE:
        raise NarratorError(transfer.DAMAGED)
    for seat in (None, *(chair.seat for chair in chairs)):
        screen(table, hosts[0], seat, sys.maxsize)
