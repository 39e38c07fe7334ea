"""Who someone is, from a model's answer, as far as the players' own words bear it out.

It is put into plain sentences at the head of their note, where the director reads it and a player can correct it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from narrator.core.log import Stance
from narrator.story import beings, phrases, places
from narrator.story.vocabulary import any_of

LONGEST_ROLE = 4
"""In words."""

_ROLE = re.compile(r"(?:(?P<article>an?|the)|(?P<owner>.+?)['’]s|my|our) (?P<what>[^'’]+)")
_NO_ROLE = "man woman boy girl person human animal creature character being protagonist hero"
_PLACES = "place location town city village state county country region kingdom planet island street building ship"
_THE_HEROES = "hero heroes protagonist player narrator them us me"
_WHERE = re.compile(r"(?:\w+ )??(?:at|in|on|under) (?=the |an? |[A-Z])")
_A_NAME = re.compile(
    r"(?:(?<=[a-z,] )(?<!\bthe )(?<!\b(?:in|on|at|to|of) )[A-Z][a-z]+(?: [A-Z][a-z]+)?|\b[A-Z][a-z]+ [A-Z][a-z]+"
    r"|(?<=\. )(?!It|He|She|This|That|T?[Hh]ere|Nobody|Every|Some)[A-Z][a-z]+(?= \w+s (?:the|an?|his|her) )"
    r"|\b[A-Z]\w+(?= is (?:my|our) ))\b"
)
_HELD = re.compile(r"\b(?:held|prison\w*|jail\w*|captive|trapped|locked|bedridden)\b")


def names_in(notes: str) -> list[str]:
    """Whatever could be a person's name. A model that is asked for them all overlooks many."""
    found = (each for each in _A_NAME.findall(notes) if not re.search(r"day$|^(?:The|An?|I) ", each))
    return [*dict.fromkeys(found)]


@dataclass(frozen=True, kw_only=True)
class Billing:
    name: str
    answer: str
    """What they are, who they are and where: "an animal; Sam's mule; with Sam"."""
    written: str
    """What the players wrote that could be about them, secrets aside."""
    around: str = ""
    """And about any band or house that they are named with."""
    heroes: Sequence[str]

    def sentences(self, *, animals_talk: bool) -> list[str]:
        is_dumb = self.is_an_animal and not (animals_talk or re.search(r"\b(?:talk|speak|say|know)", self.written))
        where = "" if phrases.is_in(self.whereabouts, self.written) else self.whereabouts
        said = (
            self._role and f"is {self._role}",
            self._sex and f"is a {self._sex}",
            where and f"is {places.being_at(where)}",
            is_dumb and "cannot speak",
            self._is_held and "cannot leave",
        )
        return [f"{phrases.capitalised(self.name)} {each}." for each in said if each]

    @property
    def is_somebody(self) -> bool:
        kind = self._parts[0]
        return self.is_an_animal or beings.is_a_creature(kind) or beings.is_a_spirit(kind) or kind.endswith("person")

    @property
    def is_somewhere(self) -> bool:
        return phrases.is_in(phrases.head_of(self._parts[0]), _PLACES)

    @property
    def is_mindless(self) -> bool:
        kind = self._parts[0]
        return not self.is_somebody and (self.is_somewhere or beings.is_a_force(kind) or kind.endswith("object"))

    @property
    def are_the_heroes(self) -> bool:
        """As "the crew" may be."""
        return all(phrases.is_in(hero, self._parts[0]) for hero in self.heroes) and "'s " not in self._parts[0]

    @property
    def stance(self) -> Stance | None:
        """A friend needs no winning over, and comes along unless the players put them somewhere."""
        is_free = not (self.whereabouts or self._is_held or self._is_posted)
        if self._is_with_the_heroes or (self.is_a_friend and is_free):
            return "companion"
        return "friend" if self.is_a_friend else None

    @property
    def is_a_friend(self) -> bool:
        called = phrases.called(self.name)
        friend = rf"(?:[Mm]y|[Oo]ur) (?:\w+ )?(?:friend|sidekick|partner|{any_of('machine')}|dog)"
        wordings = rf"\b{friend},? {called}", rf"{called}(?:[^.]* helps (?:me|us)| is {friend})\b"
        return any(re.search(each, self.written) for each in wordings)

    @property
    def _is_with_the_heroes(self) -> bool:
        company = next((each for each in self._parts if each.startswith("with ")), "")
        return self._means_a_hero(company.removeprefix("with ")) and not (
            "'s " in company or self._is_held or self._is_posted
        )

    @property
    def whereabouts(self) -> str:
        found = (each[where.end() :] for each in self._parts[1:] if (where := _WHERE.match(each)))
        return next(iter(phrases.found_in(f"{self.written} {self.around}", found)), "")

    @property
    def _parts(self) -> list[str]:
        return [each.strip(" .") for each in self.answer.split(";")]

    @property
    def is_an_animal(self) -> bool:
        return self._parts[0].endswith("animal") or beings.is_a_beast(self._parts[0])

    @property
    def _sex(self) -> str:
        """From a name alone, a model guesses wrong."""
        kind = phrases.head_of(self._parts[0])
        shown = {beings.sexes_of(word) for word in re.findall(r"\w+", self.written)}
        return kind if kind in ("woman", "man", "girl", "boy") and beings.sexes_of(kind) in shown else ""

    @property
    def _is_held(self) -> bool:
        return _HELD.search(self.answer) is not None

    @property
    def _is_posted(self) -> bool:
        return re.search(r"\b(?:guards|patrols|runs|rules|works for|serves|answers to)\b", self.written) is not None

    @property
    def _role(self) -> str:
        """An animal's sort says more than whose it is."""
        kind_and_role = self._parts[:2]
        in_order = kind_and_role if beings.is_a_beast(self._parts[0]) else kind_and_role[::-1]
        return next(filter(None, map(self._borne_out, in_order)), "")

    def _borne_out(self, role: str) -> str:
        found = _ROLE.fullmatch(role)
        if found is None or len(found["what"].split()) > LONGEST_ROLE or not phrases.is_in(found["what"], self.written):
            return ""
        if phrases.is_in(phrases.head_of(role), f"{_NO_ROLE} {self.name}") or found["owner"] == self.name:
            return ""
        is_a_heros = not found["article"] and self._means_a_hero(found["owner"] or "me")
        if is_a_heros:
            return f"{self.heroes[0]}'s {found['what']}" if len(self.heroes) == 1 else f"the {found['what']}"
        return role if found["article"] or phrases.is_in(found["owner"], self.written) else ""

    def _means_a_hero(self, words: str) -> bool:
        return not phrases.stems(words).isdisjoint(phrases.stems(" ".join([_THE_HEROES, *self.heroes])))
