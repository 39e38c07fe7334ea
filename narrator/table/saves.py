"""Bringing in a save that was exported."""

import re
import secrets
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator.errors import NarratorError
from narrator.library.adding import free_slug, write_folder
from narrator.library.catalogue import Catalogue
from narrator.library.files import FileMistake
from narrator.plain import plain_data
from narrator.store import Damaged, Store, transfer
from narrator.table.lobby import Lobby
from narrator.table.state.party import MOST_PEOPLE, Party, new_seed, unguessable
from narrator.table.state.table import Table
from narrator.table.views.screen import screen

LARGEST_SAVE = transfer.LARGEST_FILE
_A_FILE_NAME = re.compile(r"\w[\w-]{0,79}")


def import_save(lobby: Lobby, data: bytes) -> str:
    """Add an exported game as a new table with new links, and give its id. It is first tried in a scratch store."""
    table_id = secrets.token_hex(8)
    with transfer.unpacked(data, table_id) as (scratch, game), TemporaryDirectory(prefix="narrator-game-") as folder:
        try:
            _renew_links(scratch, table_id)
            slug, files = _place_for(lobby, scratch.headings()[0].slug, game)
            if files:
                write_folder(Path(folder, slug), files)
            _try_out(Catalogue(Path(folder)) if files else lobby.catalogue, slug, scratch, table_id)
        except Damaged as error:
            raise NarratorError(transfer.DAMAGED) from error
        except FileMistake as mistake:
            raise FileMistake(Path(mistake.path.name), mistake.line, mistake.problem, mistake.fix) from mistake
        except NarratorError:
            raise
        except Exception as error:  # A game's rules may fail in any way on a state that they never made.
            raise NarratorError(transfer.DAMAGED) from error
        if files:
            write_folder(lobby.settings.games_folder / slug, files)
            lobby.reread(slug)
        transfer.copy(table_id, scratch, lobby.store, slug)
    return table_id


def _place_for(lobby: Lobby, slug: str, game: tuple[str, str] | None) -> tuple[str, dict[str, str]]:
    """The save's game here, and its files if they have yet to be written. No game that is here is replaced."""
    if game is None:
        return slug, {}
    for own in sorted(lobby.catalogue.own_slugs, key=lambda each: each != slug):
        with suppress(NarratorError):
            if lobby.catalogue.rulebook_path(own) and plain_data(lobby.catalogue.rules(own).own_texts) == plain_data(
                game
            ):
                return own, {}
    slug = free_slug(lobby.settings.games_folder, slug if _A_FILE_NAME.fullmatch(slug) else "imported-game")
    return slug, {f"{slug}.yaml": game[0], f"{slug}.md": game[1]}


def _renew_links(store: Store, table_id: str) -> None:
    (heading,) = store.headings()
    party = Party.model_validate(heading.party)
    party.invitation = party.sequel = None
    if heading.head is None:  # Or a copy would foretell every hand of a game that has yet to be dealt.
        party.seed = new_seed()
    for person in party.people:
        person.secret = unguessable()
    store.commit(table_id, heading.revision, party=party.model_dump(mode="json"))


def _try_out(catalogue: Catalogue, slug: str, store: Store, table_id: str) -> None:
    table = Table(store, table_id, catalogue.rules(slug), catalogue.page(slug))
    people, chairs = table.party.people, table.party.chairs
    hosts = [person for person in people if person.host]
    if len(hosts) != 1 or max(len(people), len(chairs)) > MOST_PEOPLE:
        raise NarratorError(transfer.DAMAGED)
    for seat in (None, *(chair.seat for chair in chairs)):
        screen(table, hosts[0], seat, sys.maxsize)
