"""One cue of an adventure: the line behind it, and how much of the story its telling needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from narrator.core.events import Cue
from narrator.core.log import Beat, Entry
from narrator.story import deeds, echoes, goings, heroes, inquiries, phrases
from narrator.story.stage import Stage
from narrator.voices.persons import naming
from narrator.voices.prompting.brief import deed_behind
from narrator.voices.prompting.staged import Staged
from narrator.voices.prompting.story import Story, Window, clipped, line_of
from narrator.voices.sentences import sentences

MOST_SENTENCES = 3
EARLIER_BYTES = 400
WORDS_IN_A_FATE = 3
IN_PLACE_OF_A_REPLY = ("truths", "replies", "retorts", "obligings", "arrivals", "passings", "bargains")
TELLS_WHAT_CAME_OF_IT = (
    "truths",
    "confessions",
    "replies",
    "accusations",
    "tokens",
    "recoveries",
    "namings",
    "rallies",
)

_A_CATCH = re.compile(r"\b(?:but|though|complicat|cost|price|catch|barely|partly)")


@dataclass(frozen=True)
class Happening:
    story: Story
    window: Window
    entry: Entry

    @property
    def cue(self) -> Cue:
        assert self.entry.event.cue
        return self.entry.event.cue

    @property
    def beats(self) -> Sequence[Beat]:
        return self.entry.beats or ()

    @cached_property
    def deed(self) -> Entry | None:
        return deed_behind(self.story, self.entry)

    @cached_property
    def after(self) -> Stage:
        return self.story.stage(self.entry.event.audience, self.entry.id)

    @cached_property
    def heard(self) -> list[Entry]:
        """What has been said since the last cue."""
        before = (each for each in reversed(self.window.kept) if each.id < self.entry.id)
        since = takewhile(lambda each: not each.event.cue, before)
        log = self.story.heard_by(self.window.listeners)
        has_opened = any(each.event.cue for each in log if each.id < self.entry.id)
        return [each for each in since if each.event.kind == "say" and (has_opened or each.posted)][::-1]

    @cached_property
    def echo(self) -> str:
        """Of the deed that it settles, or of a player's own words that it quotes."""
        players, fate = self.story.players, self._chosen_fate(self.deed) if self.deed else ""
        if self.deed:
            name, line = self.deed.name, self.deed.event.text
            if fate and not self.cue.again:
                return fate
        elif quoted := re.search(rf"({naming(players)})[^“]*“([^”]+)”", self.cue.facts):
            name, line = quoted.groups()
            if self.is_an_epilogue:
                return echoes.closing_word(line, name, is_alone=len(players) == 1, pronoun=self._pronoun(name))
        else:
            return ""
        worked = self.cue.outcome != "failure"
        deed = echoes.echo_of(line, name if len(players) > 1 else "", worked=worked, pronoun=self._pronoun(name))
        return f"{fate} {deed}".strip()

    @property
    def upshot(self) -> str:
        return " ".join(filter(None, (beat.upshot for beat in self.beats)))

    @property
    def length(self) -> int:
        """In sentences. It is in a second one that a small model goes against the story."""
        is_brief = self.moves or self.upshot or self._is_a_sidekicks or self.is_a_plain_deed
        return 1 if is_brief else min(max(2, self.cue.sentences), MOST_SENTENCES)

    @property
    def is_left_to_its_beats(self) -> bool:
        if not self.beats:
            return False
        first, line = self.beats[0], self.deed.event.text if self.deed else ""
        is_plain = goings.is_a_stroll(line) if self.deed else self.entry.posted
        is_only_words = deeds.is_only_words(line) and not self._has_a_catch
        is_answered = first.upshot and (self.cue.outcome == "failure" or is_only_words)
        return bool(not self.cue.sentences or is_answered) or (is_plain and first.kind in IN_PLACE_OF_A_REPLY)

    @property
    def is_an_epilogue(self) -> bool:
        return self.after.goal is not None and self.after.goal.is_gone and not self._is_a_players

    @property
    def is_a_plain_deed(self) -> bool:
        """In English, and with one thing to tell: that it works, or how it does not."""
        return bool(self.echo) and (self.cue.outcome == "failure" or self.is_a_clean_success)

    @property
    def is_an_unrolled_deed(self) -> bool:
        line = self.heard[-1].event.text if self.entry.posted and self.heard else ""
        is_to_learn = inquiries.asks(line) or inquiries.looks(line)
        return bool(line and echoes.echo_of(line)) and not (is_to_learn or deeds.is_only_words(line))

    @property
    def is_a_clean_success(self) -> bool:
        return self.cue.outcome == "success" and not self._has_a_catch

    @property
    def moves(self) -> bool:
        """To a place of which its beats tell."""
        return self._is_a_players and bool(self.beats) and self.after.place != self._before.place

    @property
    def echo_will_do(self) -> bool:
        """What comes of it is told next: a clue, an answer or a new place.

        Nothing comes of a closing word or a chosen fate. An AI player's deed is in the model's words already, and
        people are waiting.
        """
        line, place = self.deed.event.text if self.deed else "", self.after.place
        only_arrives = self.moves and not (place and goings.does_more_there(line, place.name))
        is_answered = self.upshot and deeds.manner_of(line) == "words"
        is_told_after = only_arrives or is_answered or any(map(_tells_what_came_of_it, self.beats))
        is_their_own = self.is_an_epilogue or bool(self.deed and not self.cue.again and self._chosen_fate(self.deed))
        is_enough = is_their_own or bool((is_told_after or self._is_a_sidekicks) and self.is_a_clean_success)
        return is_enough and self.story.world.is_in_english and not self.entry.others

    @property
    def is_wordless(self) -> bool:
        """What a small model has people say in the middle of a deed is what most often goes against the story."""
        adventure = self.story.game.adventure()
        is_spoken_for = (adventure and adventure.open_road) or any(beat.speech for beat in self.beats)
        return bool(self.deed and is_spoken_for) and self.story.world.is_in_english

    def stage(self, line: str) -> Stage:
        """Before the director's changes, other than the scene that the rules set and whoever the deed is done to."""
        after = self.after
        if not self._is_a_players:
            later = {name for beat in self.beats for name in beat.mentions}
            return after.after(note.changed(standing="away") for note in after.present if note.name in later)
        met = (
            note for note in after.present if self._before.place == after.place and phrases.mentions(line, note.name)
        )
        return self._before.after(note.changed(standing="here") for note in met)

    def now(self, line: str, *, is_an_answer: bool) -> list[str]:
        """What the narrator is told of the stage. Told of the place that a deed leaves, it would set the deed there."""
        if self.is_an_epilogue or (self.moves and self.is_a_plain_deed):
            return []
        staged = Staged(self.story, self.stage(line))
        about = (
            staged.for_an_answer if is_an_answer else staged.for_a_deed if self.is_a_plain_deed else staged.for_a_cue
        )
        return about(line) + ([] if line else staged.scenery())

    def last_passage(self, line: str) -> str:
        """Shown a mishap or a reply, a small model is apt to give it again. Most deeds need none."""
        stands_alone = self._is_a_sidekicks or (self.is_a_plain_deed and not deeds.follows_up(line))
        if stands_alone or not self._is_a_players:
            return ""
        earlier = (each for each in reversed(self.window.kept) if each.id < self.entry.id)
        last, stage = next((each for each in earlier if each.telling and each.telling.shown), None), self.stage(line)
        passage = _end_of(line_of(last).removeprefix(f"{last.name}: ")) if last else ""
        cue = last.event.cue if last else None
        is_a_mishap, is_a_reply = cue and cue.outcome == "failure", last and last.posted and not last.beats
        names = [*self.story.players, *(note.name for note in stage.present)]
        follows_up = deeds.follows_up(line) or echoes.in_common(passage, line, names)
        if (is_a_mishap and not self.entry.posted) or (is_a_reply and not follows_up):
            return stage.trouble.name if stage.trouble and not stage.present else ""
        return passage

    def _chosen_fate(self, deed: Entry) -> str:
        """It says more of how a deed worked than the deed does, and a model would leave it out."""
        answers = (each for each in self.heard if each.event.asked and each.id > deed.id)
        answer = next((each.event.text for each in answers if each.name == deed.name), "")
        if self.cue.outcome != "success" or len(answer.split()) < WORDS_IN_A_FATE or "?" in answer:
            return ""
        is_alone = len(self.story.players) == 1
        return echoes.fate_told(answer, deed.name, is_alone=is_alone, pronoun=self._pronoun(deed.name))

    def _pronoun(self, hero: str) -> str:
        described = (text for seat, text in self.story.characters.items() if self.story.game.names.get(seat) == hero)
        return heroes.pronoun_of(next(described, ""))

    @cached_property
    def _before(self) -> Stage:
        return self.story.stage(self.entry.event.audience, self.entry.id - 1)

    @property
    def _is_a_players(self) -> bool:
        """It answers their talk or settles their deed, where another cue sets a scene."""
        return self.entry.posted or self.cue.outcome is not None

    @property
    def _has_a_catch(self) -> bool:
        return _A_CATCH.search(self.cue.facts) is not None

    @property
    def _is_a_sidekicks(self) -> bool:
        return self.deed is not None and self.deed.event.seat in self.story.sidekicks


def _tells_what_came_of_it(beat: Beat) -> bool:
    return beat.rewords == "clue" or beat.kind in TELLS_WHAT_CAME_OF_IT


def _end_of(passage: str) -> str:
    """Its last sentences, since that is where the player was left."""
    kept = [*sentences([passage])]
    while len(kept) > 1 and len(" ".join(kept).encode()) > EARLIER_BYTES:
        kept.pop(0)
    return clipped(" ".join(kept), EARLIER_BYTES)
