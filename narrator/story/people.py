"""The people of a premise: who there is, what is known of each, and who comes along."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from narrator.core import dictionary
from narrator.core.log import Stance
from narrator.story import beings, belongings, descriptions, goals, knowledge, phrases, places
from narrator.story.casting import Billing, names_in
from narrator.story.premise import Premise, Reading
from narrator.story.sides import Sides
from narrator.story.stage import Note

LONGEST_DESCRIPTION = 300
MOST_NAMED = 12

_BEFORE_A_NAME = re.compile(r"(?:.*,|^\w+['’]s(?: [a-z]+){1,2}) (?=[A-Z])")


@dataclass(frozen=True)
class People:
    premise: Premise
    reading: Reading

    def notes(self, goal: str, threat: str) -> Iterator[Note]:
        sought = f"{goals.prize_of(goal)} {threat}"
        companions = [name for name in self._companions if not phrases.names(f"{goal} {threat}", name)]
        companions += self._escorted(goal)
        vouched_for = (name for name in map(self.by_name, self._sides.company) if not self._is_unaware(name))
        companions += (name for name in vouched_for if not phrases.names(f"{' '.join(companions)} {sought}", name))
        yield from (self.note(name, "companion") for name in companions)
        everyone, prize = self._everyone, goals.prize_of(goal)
        is_overlooked = beings.is_a_first_name(prize) and not phrases.names(" ".join(everyone), prize)
        for name in self.premise.others([*everyone, *[prize] * is_overlooked]):
            if not phrases.is_in(name, " ".join(companions)):
                stance = "companion" if self._is_one_of(companions, name) else self._stance(name)
                yield self.note(name, None if phrases.names(sought, name) else stance)

    def _is_one_of(self, companions: list[str], name: str) -> bool:
        """As Milo, the youngest child, is one of the children."""
        role = phrases.head_of(descriptions.role_in(name, self.note(name).text))
        groups = (phrases.head_of(each) for each in companions if beings.are_many(each))
        return any(role == dictionary.senses(each).get("noun") for each in groups)

    def _stance(self, name: str) -> Stance | None:
        billing = self.billing(name)
        if self._is_unaware(name):
            return None
        if billing.stance == "companion" and self._sides.stays_behind(name):
            return "friend" if billing.is_a_friend else None
        return "foe" if self._sides.is_against(name) and not goals.is_a_riddle(self.reading.goal) else billing.stance

    def _is_unaware(self, name: str) -> bool:
        billing = self.billing(name)
        return self.premise.adventure.unnoticed and not (billing.is_a_friend and billing.is_an_animal)

    def note(self, name: str, stance: Stance | None = None) -> Note:
        about = sorted(self.premise.about(name), key=lambda sentence: not self._is_silenced(name, sentence))
        about = [each for each in about if self._is_silenced(name, each) or not descriptions.is_voiceless(each)]
        text = " ".join([*self.billing(name).sentences(animals_talk=self.premise.adventure.animals_talk), *about])
        text = text if len(text) <= LONGEST_DESCRIPTION else f"{text[:LONGEST_DESCRIPTION].rpartition(' ')[0]}…"
        standing = "here" if stance == "companion" else "away"
        return Note.of("person", name, text and f"{name}: {text}", standing=standing, stance=stance)

    def by_name(self, someone: str) -> str:
        """Or "the partner" and Chuy would be two people."""
        name = descriptions.name_of(someone, self.premise.whole) if someone.islower() else ""
        read = " ".join([*self.reading.people, *self.reading.companions, self.reading.for_whom])
        return name if phrases.is_in(name, read) or name in names_in(self.premise.setting) else someone

    @property
    def for_whom(self) -> list[str]:
        first = self.by_name(re.split(r" and (?=the |[A-Z])", phrases.without_their_people(self.reading.for_whom))[0])
        is_opposed = phrases.names(goals.opposed_in(self.reading.goal), first)
        is_opposed = is_opposed or self._sides.is_against(first)
        is_nobody = is_opposed or self._only_owns(first)
        return self.premise.others([] if is_nobody or re.search(r"\bother$|sel(?:f|ves)$", first) else [first])

    @property
    def whereabouts(self) -> list[str]:
        return [self.billing(name).whereabouts for name in self.reading.who]

    @property
    def _everyone(self) -> list[str]:
        """A small model lists only some of them, and is shown only the start of long notes."""
        premise, reading = self.premise, self.reading
        listed = (_BEFORE_A_NAME.sub("", each) for each in [*reading.people, *reading.companions])
        named = premise.found(
            [self._as_written(each) for each in listed if not places.is_a_setting(each, premise.whole)]
        )
        named += filter(beings.is_a_first_name, phrases.found_in(premise.setting, [reading.bystander_name]))
        named += (
            each for each in self.for_whom if beings.is_alive(each) and not descriptions.is_dead(each, premise.text)
        )
        named += (name for name in names_in(premise.setting) if name in reading.who and self.billing(name).is_somebody)
        known = [*map(phrases.without_its_owner, [*named, reading.threat]), *map(phrases.head_of, reading.places)]
        parsed = premise.others([*descriptions.people_in(premise.setting), *descriptions.titled_in(premise.text)])
        named += (name for name in parsed if not phrases.is_in(name.split()[-1], " ".join(known)))
        once = {phrases.without_its_owner(name): name for name in named}
        people = (name for name in once.values() if not (self._is_a_place(name) or self.billing(name).are_the_heroes))
        return [name for name in people if name != reading.place and not self._only_owns(name)][:MOST_NAMED]

    @property
    def _companions(self) -> list[str]:
        """Someone who is only in the setting notes stays where they are, unless those say otherwise."""
        premise = self.premise
        listed = [
            name
            for name in premise.others(self.reading.companions)
            if phrases.names(premise.of_the_heroes, name) or descriptions.comes_along(" ".join(premise.about(name)))
        ]
        listed = [name for name in listed if not self._sides.stays_behind(name)]
        pets = belongings.living_among(self.reading.hero_has, premise.characters)
        kept = premise.found([descriptions.name_of(each, premise.whole) or each for each in pets])
        return [*listed, *(name for name in dict.fromkeys(kept) if not phrases.names(" ".join(listed), name))]

    def _escorted(self, goal: str) -> list[str]:
        """By their name, if the notes give one."""
        ward = goals.escorted_in(goal)
        is_somebody = beings.is_alive(ward) or (ward and goal.startswith("escort ") and beings.is_a_being(ward, ""))
        return [descriptions.name_of(ward, self.premise.whole) or ward] if is_somebody else []

    def billing(self, name: str) -> Billing:
        answer, heroes = self.reading.who.get(name, ""), [*self.premise.names.values()]
        written = answer and knowledge.without_secrets(" ".join(self.premise.about(name)), self.premise.setting)
        beside = set(re.findall(r"(?<=\bthe )[A-Z]\w+", written))
        around = " ".join(sentence for other in sorted(beside) for sentence in self.premise.about(other))
        return Billing(name=name, answer=answer, written=written, around=around, heroes=heroes)

    @property
    def _sides(self) -> Sides:
        return Sides(self.premise, self.reading)

    def _is_a_place(self, name: str) -> bool:
        return self.billing(name).is_somewhere or places.is_a_place(descriptions.role_in(name, self.premise.whole))

    def _only_owns(self, name: str) -> bool:
        """Nothing says that the grandmother of "my grandmother's violin" is alive."""
        head = re.escape(phrases.head_of(name))
        is_a_relative = phrases.is_a_relative(phrases.with_an_article(name), self.premise.whole)
        return is_a_relative and not re.search(rf"\b{head}\b(?!['’]s \w)", self.premise.whole)

    def _as_written(self, name: str) -> str:
        """A model guesses whose "her cook" is."""
        owner, has_one, _ = name.replace("’", "'").partition("'s ")
        is_guessed = has_one and f"{owner}'s " not in self.premise.whole.replace("’", "'")
        return phrases.without_its_owner(name) if is_guessed else name

    def _is_silenced(self, name: str, sentence: str) -> bool:
        """In "Mara, who guards Tom, never speaks", it is not Tom who is silent."""
        if not descriptions.is_voiceless(sentence):
            return False
        others = [word for word in re.findall(r"\b[A-Z]\w+", sentence) if f" {word}" in self.premise.whole]
        first = next((word for word in others if not phrases.leans_back(word) and phrases.stems(word)), name)
        return phrases.names(first, name) or any(phrases.is_in(first, each) for each in self.premise.names.values())
