"""Bringing things from the host's shelf to a table, and putting them away."""

from dataclasses import replace
from typing import Literal

from narrator.core import Refused, Seat
from narrator.retrieval.orders import without_orders
from narrator.shelf.pack import Character, Pack
from narrator.shelf.portrayal import Portrayal
from narrator.store import Move
from narrator.story.stage import Note
from narrator.table.commands.command import Command, Sender
from narrator.table.commands.world import PARTS, DescribeWorld
from narrator.table.state import kits, moves, posting, seating, staging
from narrator.table.state.party import Chair, Party
from narrator.table.state.table import Table
from narrator.table.voicing import story_of

Part = Literal["hero", "companion", "cast"]


class BringWorld(Command, may="host", by_name=False):
    """All of a pack but its character, whose scenario is the premise. What the players have written stands."""

    pack: Pack

    def run(self, by: Sender) -> None:
        here, brought = by.table.party.world, self.pack.world.model_dump(exclude_defaults=True)
        if card := self.pack.character:
            brought["premise"] = without_orders(Portrayal(card, "the player").premise(PARTS["premise"].most))
        parts = {part: text for part, text in brought.items() if part not in here.model_dump(exclude_defaults=True)}
        if here.setting and brought.get("setting", "") not in here.setting:
            parts["setting"] = f"{here.setting}\n{brought['setting']}"[: PARTS["setting"].most]
        DescribeWorld(**parts).run(by)
        kits.add(by.table, self.pack.but(character=None))


class BringCharacter(Command, may="host", by_name=False):
    """With their lore.

    A hero takes a person's seat, the host's unless one is named, and a companion an AI player's. The GM plays the cast.
    """

    pack: Pack
    part: Part
    seat: Seat = ""

    def run(self, by: Sender) -> None:
        table, character = by.table, self.pack.character
        if character is None:
            raise Refused(f"{self.pack.name} is not a character.")
        if table.begun and table.match.over:
            raise Refused("The game is over.")
        story, party = story_of(table), table.party.model_copy(deep=True)
        hero = next((chair.name for chair in _players(table, party) if chair.person), by.person.name)
        if self.part == "cast":
            _cast(table, party, Portrayal(character, hero))
            kits.add(table, self.pack)
            return
        is_played = self.part == "hero"
        chair = _hero_chair(by, party, self.seat) if is_played else _companion_chair(table, party, character)
        _seat(table, party, chair, Portrayal(character) if is_played else Portrayal(character, hero))
        story.require_room(replace(story, characters=table.party.characters))
        kits.add(table, self.pack)
        if table.begun:
            kits.equip(table, chair)


class PutAway(Command, may="with a say"):
    """The table's copy goes. What has been told from it stays."""

    erases = True
    name: str

    def run(self, by: Sender) -> None:
        kits.remove(by.table, self.name)


def _players(table: Table, party: Party) -> list[Chair]:
    return [chair for chair in party.chairs if not table.rules.role(chair.seat).narrates]


def _cast(table: Table, party: Party, portrayal: Portrayal) -> None:
    """They are in the present scene or, before the game has begun, for the director to bring in."""
    name, about = party.new_name(portrayal.character.seat_name), without_orders(portrayal.summary())
    standing = "here" if table.begun else "away"
    note = Note.of("person", name, about and f"{name}: {about}", standing=standing, by_person=True)
    table.commit(logged=staging.entries(table, [note]))


def _hero_chair(by: Sender, party: Party, seat: Seat) -> Chair:
    held = [chair for chair in _players(by.table, party) if chair.person]
    wanted = (chair for chair in held if (chair.seat == seat if seat else chair.person == by.person.id))
    if (chair := next(wanted, None)) is None:
        raise Refused("A hero needs a player's seat with someone in it.")
    return chair


def _companion_chair(table: Table, party: Party, character: Character) -> Chair:
    """An empty one, or else a new one, or else that of an AI player who is nobody in particular."""
    spare = [chair for chair in _players(table, party) if chair.person is None and not chair.description]
    if empty := next((chair for chair in spare if not chair.name), None):
        return empty
    if not table.begun and (count := len(_players(table, party)) + 1) in table.rules.player_counts():
        seating.lay_chairs(party, table.rules, count)
        return next(chair for chair in _players(table, party) if not chair.name)
    if spare:
        return spare[0]
    if not table.begun:
        raise Refused("This game has no seat to spare for a companion.")
    match = table.match.admit(name := party.new_name(character.seat_name), now=table.now)
    party.chairs.append(chair := Chair(seat=match.game.players[-1], name=name))
    moves.advance(table, [(Move(step=match.step, by="table", seat=chair.seat, name="admit"), match)], party)
    return chair


def _seat(table: Table, party: Party, chair: Chair, portrayal: Portrayal) -> None:
    person, former = party.person(chair.person) if chair.person else None, chair.name
    chair.name = party.new_name(portrayal.character.seat_name, owner=person, chair=chair)
    chair.description, chair.temperament = without_orders(portrayal.summary()), without_orders(portrayal.manner)
    if person and person.name == former:
        person.name = chair.name
    table.commit(party=party)
    if former != chair.name:
        kits.remove_character(table, former)
    if table.begun and table.name_of(chair.seat) != chair.name:
        posting.notice(table, f"{table.name_of(chair.seat)} is now {chair.name}.")
        match = table.match.rename(chair.seat, chair.name, now=table.now)
        moves.advance(table, [(Move(step=match.step, by="table", name="rename"), match)])
