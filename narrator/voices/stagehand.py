"""The stagehand asks the model closed questions about a passage, and keeps only what the passage bears out.

Each question is asked by itself, and only if the wording leaves room for an answer. Given a JSON list to fill, a small
model leaves it empty about half the time.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from narrator.core import EVERYONE, Audience, Seat
from narrator.story import beings, belongings, clauses, deeds, handling, phrases, places, sightings
from narrator.story.stage import Note, Stage
from narrator.voices.persons import naming
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.questions import answer_to
from narrator.voices.sentences import unquoted

PASSAGE_BYTES = 2500
WORDS_TO_A_VERB = 4

Asked = Literal["met", "got", "lost", "at", "sort", "name"]

_BETWEEN_NAMES = re.compile(r"[;,:\"“”\n]|\band\b")
_FOREIGN = re.compile(r"[^\W\x00-\x7f]")
_ALIVE = re.compile(r"\b(?:person|people|creature|animal|being|spirit|ghost|monster|group|robot)")
_NOBODY = phrases.stems("you yourself he she they them it someone somebody nobody everyone voice player hero people")
_TAKES = (
    r"\b(?:tak(?:e|es|ing)\b|took|grab|pocket|pick\w*(?: \w+){0,3} up|snatch|seiz|steal|stol|scoop|tuck|stow"
    r"|buy|bought|retriev|receiv|accept|comes? away|wrench|fish\w* out|recover|collect|keep|catch|caught"
    r"|pr[yi]\w* (?:\w+ ){0,3}free)"
)
_GIVES = r"\b(?:hands|gives|gave|tosses|slips|presses|passes|lends)\b"
_GOES = re.compile(
    r"\b(?:los[et]|snap|br[eo]ak|broke|shatter|smash|tak|took|snatch|seiz|steal|stol|hands?\b|giv|gave|gone|s[ia]nk"
    r"|torn|tear|rip|burn|swept|vanish|thr[eo]w|toss|confiscat|crumbl|pocket"
    r"|(?:drop|f[ae]ll|slip|tumbl|clatter|fl[iy])\w* (?:\w+ ){0,5}(?:into|through|over\w*|down the|away)\b)"
)
"""What only falls to the floor can be picked up."""
_LEAVES = re.compile(
    r"\b(?:leav\w+(?! \w+ (?:with|to|a|no)\b)|(?<!the )(?<!his )(?<!her )left|fle[ed]|vanish|disappear|depart"
    r"|retreat|escap|withdr|exit|(?:runs|walks|storms|hurries|slips|flies|stalks) (?:away|off|out)\b)"
)
_ARRIVES = re.compile(
    r"\b(?:into|onto|inside|aboard|reach\w*|enter\w*|(?:land|stand|arriv|emerg)\w* [aio][nt]) [^.,;]+"
)
_HANDS_OVER = re.compile(r"\b(?:[Yy]ou|I) (?:hand|give|offer|pay|toss|drop|throw|slip)\b((?:(?!, (?:and|the) )[^.;])*)")


@dataclass(frozen=True, kw_only=True)
class Passage:
    text: str
    """Without the director's words about people, whom the director has placed."""
    audience: Audience = EVERYONE
    seat: Seat | None = None
    """Whose deed it tells."""
    line: str = ""
    heroes: str = ""
    """As their players described them."""
    known: str = ""
    """That, and all else that the players wrote or were told before it."""
    by_person: bool = False
    failed: bool = False
    may_move: bool = True
    left_behind: Sequence[Note] = ()
    """If the scene has moved, it may begin by telling of those who were in the last."""
    brought_on: Sequence[Note] = ()
    """Whoever is new to the stage with it."""
    is_late: bool = False
    """The climax has come, so whoever is sought may really be here."""

    @property
    def deeds(self) -> str:
        return f"{unquoted(self.text)} {'' if self.failed else clauses.acts_in(self.line)}"

    @property
    def narration(self) -> str:
        return sightings.at_first_hand(unquoted(self.text))


