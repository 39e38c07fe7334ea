"""Who is with the heroes and who is against them, by the odds that a model gave."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import filterfalse

from narrator.story import beings, descriptions, knowledge, phrases
from narrator.story.premise import Premise, Reading

ALONG = 0.55
AGAINST, NOT_AGAINST = 0.8, 0.6
"""Between these, the model does not know."""


@dataclass(frozen=True)
class Sides:
    premise: Premise
    reading: Reading

    def might_come_along(self) -> list[str]:
        """Whoever the model has said does."""
        said = re.split(r"(?:;|,? and) ", re.sub(r"^with ", "", self.reading.company.rstrip(".")))
        named = (each.partition(", ")[0] for each in said if not re.match(r"no(?:ne|body| one)\b", each))
        kept = " ".join(self.reading.hero_has)
        alive = (each for each in named if beings.is_a_person(each) or not phrases.is_in(each, kept))
        return _once(self.premise.others([*alive, *self.reading.companions]))

    def might_be_against(self) -> list[str]:
        others = filterfalse(self.is_along, [*self.reading.who, *descriptions.titled_in(self.premise.text)])
        return _once([*filter(None, [self.reading.threat]), *self.premise.others([*others])])

    @property
    def traitors(self) -> list[str]:
        """Those whom a secret puts against the heroes, which the sheet must not give away."""
        secrets = " ".join(knowledge.secrets_in(self.premise.setting))
        against = (name for name, odds in self.reading.against.items() if odds >= AGAINST)
        hidden = (name for name in against if not phrases.names(self.reading.threat, name))
        called = {name: (name, descriptions.role_in(name, self.premise.whole)) for name in hidden}
        return [name for name, words in called.items() if any(phrases.names(secrets, each) for each in words if each)]

    @property
    def company(self) -> list[str]:
        """A model finds a storm or an enemy to be with the heroes too."""
        along = (name for name in self.reading.along if self.is_along(name))
        alive = (name for name in along if beings.is_a_person(name) and not beings.is_lifeless(name))
        return [name for name in alive if not phrases.names(self.reading.threat, name)]

    def is_along(self, name: str) -> bool:
        return _odds(self.reading.along, name, 0) >= ALONG

    def stays_behind(self, name: str) -> bool:
        return _odds(self.reading.along, name, 1) < ALONG

    def is_against(self, name: str) -> bool:
        """For all to see."""
        is_a_secret = any(_is_the_same(name, each) for each in self.traitors)
        return _odds(self.reading.against, name, 0) >= AGAINST and not is_a_secret

    def is_harmless(self, name: str) -> bool:
        return _odds(self.reading.against, name, 1) < NOT_AGAINST


def _odds(asked: Mapping[str, float], name: str, otherwise: float) -> float:
    """Under whichever form of the name they were asked about."""
    return next((odds for each, odds in asked.items() if _is_the_same(each, name)), otherwise)


def _once(names: list[str]) -> list[str]:
    return [name for at, name in enumerate(names) if not any(_is_the_same(name, each) for each in names[:at])]


def _is_the_same(name: str, other: str) -> bool:
    name, other = phrases.without_its_owner(name), phrases.without_its_owner(other)
    return phrases.is_in(name, other) or phrases.is_in(other, name)
