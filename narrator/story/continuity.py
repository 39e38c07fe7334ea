"""Holding a sentence to the stage. A small model gets the plot wrong whenever it reaches past what it was given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from narrator.story import goals, handling
from narrator.story.gear import gear_in
from narrator.story.phrases import head_of, is_in, mentions, names, speaks_of, without_its_owner
from narrator.story.sightings import acts, goes_off, is_destroyed, is_lost, is_taken
from narrator.story.stage import Stage
from narrator.story.vocabulary import is_a

_PLIGHT = re.compile(
    r"\b(?P<done>trap|lock|seal|captur|arrest|kill)(?:p?ing|es|s) you\b"
    r"|\byou(?: are|['’]re)? (?:now )?(?P<fate>trapped|captured|arrested|unconscious|black out|pass out|die)\b",
    re.IGNORECASE,
)
_THWARTED = re.compile(
    r"\b(?:does|do|will|can) ?not\b|n['’]t\b|\b(?:fails?|refuses?|in vain|remains? (?:locked|shut))\b"
)
_A_NOUN = re.compile(r"\b(?:[Tt]he|[Aa]n?|your|my|his|her) ([a-z-]+)(?: ([a-z]+)(?<!s)(?=[.,!?]))?")
_A_LIKENESS = re.compile(r"\b(?:like|as|than|for) an? [^,.]+")
_HANDING = re.compile(
    r"\b(?:(?P<hero>[Yy]ou) hand over|(?P<other>[A-Z]\w+|s?he) (?:hands|gives|passes) (?:over|you))"
    r" (?P<what>the (?:[a-z-]+ ){0,2}?[a-z]+)(?=[.,;]| (?:and|with|to|in)\b)"
)
_ANYWHERE = ("room", "thing", "things", "man", "woman", "creature", "hold", "pass", "passage", "corridor", "shaft")


@dataclass(frozen=True, kw_only=True)
class Continuity:
    stage: Stage
    decided: str = ""
    """What the rules and the director have asked to be told."""
    line: str = ""
    """What the players have said. It may speak of those who are not here, but does not bring them on."""
    heroes: str = ""
    foreign: Sequence[str] = ()
    """Names from the prompt's worked examples."""
    is_an_answer: bool = False
    """Whoever answers a question may speak of anything."""
    premise: str = ""
    is_unopposed: bool = False
    """It tells of a deed that took no roll, and so cannot have it fail."""
    keeps_to_the_line: bool = False
    """It tells of a deed or remarks on one, and so has no call to bring in a place, a person or a beast."""

    @property
    def known(self) -> str:
        return " ".join([self.decided, self.line, self.heroes, *(note.text for note in self.stage.notes.values())])

    def fault(self, sentence: str, narration: str) -> str | None:
        """`narration` is the sentence without its speeches."""
        text, given = narration if self.is_an_answer else sentence, f"{self.decided} {self.line}"
        if name := next((each for each in self.foreign if _has(sentence, each) and not is_in(each, self.known)), None):
            return f"{name} is from another story"
        if self.keeps_to_the_line and (stray := next(self._strays(sentence), None)):
            return f"the story has no {stray}"
        if self.is_unopposed and _THWARTED.search(narration):
            return "nothing stands in the way of that"
        if stuck := next((name for name in self._stuck() if goes_off(narration, name)), None):
            return f"{stuck} cannot get away"
        for name in self._off_stage():
            if mentions(text, name) and not mentions(given, name):
                return f"{name} has no part in this moment"
        for name in self._absent():
            if not mentions(self.decided, name) and acts(narration, name):
                return f"{name} is not here"
        for place in self.stage.all("place"):
            if not place.is_here and is_in(place.name, narration) and not speaks_of(given, place.name):
                return f"this is not {place.name}"
        if (plight := _PLIGHT.search(narration)) and not is_in(plight["fate"] or plight["done"], given):
            return "the story has not left them so"
        at_stake = goals.object_of(goal.name) if (goal := self.stage.goal) and not goal.is_gone else ""
        if at_stake and is_destroyed(narration, at_stake) and not is_destroyed(given, at_stake):
            return f"the story needs {at_stake}"
        for thing in self.stage.all("thing"):
            is_needed = self.stage.is_sought(thing.name) or thing in self.stage.convoy
            if is_needed and is_lost(narration, thing.name) and not is_lost(given, thing.name):
                return f"the story needs {thing.name}"
            if (
                self.stage.present
                and is_taken(narration, thing.name)
                and not mentions(f"{self.decided} {handling.parted_with(self.line)}", thing.name)
            ):
                return f"{thing.name} was not given up"
        if mixed_up := next(self._handed_the_wrong_way(narration), None):
            return f"{mixed_up} does not change hands that way"
        owned = " ".join([given, self.heroes, *(note.name for note in self.stage.all("thing"))])
        theirs = (each for each in gear_in(narration, "your") if not is_a(each, "clothing"))
        return next((f"nobody has {each}" for each in theirs if not names(owned, each)), None)

    def _handed_the_wrong_way(self, narration: str) -> Iterator[str]:
        """In a bargain, a model loses track of who has what."""
        carried = " ".join(note.name for note in self.stage.all("thing"))
        for found in _HANDING.finditer(narration):
            is_the_heros = is_in(head_of(found["what"]), f"{carried} {handling.parted_with(self.line)}")
            if is_the_heros != bool(found["hero"]) and not is_in(found["other"] or "", self.heroes):
                yield found["what"]

    def _strays(self, sentence: str) -> Iterator[str]:
        nouns = filter(None, chain(*_A_NOUN.findall(_A_LIKENESS.sub("", sentence))))
        big = (noun for noun in nouns if is_a(noun, "stood_in", "beast", "folk", "vehicle") and noun not in _ANYWHERE)
        return (noun for noun in big if not is_in(noun, f"{self.known} {self.premise}"))

    def _stuck(self) -> Iterator[str]:
        trouble = self.stage.trouble.name if self.stage.trouble else ""
        plight = r"(?:is|has been) (?:trapped|caught|hurt)"
        return (note.name for note in self.stage.present if re.match(f"{re.escape(note.name)} {plight}", trouble))

    def _off_stage(self) -> Iterator[str]:
        """What is lost, and until the goal is settled, whoever and whatever is elsewhere."""
        at_hand = " ".join(note.name for note in self.stage.notes.values() if _is_at_hand(note.memo.kind, note.is_here))
        missing = [note.name for note in self.stage.all("thing", gone=True)]
        if (goal := self.stage.goal) and not goal.is_gone:
            missing += [*self._absent(), without_its_owner(goals.prize_of(goal.name))]
            missing += [head_of(goals.stolen_in(goal.name))]
        return (name for name in missing if name and not mentions(at_hand, name))

    def _absent(self) -> Iterator[str]:
        if (goal := self.stage.goal) and goal.is_gone:
            return
        here = " ".join(note.bare_name for note in self.stage.present)
        people = [note for note in self.stage.notes.values() if note.memo.kind == "person" and not note.is_here]
        schemers = [note for note in self.stage.all("threat") if note.memo.stance == "foe"]
        sought = [
            name
            for note in self.stage.all("goal")
            if (name := without_its_owner(goals.prize_of(note.name)))[:1].isupper()
        ]
        yield from (
            name for name in (*(note.name for note in (*people, *schemers)), *sought) if not mentions(here, name)
        )


def _has(sentence: str, name: str) -> bool:
    """As a noun, and the same one: "he watches" has no watch in it."""
    determined = re.escape(name).replace(r"the\ ", r"(?i:the|an?|your|his|her) (?:[\w-]+,? ){0,2}")
    return re.search(rf"\b{determined}\b", sentence) is not None


def _is_at_hand(kind: str, is_here: bool) -> bool:
    return is_here and kind in ("person", "thing", "place", "trouble")
