"""What the slots are filled from, at one moment."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from narrator.core import Seat
from narrator.core.adventure import Adventure
from narrator.story import goals, phrases
from narrator.story.admissions import admission
from narrator.story.beings import are_many, is_a_body, is_a_spirit, is_an_animal
from narrator.story.deeds import in_reach, is_aimed_at_someone, manner_of
from narrator.story.descriptions import billing_in, is_dead, is_out_of_reach, role_in
from narrator.story.echoes import turned
from narrator.story.knowledge import is_unaware, knows, secrets_in, without_secrets
from narrator.story.lists import lists
from narrator.story.moments import Doubt, Question
from narrator.story.places import backdrop_of, being_at
from narrator.story.stage import Note, Stage


@dataclass(frozen=True, slots=True)
class Filler:
    name: str
    role: str = ""
    is_many: bool = False

    @property
    def as_one(self) -> "Filler":
        """A beat's verbs are singular."""
        return Filler(f"one of {phrases.with_an_article(self.name)}") if self.is_many else self

    @property
    def the(self) -> str:
        return phrases.definite(self.name)

    @property
    def introduced(self) -> str:
        """For the subject of a sentence."""
        return f"{self.name}, {self.role}," if self.role else self.name

    @property
    def in_person(self) -> str:
        return f"the head of {self.name}" if is_a_body(self.name) else self.name

    @property
    def at(self) -> str:
        return being_at(self.name)

    @property
    def that(self) -> str:
        return re.sub(r"^the (?=[^'’]*[^s]$)", "that ", self.the)

    def __format__(self, _: str) -> str:
        return self.name


Found = Note | Filler | str | None
Slot = Callable[["Ground"], Found]

SLOTS: dict[str, Slot] = {}


def slot(find: Slot) -> Slot:
    SLOTS[find.__name__] = find
    return find


