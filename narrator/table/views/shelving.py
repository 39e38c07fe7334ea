"""A table's heroes and its world, as packs for the shelf. They hold only what every player knows."""

from collections.abc import Iterator

from narrator.core import EVERYONE, Refused, Seat, listed
from narrator.core.log import Entry
from narrator.core.world import World
from narrator.shelf.pack import LONGEST_NAME, Character, Pack
from narrator.shelf.portrayal import Portrayal
from narrator.story.stage import Stage
from narrator.table.state.kits import kit_of
from narrator.table.state.table import Table

MOST_SET_UP = 8
"""Of the things that the rules and their own answers first said of a hero."""
MOST_PAST = 20
MOST_MET = 5
LONGEST_TELLING = 500


def hero(table: Table, seat: Seat) -> Pack:
    """One who came from a card keeps all of it."""
    chair = table.party.chair(seat)
    if not (name := table.name_of(seat) or chair.name) or table.rules.role(seat).narrates:
        raise Refused("There is no hero in that seat.")
    if (pack := kit_of(table).of_character(chair.name)) and (character := pack.character):
        users = ("a stranger", *(each.name for each in table.party.chairs))
        is_the_cards = any(
            {*chair.description.split()} <= {*Portrayal(character, each).summary().split()} for each in users
        )
        written = [chair.description] * (not is_the_cards) + [character.description]
    else:
        pack, character = Pack(name=name), Character(name=name, personality=chair.temperament)
        written = [chair.description, *[*dict.fromkeys(table.log.gather(_set_up, seat, name))][:MOST_SET_UP]]
    stage = Stage.of(table.log, EVERYONE)
    past = [*character.past, *_what_happened(table, name, stage)][-MOST_PAST:]
    changes = {"description": "\n".join(filter(None, written)), "past": past}
    if table.begun:
        changes["carries"] = [note.name for note in stage.held_by(seat, "thing")]
        changes["conditions"] = [note.name for note in stage.held_by(seat, "condition")]
    return pack.but(character=Character(**dict(character) | changes))


def world(table: Table, name: str = "") -> Pack:
    packs, written = kit_of(table).packs.values(), table.party.world
    lore, tables = [each for pack in packs for each in pack.lore], kit_of(table).tables
    if written == World() and not lore and not tables:
        raise Refused("This table has no world of its own yet.")
    books = (pack.name for pack in packs if pack.lore and not pack.character)
    name = name or world_name(written) or f"The world of {next(books, table.page.title)}"
    return Pack(name=name[:LONGEST_NAME], world=written, lore=[*dict.fromkeys(lore)], tables=[*dict.fromkeys(tables)])


def world_name(world: World) -> str:
    words = (world.premise or world.setting or world.tone).split()
    return (" ".join(words[:7]).rstrip(".,;:") + "…" * (len(words) > 7))[:LONGEST_NAME]


def _set_up(entry: Entry, seat: Seat, name: str) -> Iterator[str]:
    event = entry.event
    if event.audience is None and event.kind == "fact" and event.text.startswith(f"{name}: "):
        yield event.text.removeprefix(f"{name}: ")


def _what_happened(table: Table, name: str, stage: Stage) -> Iterator[str]:
    """What they were after, whom they met, and the last that was told."""
    if told := [entry.telling.text for entry in table.log.where(_is_public_prose) if entry.telling]:
        aim = f"set out to {stage.goal.name}" if stage.goal else "played a part"
        met = [note.name for note in stage.all("person") if note.memo.stance][:MOST_MET]
        meeting = f", and met {listed(met)}" if met else ""
        outcome = f" {stage.goal.text.rstrip('.')}." if stage.goal and stage.goal.is_gone else ""
        yield f"In {table.page.title}, {name} {aim}{meeting}.{outcome} It was last told: “{told[-1][:LONGEST_TELLING]}”"


def _is_public_prose(entry: Entry) -> bool:
    return entry.channel == "story" and entry.event.audience is None and bool(entry.telling and entry.telling.text)
