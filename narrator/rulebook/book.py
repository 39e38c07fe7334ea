"""A whole rulebook, and the sentences that state it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field, JsonValue, StringConstraints, field_validator

from narrator import core
from narrator.core import listed
from narrator.core.autoplay import STAND_INS
from narrator.core.game import Rule
from narrator.core.seats import Voice
from narrator.rulebook.adventure import Adventure
from narrator.rulebook.parts import Name, Part, Title
from narrator.rulebook.phases import AnyEnding, Phase, Stretch, Timer
from narrator.rulebook.prose import named, sentence, spoken
from narrator.rulebook.sheet import AnyPanel
from narrator.rulebook.state import Declared, Hidden
from narrator.rulebook.steps import Steps, stated
from narrator.rulebook.written import Text, Value


class Role(Part):
    title: Annotated[str, StringConstraints(min_length=1, max_length=40)] | None = None
    seats: int | str = 1
    """A number, or a range such as 2-5."""
    voice: Voice = "player"
    narrates: bool | None = None
    """It runs the game, and is not counted among the players. By default, any voice but a player's does."""
    converses: bool = False

    @field_validator("seats")
    @classmethod
    def _is_a_range(cls, seats: int | str) -> int | str:
        found = re.fullmatch(r"(\d{1,2})(?:-(\d{1,2}))?", str(seats))
        if not found or not int(found[1]) <= int(found[2] or found[1]) <= len(STAND_INS) or seats in (0, "0", "0-0"):
            raise ValueError(f"should be a number or a range, up to {len(STAND_INS)}; write it as 1 or 2-5")
        return seats

    def seated(self, key: str) -> core.Role:
        fewest, _, most = str(self.seats).partition("-")
        narrates = self.voice != "player" if self.narrates is None else self.narrates
        title = self.title or key.replace("_", " ").title()
        return core.Role(key, title, int(fewest), int(most or fewest), self.voice, narrates, self.converses)


class Upgrade(Part):
    """Brings a save from one version of the rulebook to the next. Expressions read the state as `old`."""

    when: Value | None = None
    """Which saves need it, if not all."""
    set: dict[Name, Value] = {}
    drop: list[Name] = []
    do: Steps = []
    """Followed unseen once the state fits this rulebook, to finish a move that is no longer asked for."""

    gives = ("old",)


class Rulebook(Stretch):
    """A game as data. What is outside `phases` holds in all of them."""

    roles: dict[Name, Role] = Field(min_length=1)
    state: dict[Name, Declared] = Field({}, max_length=100)
    tables: dict[Name, JsonValue] = {}
    terms: dict[Name, Value] = {}
    phases: dict[Title, Phase] = {}
    procedures: dict[Title, Steps] = {}
    timers: list[Timer] = []
    runs_while_closed: bool = False
    endings: dict[Title, AnyEnding] = Field(min_length=1)
    sheet: list[AnyPanel] | None = None
    secrets: list[Hidden] = []
    silenced: Text | None = None
    """Why a seat may not speak in character just now, if it may not."""
    latecomers: Steps | None = None
    """Lets a player join a game that has begun."""
    adventure: Adventure | None = None
    secret_rules: bool = False
    """A move that is `by` one role is stated only to that role."""
    upgrades: list[Upgrade] = []

    def dumped(self) -> dict[str, Any]:
        """Plain data, in the order of a file, which reads back as the same rulebook."""
        data = self.model_dump(mode="json", exclude_unset=True)
        return {key: data[key] for key in ("roles", "state", "terms", *data) if key in data}

    def stated(self) -> list[Rule]:
        """Just what is enforced, in the order of the book."""
        rules = [rule for rule in self._rules() if rule.text]
        said, unexplained = " ".join(rule.text for rule in rules).casefold(), dict(self.terms)
        # A term that only colours the story is left out.
        while used := [name for name in unexplained if re.search(rf"\b{named(name)}\b", said)]:
            for name in used:
                rules.append(
                    Rule(f"terms/{name}", "Terms", sentence(f"“{named(name)}” means {spoken(unexplained.pop(name))}"))
                )
                said += rules[-1].text.casefold()
        return rules

    def _rules(self) -> Iterator[Rule]:
        roles = [role.seated(key) for key, role in self.roles.items()]
        seats = (f"{role.title} ({role.fewest}{f' to {role.most}' * (role.most > role.fewest)})" for role in roles)
        yield Rule("roles", "The table", sentence(f"the seats are {listed(seats)}"))
        yield from (Rule(f"state/{name}", "The table", kept.stated(name)) for name, kept in self.state.items())
        opening = stated(self.begin)
        yield Rule("begin", "The table", opening and sentence(f"as the game begins, {opening}"))
        yield Rule(
            "phases",
            "The table",
            sentence(f"play begins with “{named(next(iter(self.phases)))}”") if self.phases else "",
        )
        for name, phase in self.phases.items():
            heading = named(name).capitalize()
            yield Rule(f"phases/{name}", heading, phase.stated())
            yield from self._stated(
                phase, f"phases/{name}/", heading, "whoever has a go" if phase.actors else "any player"
            )
            closing = stated(phase.then)
            yield Rule(f"phases/{name}/then", heading, closing and sentence(f"when it is over, {closing}"))
        yield from self._stated(self, "", "At any time", "any player")
        yield from (Rule(f"timers/{at}", "At any time", timer.stated()) for at, timer in enumerate(self.timers))
        for name, steps in self.procedures.items():
            yield Rule(
                f"procedures/{name}",
                "Procedures",
                sentence(f"“{named(name)}”: {stated(steps) or 'the story is told'}"),
            )
        yield from (Rule(f"endings/{name}", "Endings", ending.stated(name)) for name, ending in self.endings.items())

    def _stated(self, stretch: Stretch, prefix: str, heading: str, usually_by: str) -> Iterator[Rule]:
        for name, move in stretch.moves.items():
            role = str(move.by.written) if self.secret_rules and move.by else None
            text = move.stated(name, usually_by)
            yield Rule(f"{prefix}moves/{name}", heading, text, role if role in self.roles else None)
        for each in stretch.mechanics:
            yield Rule(prefix + type(each).__name__.lower(), heading, each.stated())
