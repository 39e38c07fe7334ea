"""The players' own world: a premise, their characters, a standing note, setting notes, tone and length."""

from dataclasses import replace
from typing import get_args

from narrator.core import Line, Refused, Seat, Text
from narrator.table.party import Party
from narrator.table.table import Table
from narrator.voices.world import Length

PARTS: dict[str, Line] = {
    "premise": Line("The premise", (), most=600),
    "note": Line("The standing note", (), most=300),
    "setting": Text("The setting notes", (), most=30_000),
    "tone": Line("The tone", (), most=60),
}
CHARACTER = Line("Your character", (), most=300)


def describe_world(table: Table, **parts: str | None) -> None:
    """Change the parts that are given. An empty one is taken away."""
    changes = {part: _parsed(part, text) for part, text in parts.items() if text is not None}
    with table.rearranging() as party:
        party.world = party.world.model_copy(update=changes)
        _require_room(table, party)


def describe_character(table: Table, seat: Seat, text: str) -> None:
    with table.rearranging() as party:
        party.chair(seat).description = CHARACTER.parse(text) if text.strip() else ""
        _require_room(table, party)


def _parsed(part: str, text: str) -> str:
    if part != "length":
        return PARTS[part].parse(text) if text.strip() else ""
    if text not in get_args(Length):
        raise Refused("The length is short, usual or long.")
    return text


def _require_room(table: Table, party: Party) -> None:
    story = table.story()
    story.require_room(replace(story, world=party.world, characters=party.characters))
