"""A character cut to the size of a prompt: a little that is always there, and the rest as lore."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from narrator.shelf.pack import Character, Lore
from narrator.shelf.prose import Prose, prose, speech_in

LONGEST_SUMMARY = 300
LONGEST_MANNER = 80
MOST_TRAITS = 5
PIECE = 400
"""The characters in one entry of their lore."""
A_GOOD_LINE = range(25, 110)

_LIST = re.compile(r"(?P<label>[^:]{1,50}): (?P<items>(?:[^,]{1,40}, ){2,}[^,]*)")
_OF_MIND = re.compile(r"\b(?:persona(?:lity)?|mind|traits|temperament|manner)(?: is)? ?[:=] ?([^;]+)", re.IGNORECASE)
_AN_ASIDE = re.compile(r", \w+\([^()]{0,200}\)")
_A_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,30}\b(?!:)")


@dataclass(frozen=True)
class Portrayal:
    character: Character
    user: str = "a stranger"
    """Who stands for the card's `{{user}}`."""

    @property
    def name(self) -> str:
        return self.character.nickname or self.character.seat_name

    def summary(self) -> str:
        """Whole sentences from the start, with long lists cut short."""
        personality = [f"Personality: {self.manner}."] if self.character.personality else []
        facts = [*map(_shortened, self._description.facts)]
        return _within([*facts[:1], *personality, *facts[1:]], LONGEST_SUMMARY)

    def premise(self, most: int) -> str:
        """The card's scenario."""
        own = self._read(self.character.scenario)
        premise = _within([*own.facts, *own.scenario, *self._description.scenario], most)
        return premise[:1].upper() + premise[1:]

    @property
    def manner(self) -> str:
        """A few traits: "blunt, patient"."""
        listed = (found[1] for fact in self._description.facts if (found := _OF_MIND.search(fact)))
        traits = next(iter(self._read(self.character.personality).facts), None) or next(listed, "")
        traits = ", ".join(_AN_ASIDE.sub("", traits.rpartition(": ")[2]).split(", ")[:MOST_TRAITS])
        return _within([traits], LONGEST_MANNER).rstrip(".…")

    @property
    def lines(self) -> list[str]:
        """Things that they have said, to show how they talk."""
        greetings = (line for each in self.character.greetings[:1] for line in speech_in(each, self.name, self.user))
        said = [*self._read(self.character.examples).speeches, *greetings, *self._description.speeches]
        return [line for line in said if len(line) in A_GOOD_LINE][:2]

    @property
    def lore(self) -> Iterator[Lore]:
        """The first piece fires by their name, and each by the names that it holds."""
        character = self.character
        rest = (self._read(text).facts for text in (character.personality, *character.past))
        speeches = [f"{self.name} says: “{run}”" for run in _runs(self._description.speeches)]
        own = {character.name, self.name, *character.name.split()[:1]} - {"The", "A"}
        for place, piece in enumerate(
            [*_runs([*self._description.facts, *(f for each in rest for f in each)]), *speeches]
        ):
            names = {*_A_NAME.findall(piece)} - own - {self.user}
            keys = sorted(names | own if place == 0 else names)[:100]
            yield Lore(name=character.name, text=piece, keys=keys, fires_others=False, credit=character.credit)

    @cached_property
    def _description(self) -> Prose:
        return self._read(self.character.description)

    def _read(self, text: str) -> Prose:
        return prose(text, self.name, self.user)


def _shortened(fact: str) -> str:
    found = _LIST.fullmatch(fact)
    return f"{found['label']}: {', '.join(found['items'].split(', ')[:MOST_TRAITS]).rstrip('.')}." if found else fact


def _within(sentences: Sequence[str], most: int) -> str:
    run = next(_runs(sentences, most), "")
    return run if len(run) <= most else f"{run[: most - 1].rpartition(' ')[0] or run[: most - 1]}…"


def _runs(sentences: Sequence[str], most: int = PIECE) -> Iterator[str]:
    run = ""
    for sentence in sentences:
        if run and len(run) + 1 + len(sentence) > most:
            yield run
            run = ""
        run = f"{run} {sentence}".lstrip()
    if run:
        yield run
