"""The requests that a passage is made of.

In most games there is one, which goes on from the conversation so far. In an adventure the stage is the memory, and
each deed is asked for by itself, after worked examples. A small model garbles any plot that it is given to reword, so
a beat is told in the director's words. The model describes whoever or whatever it brings on,
and may improvise its close.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import takewhile

from narrator.core.log import Beat, Entry, Log, Telling
from narrator.core.seats import Voice
from narrator.story import deeds
from narrator.story.continuity import Continuity
from narrator.story.stage import Stage
from narrator.voices.prompting.brief import LENGTHS, Brief, conversation, unnamed
from narrator.voices.prompting.happening import Happening
from narrator.voices.prompting.prompter import Prompt
from narrator.voices.prompting.staged import Staged
from narrator.voices.prompting.story import Story, Window, clipped, line_of
from narrator.voices.prompting.templates import Templates
from narrator.voices.sentences import as_one_speech, sentences

INVENTIVE, FAITHFUL = 0.6, 0.4
"""Temperatures."""


@dataclass(frozen=True)
class Words:
    """The director's own."""

    text: str
    may_open_a_paragraph: bool = False


@dataclass(frozen=True)
class Close:
    """Of a beat, for the improviser or the actor to word."""

    beat: Beat
    stage: Stage
    continuity: Continuity
    more: Sequence[str]
    """What its speaker goes on to say, in the director's words."""


@dataclass(frozen=True, kw_only=True)
class Part:
    prompt: Prompt
    sentences: int
    cued: Sequence[Entry] = ()
    """Those whose facts it tells."""
    beats: Sequence[Beat] = ()
    """Those that the model has to tell."""
    before: str = ""
    """The director's words that it describes."""
    is_wordless: bool = False
    """Nobody may speak in the model's, once it has told any result."""
    echo: str = ""
    """The deed in the player's own words, which is told first if the model passes it over."""
    needs_its_echo: bool = False
    """The scene moves or the result is turned round, which a model may not say."""
    echo_will_do: bool = False
    failed_deed: str = ""
    is_a_clean_success: bool = False
    continuity: Continuity | None = None
    """In an adventure."""

    @property
    def temperature(self) -> float:
        return FAITHFUL if self.continuity else INVENTIVE


