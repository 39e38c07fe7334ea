"""What has been brought to a table from the shelf. The party lists it, and the store has the table's own copies."""

from collections.abc import Sequence

from narrator.core import Refused
from narrator.core.fields import tidy
from narrator.core.log import MemoKind
from narrator.core.world import World
from narrator.shelf.kit import Kit
from narrator.shelf.pack import LARGEST_PACK, LONGEST_NAME, Pack
from narrator.store import packs
from narrator.story.stage import Note
from narrator.table.state import staging
from narrator.table.state.party import Chair
from narrator.table.state.table import Table

MOST_PACKS = 50
MOST_CARRIED = 20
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


def copy(source: Table, sequel: Table) -> None:
    """Its party, a copy of the other's, lists them already."""
    with sequel.rearranging() as party:
        party.packs = [*kit_of(source).packs]
        for key, pack in kit_of(source).packs.items():
            packs.write(sequel.store, sequel.id, key, pack)
    sequel.unsaved.kit = source.unsaved.kit


def equip(table: Table, chair: Chair) -> None:
    """Put on the stage what a character from the shelf carries and suffers."""
    if (pack := kit_of(table).of_character(chair.name)) and (character := pack.character):
        held: dict[MemoKind, Sequence[str]] = {"thing": character.carries, "condition": character.conditions}
        texts = ((kind, tidy(text)[:LONGEST_NAME]) for kind, each in held.items() for text in each[:MOST_CARRIED])
        notes = [
            Note.of(kind, text, standing="here", holder=chair.seat, by_person=True) for kind, text in texts if text
        ]
        table.commit(logged=staging.entries(table, notes))


def remove(table: Table, name: str) -> None:
    for key, pack in kit_of(table).packs.items():
        if pack.name.casefold() == name.casefold():
            with table.rearranging() as party:
                packs.erase(table.store, table.id, key)
                party.packs.remove(key)


def remove_character(table: Table, name: str) -> None:
    if pack := kit_of(table).of_character(name):
        remove(table, pack.name)