@dataclass(frozen=True)
class Stagehand:
    prompter: Prompter
    story: Story

    def read_passage(self, passage: Passage, stage: Stage) -> list[Note]:
        is_eventful = re.search(f"{_TAKES}|{_GIVES}|{_GOES.pattern}|{_LEAVES.pattern}", passage.text)
        if passage.seat in self.story.sidekicks and passage.line and not is_eventful:
            return []
        moved = [*self._moved(passage, stage)] if passage.may_move or not stage.place else []
        behind = {note.key for note in (*passage.left_behind, *(stage.present if moved else ()))}
        people = [note for note in self._people(passage, stage.after(moved)) if note.key not in behind]
        got = [*self._got(passage, stage)]
        return [*moved, *people, *got, *self._overlooked(passage, stage.after(got)), *self._lost(passage, stage)]

    def _ask(self, asked: Asked, passage: Passage, name: str = "") -> str:
        line, text = clipped(passage.line), clipped(passage.text, PASSAGE_BYTES)
        return answer_to(self.prompter, "passage", {"asked": asked, "line": line, "passage": text, "name": name})

    def _really(self, name: str, stage: Stage) -> Note | None:
        """Which of the players' people this is, if any: "the duchess" may be Isolde."""
        theirs = [note for note in stage.all("person") if not (note.is_an_extra or stage.is_sought(note.name))]
        if not (theirs and name.startswith("the ") and name.islower()) or beings.are_many(name):
            return None
        notes = " ".join(dict.fromkeys(each for note in theirs for each in phrases.sentences_of(note.text)))
        answer = self._ask("name", Passage(text=notes), name).rstrip(".")
        return next((note for note in theirs if phrases.is_in(answer, note.name)), None)

    def _names(self, asked: Asked, passage: Passage, within: str) -> list[str]:
        """Those of its answer that stand in these words."""
        answer = self._ask(asked, passage) if within.strip() else ""
        return [*filter(phrases.is_a_name, phrases.found_in(within, _BETWEEN_NAMES.split(answer)))]

    def _moved(self, passage: Passage, stage: Stage) -> Iterator[Note]:
        arrivals = passage.text if passage.by_person else " ".join(_ARRIVES.findall(passage.text))
        for place in self._names("at", passage, arrivals)[:1]:
            known = stage.find("place", place)
            if places.is_somewhere(place) and not ((known and known.is_here) or stage.find("person", place)):
                yield Note.of("place", known.name if known else place, standing="here")

    def _people(self, passage: Passage, stage: Stage) -> Iterator[Note]:
        narration = passage.narration
        met = self._names("met", passage, f"{narration} {deeds.in_reach(passage.line)}")
        left = [note for note in stage.present if _has_left(note, narration, met)]
        yield from (note.changed(standing="away") for note in left if note.memo.stance != "companion")
        for stranger in passage.brought_on:
            if known := self._really(stranger.name, stage):
                yield (merger := known.also_called(stranger.name).having(stance=stranger.memo.stance))
                stage = stage.after([merger])
        overlooked = (name for name in sightings.newcomers(narration) if not phrases.names(" ".join(met), name))
        for name in [*met, *{phrases.head_of(name): name for name in [*overlooked][::-1]}.values()]:
            if known := stage.find("person", name) or _meant_by(name, stage):
                if not (known.is_here or known.is_gone) and (passage.is_late or not stage.is_sought(known.name)):
                    yield known.changed(standing="here")
            elif self._is_somebody_new(name, passage, stage):
                is_the_threat = stage.threat is not None and phrases.is_in(name, stage.threat.name)
                stranger = Note.of("person", name, standing="here", stance="foe" if is_the_threat else None)
                known = None if _is_introduced(name, passage) else self._really(name, stage)
                yield known.also_called(name) if known else stranger

    def _is_somebody_new(self, name: str, passage: Passage, stage: Stage) -> bool:
        """Where a player is an otter, "the otter" is not."""
        is_seated = any(
            phrases.is_in(each, name) or phrases.is_in(name, each) for each in self.story.game.names.values()
        )
        is_a_hero = name.islower() and phrases.is_in(name, passage.heroes)
        is_another_word = re.search(rf"\b(?:is|are) {re.escape(name)}", passage.text)  # For someone who is here.
        is_a_part = (owned := phrases.without_its_owner(name)) != name and not beings.is_a_person(owned)
        is_nobody = phrases.stems(phrases.head_of(name)) & _NOBODY
        is_known = stage.find("thing", name) or stage.find("place", name) or _is_an_alias(name, passage, stage)
        if is_a_part or is_seated or is_a_hero or is_another_word or is_nobody or is_known:
            return False
        return beings.is_a_creature(name) or _ALIVE.search(self._ask("sort", passage, name)) is not None

    def _got(self, passage: Passage, stage: Stage) -> Iterator[Note]:
        told, hero = passage.deeds, naming(["You", "you", "your", "I", *self.story.players])
        gets = re.compile(rf"{hero}.*{_TAKES}|{_GIVES}.*{hero}|\byours\b")
        # "A key lies there. You take it" is read as one sentence.
        gains = _where(gets, re.sub(r"[.!?] (?=[^.!?]*\b(?:it|them)\b)", "; ", told))
        for name in self._names("got", passage, "" if passage.failed else gains):
            known = stage.find("thing", name)
            handed_over = " ".join([*_HANDS_OVER.findall(told), handling.parted_with(passage.line)])
            if phrases.names(handed_over, name) or not belongings.could_be_picked_up(name):
                continue
            if not (known or stage.find("person", name) or stage.find("place", name)):
                yield Note.of("thing", name, standing="here", holder=self._holder(name, passage))
            elif known and known.is_gone:
                yield known.changed(standing="here")

    def _overlooked(self, passage: Passage, stage: Stage) -> Iterator[Note]:
        """What the wording shows that the hero has, whatever the model says. A line cannot conjure a thing up."""
        own = filter(belongings.could_be_picked_up, handling.own_things(passage.line, passage.heroes))
        used = (name for name in handling.gear_used(passage.line) if phrases.names(passage.known, name))
        found = sightings.found_by(unquoted(passage.text), naming(["You", *self.story.players]))
        gained = [] if passage.failed else [*sightings.given(passage.text), *found]
        for name in [*own, *used, *(each for each in gained if not stage.is_sought(each))]:
            is_listed = any(phrases.head_of(name) == phrases.head_of(note.name) for note in stage.notes.values())
            if not (is_listed or stage.find("thing", name) or beings.is_alive(name)):
                yield (note := Note.of("thing", name, standing="here", holder=passage.seat))
                stage = stage.after([note])

    def _lost(self, passage: Passage, stage: Stage) -> Iterator[Note]:
        told = passage.deeds
        others = naming(each.split()[-1] for each in (note.name for note in stage.present))
        carried = [note.name for note in stage.all("thing") if note not in stage.convoy]
        given_up = [
            name for name in carried if sightings.is_taken(told, name, others) or sightings.is_destroyed(told, name)
        ]
        losses = _where(_GOES, told)
        is_at_stake = any(phrases.names(losses, note.name) for note in stage.all("thing"))
        for name in [*self._names("lost", passage, losses if is_at_stake else ""), *given_up]:
            is_needed = stage.is_sought(name) and not passage.by_person
            if (known := stage.find("thing", name)) and not (known.is_gone or is_needed):
                yield known.changed(standing="gone")

    def _holder(self, thing: str, passage: Passage) -> Seat | None:
        game, sentences = self.story.game, phrases.sentences_of(passage.text)
        about = next((each for each in sentences if phrases.names(each, thing)), "")
        return next((seat for seat in game.players if phrases.is_in(game.names[seat], about)), passage.seat)


