"""What the players wrote before the story began, and the stage that it sets."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from pydantic import BaseModel
from pydantic.json_schema import SkipJsonSchema

from narrator.core import Seat
from narrator.core.adventure import Adventure
from narrator.core.fields import tidy
from narrator.core.log import Stance
from narrator.story import beings, belongings, descriptions, goals, knowledge, phrases, places, threats
from narrator.story.casting import Billing, names_in
from narrator.story.geography import Geography, last_scene_in
from narrator.story.occasions import occasion_in
from narrator.story.stage import Note

LONGEST_ROLE = 4
"""In words."""
LONGEST_DESCRIPTION = 300
MOST_NAMED = 12
FAITHFUL = 0.6
"""The share of a goal's words that must be the players' own, for the model's reading to come before their sentence."""
USUAL_GOAL = "see this through"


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

    def notes(self, reading: Reading) -> list[Note]:
        return [note.having(source="world") for note in self._notes(reading)]

    def props(self, reading: Reading) -> dict[str, list[str]]:
        """What the director keeps to itself, with someone for the opening, which does not wait for other props."""
        role = phrases.with_an_article(tidy(reading.bystander))
        is_a_role = beings.is_a_role(role) and 1 < len(role.split()) <= LONGEST_ROLE and beings.is_a_being(role, "")
        name = tidy(reading.bystander_name).partition(" ")[0]
        threat = self._threat(reading)
        guards = [each for each in descriptions.guards_in(f"{self.text} {self.setting}") if each != threat]
        occasion = occasion_in(self.text, self.setting, self.goal(reading))
        found = {
            "roles": [role] * (is_a_role and not phrases.names(self.whole, role)),
            "names": [name] * beings.is_a_first_name(name),
            "for_whom": self._for_whom(reading),
            "occasion": [occasion.name] if occasion else [],
            "finale": [*filter(None, [self._last_scene(reading)])],
            "era": re.findall(r"^(?:in|on|at|aboard|during) [^.;]+", tidy(reading.era)),
            "guards": [*guards, *self._found(threats.henchmen_in(reading.threat, self.text))],
            "objects": [each for each in self._found(reading.objects) if belongings.could_be_picked_up(each)],
        }
        return {sort: each for sort, each in found.items() if each}

    def about(self, name: str) -> list[str]:
        """The sentences that speak of someone, with those that go on to say "she"."""
        found: list[str] = []
        for paragraph in self.whole.splitlines():
            follows = False
            for sentence in phrases.sentences_of(paragraph):
                goes_on = phrases.leans_back(sentence)  # In the premise, "she" is most often the hero.
                follows = follows and paragraph != self.text if goes_on else phrases.names(sentence, name)
                found += [sentence] * follows
        return found

    def people(self, reading: Reading) -> list[str]:
        """Whom to ask about: those of the premise first, and last any name that has been overlooked."""
        notes = self.notes(reading)
        names = dict.fromkeys(note.name for note in notes if note.memo.kind == "person")
        individuals = (name for name in names if not beings.are_many(name))
        leading = " ".join([self.text, *self.characters.values(), *(n.name for n in notes if n.memo.kind == "goal")])
        known = " ".join(note.name for note in notes)
        overlooked = (name for name in self._others(names_in(self.setting)) if not phrases.names(known, name))
        return [*sorted(individuals, key=lambda name: not phrases.names(leading, name)), *overlooked]

    def person(self, name: str, stance: Stance | None = None, answer: str = "") -> Note:
        about = sorted(self.about(name), key=lambda sentence: not self._is_said_of(name, sentence))
        about = [each for each in about if self._is_said_of(name, each) or not descriptions.is_voiceless(each)]
        text = " ".join([*self._billing(name, answer).sentences(animals_talk=self.adventure.animals_talk), *about])
        text = text if len(text) <= LONGEST_DESCRIPTION else f"{text[:LONGEST_DESCRIPTION].rpartition(' ')[0]}…"
        standing = "here" if stance == "companion" else "away"
        return Note.of("person", name, text and f"{name}: {text}", standing=standing, stance=stance)

    def _billing(self, name: str, answer: str) -> Billing:
        written = knowledge.without_secrets(" ".join(self.about(name)), self.setting)
        return Billing(name=name, answer=answer, written=written, heroes=[*self.names.values()])

    def _is_said_of(self, name: str, sentence: str) -> bool:
        """In "Mara, who guards Tom, never speaks", it is not Tom who is silent."""
        if not descriptions.is_voiceless(sentence):
            return False
        others = [word for word in re.findall(r"\b[A-Z]\w+", sentence) if f" {word}" in self.whole]
        first = next((word for word in others if not phrases.leans_back(word) and phrases.stems(word)), name)
        return phrases.names(first, name) or any(phrases.is_in(first, each) for each in self.names.values())

    def _notes(self, reading: Reading) -> Iterator[Note]:
        goal, threat = self.goal(reading), self._threat(reading)
        occasion = occasion_in(self.text, self.setting, goal)
        goal = goal.replace(sought := goals.object_of(goal), self._by_name(sought, reading), 1)
        yield Note.of("goal", goal, self.text if goal == USUAL_GOAL else "", standing="here")
        has_a_will = beings.has_a_will(threat) or (self.adventure.animals_talk and beings.is_a_beast(threat))
        yield Note.of("threat", threat, standing="here", stance="foe" if has_a_will else None, clock=0)
        yield from Geography(
            premise=self.text,
            whole=self.whole,
            setting=self.setting,
            read=[*reading.places, *(self._billing(*each).whereabouts for each in reading.who.items())],
            bound_for=reading.bound_for,
            guessed_start=reading.place,
            last_scene=self._last_scene(reading),
            goal=goal,
            threat=threat,
            set_piece=occasion.name if occasion and occasion.is_the_scene else "",
        ).notes(with_the_start=bool(self.text) and not self.adventure.place)
        companions = [name for name in self._companions(reading) if not phrases.names(f"{goal} {threat}", name)]
        companions += self._escorted(goal)
        others = [name for name in self._others(self._people(reading)) if not phrases.is_in(name, " ".join(companions))]
        for name in (*companions, *others):
            answer = reading.who.get(name, "")
            comes_along = name in companions or self._is_at_their_side(name, answer, f"{goals.prize_of(goal)} {threat}")
            yield self.person(name, "companion" if comes_along else None, answer)
        vehicle = "" if self.adventure.unnoticed else reading.vehicle
        convoy = [*belongings.convoy(vehicle, " ".join([self.text, *self.characters.values()]), goal)]
        carried = belongings.at_the_start(reading.hero_has, self.characters, self.whole, goal, next(iter(self.names)))
        yield from (note for note in carried if not any(phrases.is_in(each.name, note.name) for each in convoy))
        yield from convoy

    def _last_scene(self, reading: Reading) -> str:
        """Not if it is only where the whole story is set, or is a thing."""
        found = last_scene_in(reading.last_scene, self.whole)
        is_a_thing = any(phrases.head_of(found) == phrases.head_of(each) for each in reading.objects)
        return "" if is_a_thing or phrases.is_in(found, reading.era) else found

    def _is_at_their_side(self, name: str, answer: str, sought: str) -> bool:
        is_free = not (self.adventure.unnoticed or phrases.names(sought, name))
        return is_free and self._billing(name, answer).is_with_the_heroes

    def _by_name(self, someone: str, reading: Reading) -> str:
        """Or "the partner" and Chuy would be two people."""
        name = descriptions.name_of(someone, self.whole) if someone.islower() else ""
        is_read = phrases.is_in(name, " ".join([*reading.people, *reading.companions, reading.for_whom]))
        return name if is_read else someone

    def _escorted(self, goal: str) -> list[str]:
        """By their name, if the notes give one."""
        ward = goals.escorted_in(goal)
        return [descriptions.name_of(ward, self.whole) or ward] if beings.is_alive(ward) else []

    def _people(self, reading: Reading) -> list[str]:
        """A small model lists only some of them, and is shown only the start of long notes."""
        listed = (re.sub(r".*, (?=[A-Z])", "", each) for each in [*reading.people, *reading.companions])
        named = self._found([self._as_written(each) for each in listed if not places.is_a_setting(each, self.whole)])
        named += filter(beings.is_a_first_name, phrases.found_in(self.setting, [reading.bystander_name]))
        named += (
            each
            for each in self._for_whom(reading)
            if beings.is_alive(each) and not descriptions.is_dead(each, self.text)
        )
        named += (
            name
            for name, answer in reading.who.items()
            if name in names_in(self.setting) and self._billing(name, answer).is_somebody
        )
        known = " ".join(
            [*map(phrases.without_its_owner, [*named, reading.threat]), *map(phrases.head_of, reading.places)]
        )
        parsed = self._others([*descriptions.people_in(self.setting), *descriptions.titled_in(self.text)])
        more = [name for name in parsed if not phrases.is_in(name.split()[-1], known)]
        found = (name for name in dict.fromkeys([*named, *more]) if name != reading.place)
        return [name for name in found if not self._billing(name, reading.who.get(name, "")).is_somewhere][:MOST_NAMED]

    def _as_written(self, name: str) -> str:
        """A model guesses whose "her cook" is."""
        owner, has_one, _ = name.replace("’", "'").partition("'s ")
        return name if not has_one or f"{owner}'s " in self.whole.replace("’", "'") else phrases.without_its_owner(name)

    def _for_whom(self, reading: Reading) -> list[str]:
        first = self._by_name(phrases.without_their_people(reading.for_whom).partition(" and the ")[0], reading)
        is_nobody = re.search(r"\bother$|sel(?:f|ves)$", first) or phrases.names(goals.opposed_in(reading.goal), first)
        return self._others([] if is_nobody else [first])

    def _companions(self, reading: Reading) -> list[str]:
        """Someone who is only in the setting notes stays where they are, unless those say otherwise."""
        theirs = " ".join([self.text, *self.characters.values()])
        listed = [
            name
            for name in self._others(reading.companions)
            if phrases.names(theirs, name) or descriptions.comes_along(" ".join(self.about(name)))
        ]
        kept = self._found([*belongings.living_among(reading.hero_has, self.characters)])
        return [*listed, *(name for name in dict.fromkeys(kept) if not phrases.names(" ".join(listed), name))]

    def goal(self, reading: Reading) -> str:
        if not self.text:
            return self.adventure.goal or USUAL_GOAL
        verb, _, rest = goals.shortened(re.sub(r"^[Tt]o |\.$", "", tidy(reading.goal))).partition(" ")
        read, words = phrases.impersonal(f"{verb.lower()} {rest}"), phrases.stems(rest)
        theirs = phrases.stems(" ".join([self.text, *re.findall(r"\b[A-Z]\w+", self.setting)]))
        share = len(words & theirs) / len(words) if words else 0
        if re.search(rf"\bhelps?\b[^.]+ {re.escape(verb)} ", self.text) and (helped := self._for_whom(reading)):
            read = read if phrases.names(read, helped[0]) else f"help {helped[0]} {read}"
        stated = goals.shortened(goals.stated_in(self.text))
        is_vague = re.match(r"\w+ (?:it|him|her|them|there|that|this)\b", stated)
        is_faithful = share >= FAITHFUL and (phrases.is_in(verb, self.text) or not stated)
        return read if is_faithful or (share and is_vague) else stated or (read if share else USUAL_GOAL)

    def _threat(self, reading: Reading) -> str:
        if not self.text and self.adventure.threat:
            return self.adventure.threat
        named = self._others([*reading.people, *descriptions.titled_in(self.text)])
        free = [name for name in named if not phrases.names(f"{reading.goal} {reading.for_whom}", name)]
        in_the_open = knowledge.without_secrets(self.setting, self.setting)
        whole = "\n".join([self.text, *self.characters.values(), in_the_open])
        return threats.chosen(reading.threat, self.text, whole, free, reading.goal)

    def _others(self, found: Sequence[str]) -> list[str]:
        """The hero's father is not the hero."""
        return [name for name in self._found(found) if not any(_is_called(name, each) for each in self.names.values())]

    def _found(self, found: Sequence[str]) -> list[str]:
        return phrases.found_in(self.whole, found)


def _is_called(name: str, hero: str) -> bool:
    return not re.search(r"['’]s ", name) and (phrases.is_in(hero, name) or phrases.is_in(name, hero))
