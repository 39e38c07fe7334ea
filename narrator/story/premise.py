"""What the players wrote before the story began, and what a model reads in it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from pydantic import BaseModel
from pydantic.json_schema import SkipJsonSchema

from narrator.core import Seat
from narrator.core.adventure import Adventure
from narrator.story import phrases


class Reading(BaseModel):
    """A model's answers, which are not yet to be believed."""

    hero_has: list[str] = []
    vehicle: str = ""
    companions: list[str] = []
    goal: str = ""
    for_whom: str = ""
    threat: str = ""
    bound_for: str = ""
    place: str = ""
    people: list[str] = []
    places: list[str] = []
    objects: list[str] = []
    bystander: str = ""
    bystander_name: str = ""
    who: SkipJsonSchema[dict[str, str]] = {}
    """This and the rest are no part of the form, but are asked one by one."""
    company: SkipJsonSchema[str] = ""
    along: SkipJsonSchema[dict[str, float]] = {}
    against: SkipJsonSchema[dict[str, float]] = {}
    """These two are the odds of a yes, by name."""
    start: SkipJsonSchema[str] = ""
    last_scene: SkipJsonSchema[str] = ""
    era: SkipJsonSchema[str] = ""


@dataclass(frozen=True, kw_only=True)
class Premise:
    text: str
    characters: Mapping[Seat, str]
    setting: str
    names: Mapping[Seat, str]
    """The players'."""
    adventure: Adventure

    @property
    def whole(self) -> str:
        return "\n".join(filter(None, (self.text, *self.characters.values(), self.setting)))

    @property
    def digest(self) -> str:
        """When this changes, the stage is set again."""
        parts = (self.whole, *(() if self.text else (self.adventure.goal, self.adventure.threat)))
        return blake2b(repr(parts).encode(errors="replace"), digest_size=8).hexdigest()

    @property
    def of_the_heroes(self) -> str:
        """All but the setting notes."""
        return " ".join([self.text, *self.characters.values()])

    def about(self, name: str) -> list[str]:
        """The sentences that speak of someone, with those that go on to say "she"."""
        found: list[str] = []
        for paragraph in self.whole.splitlines():
            follows = False
            for sentence in phrases.sentences_of(paragraph):
                goes_on = phrases.leans_back(sentence)
                # In the premise, "she" is most often the hero.
                follows = follows and paragraph != self.text if goes_on else phrases.names(sentence, name)
                found += [sentence] * follows
        return found

    def others(self, read: Sequence[str]) -> list[str]:
        """The hero's father is not the hero."""
        return [name for name in self.found(read) if not any(_is_called(name, each) for each in self.names.values())]

    def found(self, read: Sequence[str]) -> list[str]:
        return phrases.found_in(self.whole, read)


def _is_called(name: str, hero: str) -> bool:
    return not re.search(r"['’]s ", name) and (phrases.is_in(hero, name) or phrases.is_in(name, hero))
