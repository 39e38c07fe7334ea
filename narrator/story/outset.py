"""The stage that a premise sets, once a model has read it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from narrator.core.fields import tidy
from narrator.story import beings, belongings, descriptions, goals, knowledge, phrases, places, threats
from narrator.story.casting import LONGEST_ROLE, names_in
from narrator.story.geography import Geography, last_scene_in
from narrator.story.occasions import Occasion, occasion_in
from narrator.story.people import People
from narrator.story.premise import Premise, Reading
from narrator.story.sides import Sides
from narrator.story.stage import HIDDEN_ENEMY, Note

FAITHFUL = 0.6
"""The share of a goal's words that must be the players' own, for the model's reading to come before their sentence."""
USUAL_GOAL = "see this through"


@dataclass(frozen=True)
class Outset:
    premise: Premise
    reading: Reading

    def notes(self) -> list[Note]:
        return [note.having(source="world") for note in self._notes()]

    def props(self) -> dict[str, list[str]]:
        """What the director keeps to itself, with someone for the opening, which does not wait for other props."""
        premise, reading = self.premise, self.reading
        role = phrases.with_an_article(tidy(reading.bystander))
        is_a_role = beings.is_a_role(role) and 1 < len(role.split()) <= LONGEST_ROLE and beings.is_a_being(role, "")
        name = tidy(reading.bystander_name).partition(" ")[0]
        guards = [each for each in descriptions.guards_in(f"{premise.text} {premise.setting}") if each != self._threat]
        found = {
            "roles": [role] * (is_a_role and not phrases.names(premise.whole, role)),
            "names": [name] * beings.is_a_first_name(name),
            "for_whom": self._people.for_whom,
            "occasion": [self._occasion.name] if self._occasion else [],
            "finale": [self._last_scene] if self._last_scene else [],
            "era": re.findall(r"^(?:in|on|at|aboard|during) [^.;]+", tidy(reading.era)),
            "guards": [*guards, *premise.found(threats.henchmen_in(reading.threat, premise.text))],
            "traitors": self._sides.traitors,
            "objects": [each for each in premise.found(reading.objects) if belongings.could_be_picked_up(each)],
        }
        return {sort: each for sort, each in found.items() if each}

    def to_ask_about(self) -> list[str]:
        """An enemy who may be none, such as "the gas giant". Then the premise's people, and any overlooked name."""
        stage = self.notes()
        people = dict.fromkeys(note.name for note in stage if note.memo.kind == "person")
        individuals = (name for name in people if not beings.are_many(name))
        leading, known = f"{self.premise.of_the_heroes} {stage[0].name}", " ".join(note.name for note in stage)
        written = self.premise.others(names_in(self.premise.setting))
        unknown = (name for name in written if not phrases.names(known, name))
        enemy = [note.name for note in stage if note.memo.stance == "foe" and note.memo.kind == "threat"]
        in_doubt = [name for name in enemy if name.startswith("the ") and name not in (HIDDEN_ENEMY, *people)]
        return [*in_doubt, *sorted(individuals, key=lambda name: not phrases.names(leading, name)), *unknown]

    @cached_property
    def goal(self) -> str:
        text = self.premise.text
        if not text:
            return self.premise.adventure.goal or USUAL_GOAL
        verb, _, rest = goals.shortened(re.sub(r"^[Tt]o |\.$", "", tidy(self.reading.goal))).partition(" ")
        rest = phrases.with_its_kin_defined(rest)
        read, words = phrases.impersonal(f"{verb.lower()} {rest}"), phrases.stems(rest)
        theirs = phrases.stems(" ".join([text, *re.findall(r"\b[A-Z]\w+", self.premise.setting)]))
        share = len(words & theirs) / len(words) if words else 0
        if re.search(rf"\bhelps?\b[^.]+ {re.escape(verb)} ", text) and (helped := self._people.for_whom):
            read = read if phrases.names(read, helped[0]) else f"help {helped[0]} {read}"
        stated = goals.shortened(goals.stated_in(text))
        is_vague = re.match(r"\w+ (?:it|him|her|them|there|that|this)\b", stated)
        is_of_a_hero = any(
            phrases.is_in(name, rest) and not phrases.names(text, name) for name in self.premise.names.values()
        )
        is_faithful = share >= FAITHFUL and not is_of_a_hero and (phrases.is_in(verb, text) or not stated)
        return read if is_faithful or (share and is_vague) else stated or (read if share else USUAL_GOAL)

    def _notes(self) -> Iterator[Note]:
        premise, reading, threat = self.premise, self.reading, self._threat
        goal = goals.in_the_light_of(premise.text, self.goal)
        goal = goal.replace(sought := goals.object_of(goal), self._people.by_name(sought), 1)
        yield Note.of("goal", goal, premise.text if goal == USUAL_GOAL else "", standing="here")
        has_a_will = beings.has_a_will(threat) or (premise.adventure.animals_talk and beings.is_a_beast(threat))
        has_a_will = has_a_will and not self._people.billing(threat).is_mindless
        yield Note.of("threat", threat, standing="here", stance="foe" if has_a_will else None, clock=0)
        yield from Geography(
            premise=premise.text,
            whole=premise.whole,
            setting=premise.setting,
            read=[*reading.places, *self._people.whereabouts],
            bound_for=self._bound_for,
            guessed_starts=[*filter(None, (reading.start, reading.place))],
            is_sure_of_the_end=phrases.is_in(self._bound_for, reading.last_scene),
            last_scene=self._last_scene,
            goal=goal,
            threat=threat,
            set_piece=self._occasion.name if self._occasion and self._occasion.is_the_scene else "",
        ).notes(with_the_start=bool(premise.text) and not premise.adventure.place)
        yield from self._people.notes(goal, threat)
        yield from self._things(goal)

    def _things(self, goal: str) -> list[Note]:
        premise, leader = self.premise, next(iter(self.premise.names))
        vehicle = "" if premise.adventure.unnoticed else self.reading.vehicle
        convoy = [*belongings.convoy(vehicle, premise.text, " ".join(premise.characters.values()), goal)]
        convoy = convoy or [each for each in belongings.garaged(premise.setting) if not phrases.names(goal, each.name)]
        described = phrases.found_in(" ".join(premise.characters.values()), self.reading.objects)
        overlooked = (each for each in described if not phrases.names(" ".join(self.reading.hero_has), each))
        gear = [*self.reading.hero_has, *filter(belongings.could_be_picked_up, overlooked)]
        heroes = "|".join(["I", "[Ww]e", "[Mm]y", "[Oo]ur", *map(phrases.any_word_of, premise.names.values())])
        noted = (each for each in phrases.sentences_of(premise.setting) if re.search(rf"\b(?:{heroes})\b", each))
        carried = belongings.at_the_start(
            gear, premise.characters, " ".join([premise.of_the_heroes, *noted]), goal, leader
        )
        others = {phrases.head_of(name).lower() for name in (*(each.name for each in convoy), *self._sides.company)}
        return [*(note for note in carried if phrases.head_of(note.name).lower() not in others), *convoy]

    @cached_property
    def _threat(self) -> str:
        premise, reading = self.premise, self.reading
        if not premise.text and premise.adventure.threat:
            return premise.adventure.threat
        named = premise.others([*reading.people, *descriptions.titled_in(premise.text)])
        free = [name for name in named if not phrases.names(f"{reading.goal} {reading.for_whom}", name)]
        in_the_open = knowledge.without_secrets(premise.setting, premise.setting)
        whole = "\n".join([premise.text, *premise.characters.values(), in_the_open])
        helped = f"{reading.goal} {reading.for_whom}" if premise.adventure.unnoticed else ""
        is_helped = reading.threat in reading.people and phrases.names(helped, reading.threat)
        return threats.chosen("" if is_helped else reading.threat, premise.text, whole, free, reading.goal, self._sides)

    @property
    def _bound_for(self) -> str:
        """On the form, a model may give where the heroes set out from."""
        reading = self.reading
        is_the_start = phrases.is_in(reading.bound_for, reading.start) and self._last_scene
        return "" if is_the_start and not phrases.is_in(reading.bound_for, reading.last_scene) else reading.bound_for

    @cached_property
    def _last_scene(self) -> str:
        """Not if it is only where the whole story is set, or is a thing."""
        found = last_scene_in(self.reading.last_scene, self.premise.whole)
        is_a_thing = any(phrases.head_of(found) == phrases.head_of(each) for each in self.reading.objects)
        all_around = f"{self.reading.era} {places.backdrop_of(self.premise.setting)}"
        return "" if is_a_thing or phrases.is_in(found, all_around) else found

    @cached_property
    def _occasion(self) -> Occasion | None:
        return occasion_in(self.premise.text, self.premise.setting, self.goal)

    @property
    def _sides(self) -> Sides:
        return Sides(self.premise, self.reading)

    @property
    def _people(self) -> People:
        return People(self.premise, self.reading)
