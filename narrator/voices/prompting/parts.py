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
from narrator.story import deeds, echoes, goings, heroes, phrases
from narrator.story.continuity import Continuity
from narrator.story.stage import Stage
from narrator.voices.persons import naming
from narrator.voices.prompting.brief import LENGTHS, Brief, conversation, deed_behind, unnamed
from narrator.voices.prompting.prompter import Prompt
from narrator.voices.prompting.staged import Staged
from narrator.voices.prompting.story import Story, Window, clipped, line_of
from narrator.voices.prompting.templates import Templates
from narrator.voices.sentences import as_one_speech, sentences

INVENTIVE, FAITHFUL = 0.6, 0.4
"""Temperatures."""
MOST_SENTENCES = 3
EARLIER_BYTES = 400
WORDS_IN_A_FATE = 3
IN_PLACE_OF_A_REPLY = ("truths", "replies", "arrivals", "passings", "bargains")

_A_CATCH = re.compile(r"\b(?:but|though|complicat|cost|price|catch|barely|partly)")


@dataclass(frozen=True)
class Words:
    """The director's own."""

    text: str
    may_open_a_paragraph: bool = False


@dataclass(frozen=True)
class Close:
    """Of a beat, for the improviser to word."""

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
    echo_will_do: bool = False
    """What comes of it is told next: a clue, or a new place, where a model would put the people of the last.

    Nothing comes of a closing word.
    """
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
        told = [entry for entry in self.cued if not self._is_left_to_its_beats(entry)] or self.cued
        for entry in self.cued:
            found = self.found if entry is told[0] else Telling()
            spotlight = self.found.spotlight if entry is told[-1] else ""
            yield from self._of(entry, found.model_copy(update={"spotlight": spotlight}))

    def _in_conversation(self) -> Part:
        history, heard = conversation(self.story, self.window.kept, self.cued, self.templates)
        brief, hint = Brief(self.story, heard, self.cued, self.found), clipped(self.cued[-1].hint)
        values = self.story.setting(self.voice, self.window, partial(unnamed, self.story)) | brief.values
        prompt = Prompt("narrator", "retell" if hint else "cue", values | {"hint": hint}, history)
        return Part(prompt=prompt, sentences=brief.sentences, cued=self.cued)

    def _of(self, entry: Entry, found: Telling) -> Iterator[Part | Words | Close]:
        beats, stage = entry.beats or (), self.story.stage(entry.event.audience, entry.id)
        if not self._is_left_to_its_beats(entry):
            yield self._for_a_cue(entry, found, stage)
            found, beats = Telling(), tuple(beat for beat in beats if not beat.with_the_deed)
        for at, beat in enumerate(beats):
            if not beat.goes_on:
                yield from self._for_a_beat(beat, Telling(sources=found.sources), stage)
                yield from self._close(beat, beats[at + 1 :], stage)
            found = Telling()

    def _is_left_to_its_beats(self, entry: Entry) -> bool:
        assert entry.event.cue
        first, deed = next(iter(entry.beats or ()), None), deed_behind(self.story, entry)
        if first is None:
            return False
        is_plain = goings.is_a_stroll(deed.event.text) if deed else entry.posted
        is_only_words = deed and deeds.is_only_words(deed.event.text) and not _A_CATCH.search(entry.event.cue.facts)
        is_answered = first.upshot and (entry.event.cue.outcome == "failure" or is_only_words)
        return bool(not entry.event.cue.sentences or is_answered) or (is_plain and first.kind in IN_PLACE_OF_A_REPLY)

    def _for_a_cue(self, entry: Entry, found: Telling, after: Stage) -> Part:
        assert entry.event.cue
        beats = [beat for beat in entry.beats or () if beat.with_the_deed]
        upshot = " ".join(filter(None, (beat.upshot for beat in entry.beats or ())))
        brief = Brief(self.story, self._heard_before(entry), [entry], found, beats, upshot)
        line, is_an_answer = " ".join(brief.lines), brief.values["first"] == "answer"
        stage = self._as_it_begins(entry, line, after)
        staged = Staged(self.story, stage)
        is_an_epilogue = bool(stage.goal and stage.goal.is_gone) and not (entry.posted or entry.event.cue.outcome)
        now = [] if is_an_epilogue else staged.for_an_answer(line) if is_an_answer else staged.for_a_cue(line)
        now += [] if line or is_an_epilogue else staged.scenery()
        failed = line if entry.event.cue.outcome == "failure" else ""
        moves = after.place != stage.place and bool(entry.beats)  # The beats tell of arriving.
        is_a_sidekicks = (deed := deed_behind(self.story, entry)) and deed.event.seat in self.story.sidekicks
        wanted = 1 if moves or upshot or is_a_sidekicks else min(max(2, entry.event.cue.sentences), MOST_SENTENCES)
        follows_on = entry is self.cued[0] and (entry.posted or entry.event.cue.outcome) and not is_a_sidekicks
        earlier = self._last_passage(entry, line, stage) if follows_on else ""
        is_clean = entry.event.cue.outcome == "success" and not _A_CATCH.search(entry.event.cue.facts)
        is_told_after = moves or any(beat.rewords == "clue" for beat in entry.beats or ())
        return replace(
            self._part(brief, stage, now, wanted, earlier),
            cued=[entry],
            beats=beats,
            echo=self._echo(entry, is_an_epilogue=is_an_epilogue),
            echo_will_do=(is_an_epilogue or (is_told_after and is_clean))
            and self.story.world.is_in_english
            and not entry.others,
            failed_deed=failed,
            is_wordless=bool(deed) and self._leaves_speech_to_beats(entry),
            is_a_clean_success=is_clean,
        )

    def _leaves_speech_to_beats(self, entry: Entry) -> bool:
        """What a small model has people say in the middle of a deed is what most often goes against the story."""
        adventure = self.story.game.adventure()
        is_spoken_for = (adventure and adventure.open_road) or any(beat.speech for beat in entry.beats or ())
        return bool(is_spoken_for) and self.story.world.is_in_english

    def _echo(self, entry: Entry, *, is_an_epilogue: bool) -> str:
        """Of the deed that a cue settles, or of a player's own words that it quotes."""
        assert entry.event.cue
        cue, players = entry.event.cue, self.story.players
        if deed := deed_behind(self.story, entry):
            name, line = deed.name, deed.event.text
            if fate := self._chosen_fate(entry, deed):
                return fate
        elif quoted := re.search(rf"({naming(players)})[^“]*“([^”]+)”", cue.facts):
            name, line = quoted.groups()
            if is_an_epilogue:
                return echoes.closing_word(line, name, is_alone=len(players) == 1, pronoun=self._pronoun(name))
        else:
            return ""
        worked = cue.outcome != "failure"
        return echoes.echo_of(line, name if len(players) > 1 else "", worked=worked, pronoun=self._pronoun(name))

    def _chosen_fate(self, entry: Entry, deed: Entry) -> str:
        """It says more of how a deed worked than the deed does, and a model would leave it out."""
        assert entry.event.cue
        answers = (each for each in self._heard_before(entry) if each.event.asked and each.id > deed.id)
        answer = next((each.event.text for each in answers if each.name == deed.name), "")
        if entry.event.cue.outcome != "success" or len(answer.split()) < WORDS_IN_A_FATE:
            return ""
        is_alone = len(self.story.players) == 1
        return echoes.fate_told(answer, deed.name, is_alone=is_alone, pronoun=self._pronoun(deed.name))

    def _pronoun(self, hero: str) -> str:
        described = (text for seat, text in self.story.characters.items() if self.story.game.names.get(seat) == hero)
        return heroes.pronoun_of(next(described, ""))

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
            continuity = self._continuity(stage, " ".join([beat.text, beat.ask, *(note.name for note in spoken_of)]))
            yield Close(beat, stage, replace(continuity, line=self.story.world.premise, is_an_answer=True), more)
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

    def _as_it_begins(self, entry: Entry, line: str, after: Stage) -> Stage:
        """Before the director's changes, other than the scene that the rules set and whoever the deed is done to."""
        assert entry.event.cue
        before = self.story.stage(entry.event.audience, entry.id - 1)
        if entry.event.cue.outcome is None and not entry.posted:
            later = {name for beat in entry.beats or () for name in beat.mentions}
            return after.after(note.changed(standing="away") for note in after.present if note.name in later)
        met = (note for note in after.present if before.place == after.place and phrases.mentions(line, note.name))
        return before.after(note.changed(standing="here") for note in met)

    def _heard_before(self, entry: Entry) -> list[Entry]:
        before = (each for each in reversed(self.window.kept) if each.id < entry.id)
        since = takewhile(lambda each: not each.event.cue, before)
        has_opened = any(each.event.cue for each in self.story.heard_by(self.window.listeners) if each.id < entry.id)
        return [each for each in since if each.event.kind == "say" and (has_opened or each.posted)][::-1]

    def _last_passage(self, entry: Entry, line: str, stage: Stage) -> str:
        """Shown a mishap or a reply, a small model is apt to give it again."""
        earlier = (each for each in reversed(self.window.kept) if each.id < entry.id)
        last = next((each for each in earlier if each.telling and each.telling.shown), None)
        passage = _end_of(line_of(last).removeprefix(f"{last.name}: ")) if last else ""
        cue = last.event.cue if last else None
        is_a_mishap, is_a_reply = cue and cue.outcome == "failure", last and last.posted and not last.beats
        names = [*self.story.players, *(note.name for note in stage.present)]
        follows_up = deeds.follows_up(line) or echoes.in_common(passage, line, names)
        if (is_a_mishap and not entry.posted) or (is_a_reply and not follows_up):
            return stage.trouble.name if stage.trouble and not stage.present else ""
        return passage


def _end_of(passage: str) -> str:
    """Its last sentences, since that is where the player was left."""
    kept = [*sentences([passage])]
    while len(kept) > 1 and len(" ".join(kept).encode()) > EARLIER_BYTES:
        kept.pop(0)
    return clipped(" ".join(kept), EARLIER_BYTES)
