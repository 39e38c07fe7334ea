"""What has been brought to a table from the shelf. The party lists it, and the store has the table's own copies."""

from narrator.core import Refused
from narrator.core.world import World
from narrator.shelf.kit import Kit
from narrator.shelf.pack import LARGEST_PACK, Pack
from narrator.store import packs
from narrator.table.state.table import Table

MOST_PACKS = 50
LARGEST_KIT = 3 * LARGEST_PACK // 2


def kit_of(table: Table) -> Kit:
    keys, (known_as, kit) = tuple(table.party.packs[:MOST_PACKS]), table.unsaved.kit
    if keys != known_as:
        found = {**kit.packs, **packs.read(table.store, table.id, {*keys} - kit.packs.keys())}
        kit = Kit({key: found[key] for key in keys if key in found})
        table.unsaved.kit = keys, kit
    return kit


def add(table: Table, pack: Pack) -> None:
    """It takes over the parts that it lacks from an earlier one of its name. A world's words belong to the party."""
    old = kit_of(table).named(pack.name) or pack
    pack = Pack(
        name=pack.name,
        character=pack.character or old.character,
        world=World(),
        lore=pack.lore or old.lore,
        tables=pack.tables or old.tables,
    )
    remove(table, pack.name)
    held = [*kit_of(table).packs.values(), pack]
    if len(held) > MOST_PACKS or sum(len(each.as_json().encode()) for each in held) > LARGEST_KIT:
        raise Refused(f"A table holds {MOST_PACKS} things, of {LARGEST_KIT // 10**6} MB in all. Put one away first.")
    if pack.character or pack.lore or pack.tables:
        with table.rearranging() as party:
            packs.write(table.store, table.id, key := pack.digest(), pack)
            party.packs.append(key)


def remove(table: Table, name: str) -> None:
    for key, pack in kit_of(table).packs.items():
        if pack.name.casefold() == name.casefold():
            with table.rearranging() as party:
                packs.erase(table.store, table.id, key)
                party.packs.remove(key)


def remove_character(table: Table, name: str) -> None:
    if pack := kit_of(table).of_character(name):
        remove(table, pack.name)