def _where(happening: re.Pattern[str], text: str) -> str:
    """The sentences that tell of it. One in another language may."""
    return " ".join(each for each in phrases.sentences_of(text) if happening.search(each) or _FOREIGN.search(each))


def _meant_by(name: str, stage: Stage) -> Note | None:
    """Whoever goes by it: "the first captor" is one of the two captors who are here, and "the cat" is Bishop."""
    known = [*stage.present, *(note for note in stage.all("person") if not note.is_an_extra)]
    return next((note for note in known if name.startswith("the ") and note.is_named_in(name.lower())), None)


def _is_an_alias(name: str, passage: Passage, stage: Stage) -> bool:
    """A narrator who says "the ferryman" of someone never introduced means somebody who is here already."""
    is_another_kind = beings.is_a_beast(name) and not any(phrases.names(each.text, name) for each in stage.present)
    is_known_of = (
        _is_introduced(name, passage)
        or name.endswith("stranger")
        or is_another_kind
        or passage.by_person
        or phrases.names(passage.line, name)
        or stage.is_sought(name)
    )
    return bool(stage.present) and name.startswith("the ") and name.islower() and not is_known_of


def _is_introduced(name: str, passage: Passage) -> bool:
    head = re.escape(phrases.head_of(name))
    return re.search(rf"\b(?:[Aa]n?|[Tt]wo|[Tt]hree|[Ss]ome) (?:[\w-]+,? ){{0,3}}{head}", passage.text) is not None


def _has_left(person: Note, narration: str, still_here: Sequence[str]) -> bool:
    """Is it this person who goes, and not something that they watch?"""
    befores = (_LEAVES.split(each)[0] for each in phrases.sentences_of(_where(_LEAVES, narration)))
    seems_to = any(phrases.names(" ".join(before.split()[-WORDS_TO_A_VERB:]), person.name) for before in befores)
    return sightings.goes_off(narration, person.name) or (seems_to and not person.is_named_in(" ".join(still_here)))