@dataclass(frozen=True, kw_only=True)
class Parts:
    story: Story
    templates: Templates
    voice: Voice
    cued: Sequence[Entry]
    window: Window
    found: Telling

    def __iter__(self) -> Iterator[Part | Words | Close]:
        if self.cued[-1].beats is None:
            yield self._in_conversation()
            return
        happenings = [Happening(self.story, self.window, entry) for entry in self.cued]
        told = [each for each in happenings if not each.is_left_to_its_beats] or happenings
        for each in happenings:
            found = self.found if each is told[0] else Telling()
            spotlight = self.found.spotlight if each is told[-1] else ""
            yield from self._of(each, found.model_copy(update={"spotlight": spotlight}))

    def _in_conversation(self) -> Part:
        history, heard = conversation(self.story, self.window.kept, self.cued, self.templates)
        brief, hint = Brief(self.story, heard, self.cued, self.found), clipped(self.cued[-1].hint)
        values = self.story.setting(self.voice, self.window, partial(unnamed, self.story)) | brief.values
        prompt = Prompt("narrator", "retell" if hint else "cue", values | {"hint": hint}, history)
        return Part(prompt=prompt, sentences=brief.sentences, cued=self.cued)

    def _of(self, happening: Happening, found: Telling) -> Iterator[Part | Words | Close]:
        beats, stage = happening.beats, happening.after
        if not happening.is_left_to_its_beats:
            yield self._for_a_cue(happening, found)
            found, beats = Telling(), [beat for beat in beats if not beat.with_the_deed]
        for at, beat in enumerate(beats):
            if not beat.goes_on:
                yield from self._for_a_beat(beat, Telling(sources=found.sources), stage)
                yield from self._close(beat, beats[at + 1 :], stage)
            found = Telling()

    def _for_a_cue(self, happening: Happening, found: Telling) -> Part:
        entry, outcome = happening.entry, happening.cue.outcome
        beats = [beat for beat in happening.beats if beat.with_the_deed]
        brief = Brief(self.story, happening.heard, [entry], found, beats, happening.upshot)
        line = " ".join(brief.lines)
        now = happening.now(line, is_an_answer=brief.values["first"] == "answer")
        earlier = happening.last_passage(line) if entry is self.cued[0] else ""
        part = self._part(brief, happening.stage(line), now, happening.length, earlier)
        leaves_room = earlier or deeds.speaks_of_anyone(line)
        assert part.continuity
        return replace(
            part,
            continuity=replace(
                part.continuity,
                keeps_to_the_line=happening.is_a_plain_deed and not leaves_room,
                is_unopposed=happening.is_an_unrolled_deed,
            ),
            cued=[entry],
            beats=beats,
            echo="" if happening.cue.again and outcome == "failure" else happening.echo,
            needs_its_echo=(happening.moves or happening.cue.again) and outcome == "success",
            echo_will_do=happening.echo_will_do,
            failed_deed=line if outcome == "failure" else "",
            is_wordless=happening.is_wordless,
            is_a_clean_success=happening.is_a_clean_success,
        )

    def _for_a_beat(self, beat: Beat, found: Telling, stage: Stage) -> Iterator[Part | Words]:
        now = Staged(self.story, stage).for_a_beat(beat)
        if not self.story.world.is_in_english:
            length = len([*sentences([beat.text])]) + 1
            whole = self._part(Brief(self.story, [], [], found, [beat]), stage, now, length)
            yield replace(whole, beats=[beat], sentences=length)
            return
        yield Words(beat.start, may_open_a_paragraph=not beat.upshot)
        if beat.how:
            brief = Brief(self.story, [], [], found, [beat.model_copy(update={"text": beat.start})])
            part = self._part(brief, stage, now, 1)
            yield replace(part, before=beat.start, is_wordless=bool(beat.speech) or not beat.may_speak)

    def _close(self, beat: Beat, later: Sequence[Beat], stage: Stage) -> Iterator[Words | Close]:
        if not self.story.world.is_in_english:
            return
        more = [each.speech for each in takewhile(lambda each: each.goes_on, later)]
        if beat.ask:
            at_work = stage.all("threat") if beat.kind == "twists" else []  # Bad news may be of them.
            spoken_of = stage.notes.values() if beat.rewords == "clue" or beat.may_speak else at_work
            given = [beat.text, beat.ask, beat.line, *(note.name for note in spoken_of)]
            continuity = self._continuity(stage, " ".join(given))
            free = replace(continuity, line=continuity.premise, is_an_answer=True, keeps_to_the_line=beat.is_a_remark)
            yield Close(beat, stage, free, more)
        else:
            yield Words(as_one_speech(beat.close, more))

    def _part(self, brief: Brief, stage: Stage, now: Sequence[str], wanted: int, earlier: str = "") -> Part:
        story, length = self.story, max(1, round(wanted * LENGTHS[self.story.world.length]))
        own = {
            "stage": [unnamed(story, line) for line in now],
            "sentences": length,
            "earlier": earlier,
            "hint": clipped(self.cued[-1].hint),
            "directed": True,
        }
        values = self._setting() | brief.values | own
        # A small model answers in the language of its examples.
        examples = [] if story.world.language else self.templates.examples("adventure/examples", **values)
        if foe := next((note.name for note in stage.present if note.memo.stance == "foe"), None):
            values["told"] = [re.sub("the (?:opponent|loser)", lambda _: foe, each) for each in brief.told]
        continuity = replace(
            self._continuity(stage, " ".join(brief.told)),
            line=" ".join([*brief.lines, *(each.text for each in brief.found.sources)]),
            is_an_answer=values["first"] == "answer",
        )
        prompt = Prompt("narrator", "adventure/moment", values, examples)
        return Part(prompt=prompt, sentences=length, continuity=continuity)

    def _continuity(self, stage: Stage, decided: str) -> Continuity:
        return Continuity(
            stage=stage,
            decided=decided,
            heroes=" ".join([*self.story.players, *self.story.characters.values()]),
            premise=self.story.world.premise,
            foreign=self._names_in_the_examples,
        )

    @cached_property
    def _names_in_the_examples(self) -> list[str]:
        return self.templates.render("adventure/names").splitlines()

    def _setting(self) -> dict[str, object]:
        """With only what was settled before the story opened, so that it never changes, and stays in the cache."""
        story, listeners = self.story, self.window.listeners
        values = story.setting(self.voice, Window(listeners, Log(), ()), partial(unnamed, story))
        first = takewhile(lambda entry: not entry.event.cue, story.heard_by(listeners))
        written = tuple(f"{story.game.names.get(seat)}: " for seat in story.characters)
        facts = (
            unnamed(story, line_of(entry))
            for entry in first
            if (entry.event.kind == "fact" or entry.event.asked) and not entry.event.text.startswith(written)
            if not (story.world.premise and story.world.premise in entry.event.text)
        )
        return values | {"facts": [*facts, *(unnamed(story, line_of(entry)) for entry in story.pinned)]}
