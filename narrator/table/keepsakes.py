"""What people take away from a table: the story as they saw it, or the whole save."""

import secrets
import sys
from dataclasses import dataclass
from typing import Any

from narrator.core import Refused
from narrator.errors import NarratorError
from narrator.store import Store, transfer
from narrator.table.guest import Guest
from narrator.table.host import Host
from narrator.table.lobby import Lobby
from narrator.table.party import MOST_PEOPLE, Party, new_seed, unguessable
from narrator.table.screen import screen
from narrator.table.storybook import FORMS
from narrator.table.table import Table

LARGEST_SAVE = transfer.LARGEST_FILE
EXPORTED = "The host exported this game's save, which holds every seat's secrets."


@dataclass(frozen=True, slots=True)
class Keepsake:
    filename: str
    media_type: str
    data: bytes


def export_story(guest: Guest, form: str) -> Keepsake:
    """The story so far, with nothing that this guest's screen would not show. `form` is md, html or jsonl."""
    if form not in FORMS:
        raise Refused(f"A story can be exported as {', '.join(FORMS)}.")
    media_type, write = FORMS[form]
    text = write(guest.screen(most=sys.maxsize))
    return Keepsake(filename(guest.table, form), media_type, text.encode(errors="replace"))


def export_save(lobby: Lobby, host: Host) -> Keepsake:
    """Everything but the links. A group whose game is unfinished is told."""
    table = host.table
    data = transfer.pack(lobby.store, table.id, _without_links)
    with table.changing():
        if tells_the_table(table):
            table.notice(EXPORTED)
    return Keepsake(filename(table, "save"), "application/octet-stream", data)


def tells_the_table(table: Table) -> bool:
    """Whether exporting the save would be announced. Several may share one device."""
    party = table.party
    is_a_group = len(party.people) > 1 or sum(chair.person is not None for chair in party.chairs) > 1
    return is_a_group and not (table.begun and table.begun.over)


def import_save(lobby: Lobby, data: bytes) -> str:
    """Add an exported game as a new table with new links, and give its id. It is first tried in a scratch store."""
    table_id = secrets.token_hex(8)
    with transfer.unpacked(data, table_id) as scratch:
        try:
            _renew_links(scratch, table_id)
            _try_out(lobby, scratch, table_id)
        except NarratorError:
            raise
        except Exception as error:  # A game's rules may fail in any way on a state that they never made.
            raise NarratorError(transfer.DAMAGED) from error
        transfer.copy(table_id, scratch, lobby.store)
    return table_id


def filename(table: Table, form: str) -> str:
    return f"{table.page.slug}-{table.id[:6]}.{'narrator' if form == 'save' else form}"


def _without_links(party: dict[str, Any]) -> dict[str, Any]:
    links: dict[str, Any] = {"invitation": True, "sequel": True, "people": {"__all__": {"secret"}}}
    return Party.model_validate(party).model_dump(mode="json", exclude=links)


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
