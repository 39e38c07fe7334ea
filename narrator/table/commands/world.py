"""What the players tell the narrator to keep in mind of their world."""

from dataclasses import replace

from narrator.core import Line, Seat, Text
from narrator.core.world import Length, Pace
from narrator.table.commands.command import Command, Sender
from narrator.table.voicing import story_of

PARTS: dict[str, Line] = {
    "premise": Line("The premise", (), most=600, optional=True),
    "note": Line("The standing note", (), most=300, optional=True),
    "setting": Text("The setting notes", (), most=30_000, optional=True),
    "tone": Line("The tone", (), most=60, optional=True),
    "language": Line("The language", (), most=30, optional=True),
}
CHARACTER = Line("Your character", (), most=300, optional=True)


class DescribeWorld(Command, may="with a say"):
    """Change the parts that are given. An empty one is taken away."""

    premise: str | None = None
    note: str | None = None
    setting: str | None = None
    tone: str | None = None
    language: str | None = None
    length: Length | None = None
    pace: Pace | None = None
    characters: dict[Seat, str] = {}

    def run(self, by: Sender) -> None:
        given, story = self.model_dump(exclude_none=True, exclude={"id", "characters"}), story_of(by.table)
        with by.table.rearranging() as party:
            parts = {name: PARTS[name].parse(text) if name in PARTS else text for name, text in given.items()}
            party.world = party.world.model_copy(update=parts)
            for seat, text in self.characters.items():
                party.chair(by.own(seat)).description = CHARACTER.parse(text)
            story.require_room(replace(story, world=party.world, characters=party.characters))