@dataclass(frozen=True, kw_only=True)
class Ground:
    stage: Stage
    adventure: Adventure
    players: Mapping[Seat, str]
    seat: Seat
    line: str = ""
    last_line: str = ""
    """The one before this moment."""
    feat: str = ""
    """The last deed that worked."""
    fate: str = ""
    """What players have said becomes of an opponent, or of anyone in the end, who is then not the director's to use."""
    premise: str = ""
    described: str = ""
    """The hero, by their player."""
    setting: str = ""
    won: bool = False
    told: str = ""
    """Every beat so far, so that nothing in store is used twice."""
    just_here: Collection[str] = ()
    """Whoever was present as this moment began, and so cannot turn up in it."""
    upheld: Collection[Doubt] = ()
    """What the judge has found that the line does, though its wording does not show it."""
    random: Random = field(default_factory=Random)
    _filled: dict[str, Filler | None] = field(default_factory=dict, init=False)

    def __getitem__(self, name: str) -> Filler | None:
        """A slot is filled once, so that one which builds on another agrees with it."""
        if name not in self._filled:
            found = SLOTS[name](self)
            self._filled[name] = _as_a_filler(found)
        return self._filled[name]

    def fill(self, slots: Collection[str]) -> dict[str, Filler] | None:
        filled = {name: found for name in slots if (found := self[name])}
        return filled if len(filled) == len(slots) else None

    def shown(self, filler: Filler) -> Filler:
        """As a beat words it. On the stage, "my mother" can only be "the mother"."""
        if phrases.is_a_relative(filler.name, self.premise):
            return Filler(f"{next(iter(self.players.values()))}'s {phrases.head_of(filler.name)}")
        if phrases.is_a_relative(owner := re.sub(r"['’]s .*", "", filler.name), self.premise):
            return Filler(filler.name.replace(owner, self.shown(Filler(owner)).name))
        if self.stage.goal and filler.name == self.stage.goal.name:
            is_alone = len(self.players) == 1
            goal = goals.as_their_own(filler.name, self.premise, "your" if is_alone else "their")
            return Filler(turned(goal, to_the_third=not is_alone))
        if filler.name in self.told and (
            short := re.fullmatch(r"((?:[A-Z][\w.]+ )+)the [a-z]+(?: [a-z]+)?", filler.name)
        ):
            return Filler(short[1].strip())  # "Tuck the mole" is only Tuck once he is known.
        if role := self._billing(filler.name):
            return Filler(filler.name, role)
        is_known = any(note.name == filler.name for note in self.stage.present)
        return Filler(filler.the) if is_known and not (filler.is_many or filler.role) else filler.as_one

    @property
    def has_the_games_goal(self) -> bool:
        return self.stage.goal is None or self.stage.goal.name == self.adventure.goal

    @property
    def carried(self) -> list[Note]:
        return self.stage.held_by(self.seat, "thing")

    @property
    def untold_secrets(self) -> list[str]:
        """As the players wrote them."""
        return [each for each in secrets_in(self.setting) if not self.stage.has_learned(turned(each))]

    @property
    def in_the_way(self) -> str:
        return self.stage.trouble.name if self.stage.trouble else ""

    @property
    def turns_aside(self) -> bool:
        """The line sees to someone else, and leaves whoever is in the way alone."""
        people, deed = self.stage.all("person"), in_reach(self.line)
        blocking = [note for note in people if phrases.mentions(self.in_the_way, note.name)]
        meant = [note for note in people if note.is_named_in(self.line)]
        is_for_another = any(phrases.mentions(deed, note.name) and not note.is_friendly for note in meant)
        is_left_alone = not any(note in meant for note in blocking) and manner_of(self.line) in ("craft", "words")
        return bool(blocking) and is_for_another and is_left_alone

    @property
    def taken_on(self) -> str:
        """The line, with the trouble if it could be meant to deal with that."""
        blocking = [note for note in self.stage.present if phrases.mentions(self.in_the_way, note.name)]
        is_idle = manner_of(self.line) in ("craft", "words") and not is_aimed_at_someone(self.line)
        is_aside = self.turns_aside or (is_idle and not any(note.is_named_in(self.line) for note in blocking))
        return self.line if is_aside else f"{self.line} {self.in_the_way}"

    @property
    def cast(self) -> list[Note]:
        """Not those whom the story is about finding or facing, nor any that the rules play or that are beyond reach."""
        goal, threat = self.stage.goal, self.stage.threat
        sought = goals.object_of(goal.name) if goal and goals.is_fetched(goal.name) else ""
        sought = sought or (goals.persuaded_in(goal.name) if goal else "")
        taken = [*map(phrases.without_its_owner, (sought, threat.name if threat else "", *self.adventure.present))]
        free = (
            note for note in self.stage.all("person") if not any(phrases.names(each, note.bare_name) for each in taken)
        )
        return [note for note in free if note.memo.stance or note.is_here or not self._is_past_meeting(note)]

    @property
    def speakers(self) -> list[Note]:
        """Outside a fable, an animal is one only if the director brought it on, or it has something to tell."""
        aware = (note for note in self.cast if self.could_notice(note))
        aware = (note for note in aware if note.key in self.stage.seen or note.name not in self.own("for_whom"))
        voiced = (note for note in aware if note.name not in self.stage.voiceless)
        return [note for note in voiced if self.adventure.animals_talk or _can_talk(note)]

    def could_notice(self, note: Note) -> bool:
        is_one_of_them = is_a_spirit(role_in(note.name, note.text))
        return note.is_an_extra or is_one_of_them or not self.adventure.unnoticed

    def judged(self, question: Question) -> list[str]:
        return [doubt.about for doubt in self.upheld if doubt.question == question]

    def is_open(self, thread: str) -> bool:
        return any(note.name == thread for note in self.stage.threads)

    def any(self, found: Iterable[Note | str]) -> Found:
        return self.random.choice(options) if (options := [*found]) else None

    def person(self, fits: Callable[[Note], object]) -> Found:
        return self.any(note for note in self.cast if fits(note))

    def speaker(self, fits: Callable[[Note], object]) -> Found:
        return self.any(note for note in self.speakers if fits(note))

    def first_named(self, text: str) -> Note | None:
        """Celeste's son is not Celeste."""
        text = re.sub(r"\w+['’]s (?=(?:[a-z]+,? ){1,2}[A-Z])", "", text)
        named = (note for note in self.speakers if phrases.mentions(text, note.name))
        return min(named, key=lambda note: text.find(phrases.head_of(note.name)), default=None)

    def admitted(self, secret: Filler | None, by: Filler | None) -> str:
        """In their own words, if it is about them."""
        if not (secret and by) or is_unaware(by.name, self.setting):
            return ""
        return admission(secret.name, by.name, f"{self.premise} {self.described}")

    def own(self, *sorts: str) -> list[str]:
        return [each for sort in sorts for each in self.stage.props.get(sort, ())]

    def prop(self, sort: str) -> str | None:
        """Once the world's own are spent, the usual ones do only where the director has to find something."""
        usual = lists().props[sort] if self.adventure.open_road else ()
        return self.unused(self.own(sort)) or self.unused(usual)

    def unused(self, options: Sequence[str]) -> str | None:
        return self.random.choice(fresh) if (fresh := self.fresh(options)) else None

    def fresh(self, options: Sequence[str]) -> list[str]:
        known = f"{self.told} {' '.join(note.name for note in self.stage.notes.values())}".casefold()
        return [each for each in options if each.casefold() not in known and not self._is_spoken_for(each)]

    def _is_past_meeting(self, note: Note) -> bool:
        return is_out_of_reach(note.text) or (note.name.islower() and is_dead(note.name, note.text))

    def _billing(self, name: str) -> str:
        """What the players wrote that someone is, until that has been told."""
        note = next((note for note in self.stage.all("person") if note.name == name), None)
        role = billing_in(name, without_secrets(note.text, self.setting)) if note else ""
        return "" if f"{name}, " in self.told else role

    def _is_spoken_for(self, prop: str) -> bool:
        """A model may make a prop of a place or a thing that is known, or of the very thing that is sought."""
        is_a_name = len(prop.split()) <= phrases.LONGEST_NAME and not prop.endswith(".")
        heads = {phrases.head_of(prop), *re.findall(r"(\w+)['’]s ", prop)}
        is_known = any(phrases.head_of(note.name) in heads for note in self.stage.all("place", "thing"))
        is_known = is_known or phrases.is_in(prop, backdrop_of(self.setting))
        return is_a_name and bool(is_known or self.stage.find("place", prop) or any(map(self.stage.is_sought, heads)))


def _can_talk(note: Note) -> bool:
    is_a_stranger = note.memo.source == "director" and note.name.istitle()
    return is_a_stranger or knows(note.text) or not is_an_animal(note.name, note.text)


def _as_a_filler(found: Found) -> Filler | None:
    if isinstance(found, Note):
        return Filler(found.name, is_many=found.memo.kind == "person" and are_many(found.name))
    return (Filler(found) if isinstance(found, str) else found) if found else None
