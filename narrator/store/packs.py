"""A game's own copies of what was brought to it from the shelf. They are written once, apart from what turns change."""

import logging
from collections.abc import Collection

from pydantic import ValidationError
from sqlalchemy import Text, cast, delete, insert, select

from narrator.shelf.pack import Pack
from narrator.store.schema import packs
from narrator.store.store import Store

log = logging.getLogger(__name__)


def read(store: Store, table_id: str, keys: Collection[str]) -> dict[str, Pack]:
    """The game goes on without one that is damaged."""
    query = select(cast(packs.c.pack, Text)).where(packs.c.table_id == table_id)
    found = {}
    for key in keys:
        with store.database.transaction(writing=False) as db:
            text = db.scalar(query.where(packs.c.key == key))
        try:
            found[key] = Pack.model_validate_json(text or "")
        except ValidationError:
            log.warning("Table %s: something that it had from the shelf is damaged", table_id)
    return found


def write(store: Store, table_id: str, key: str, pack: Pack) -> None:
    with store.database.transaction(writing=True) as db:
        erase(store, table_id, key)
        content = pack.model_dump(mode="json", exclude_defaults=True)
        db.execute(insert(packs).values(table_id=table_id, key=key, pack=content))


def erase(store: Store, table_id: str, key: str) -> None:
    with store.database.transaction(writing=True) as db:
        db.execute(delete(packs).where(packs.c.table_id == table_id, packs.c.key == key))
