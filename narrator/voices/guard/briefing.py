"""Setting the guard for the narrator: what the players have declared, and what has been said before."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from narrator.core import Seat
from narrator.core.log import Entry, Recalled
from narrator.core.seats import Voice
from narrator.story.clauses import speeches_in
from narrator.story.continuity import Continuity
from narrator.voices.guard.checks import Guard
from narrator.voices.guard.judge import Judge
from narrator.voices.guard.results import Result, Results
from narrator.voices.persons import naming
from narrator.voices.prompting.brief import deed_behind
from narrator.voices.prompting.parts import Part
from narrator.voices.prompting.story import Story, Window, clipped, words_of

RECENT_TELLINGS = 12
"""How far back the guard looks for repeats."""
WORDS_IN_A_FACT = 10


@dataclass(frozen=True, kw_only=True)
class Briefing:
    judge: Judge
    story: Story
    window: Window
    speaker: Seat
    voice: Voice
    recalled: Sequence[Recalled]
    never: Sequence[str]

    def results(self, part: Part) -> Results:
        return Results(self.judge, [*filter(None, map(self._result, part.cued))])

    def guard(self, part: Part, results: Sequence[Result], told: str) -> Guard:
        """`told` is what the passage has said before this part."""
        players = self.story.players
        facts = [entry.event.cue.facts for entry in part.cued if entry.event.cue]
        decided = [text for text in facts if re.search(naming(players), text)]
        beats = (part.before, *(beat.text for beat in part.beats))
        decided += [text for text in beats if re.search(naming([*players, "You", "you"]), text)]
        declared = [entry for entry in self.window.unanswered if not entry.event.asked]  # A set-up's answer is no deed.
        involved = " ".join([*decided, *(entry.name for entry in declared)])
        spoken = (speech for each in results for speech in speeches_in(each.attempt) if part.continuity)
        parroted = [*spoken] if results else [entry.event.text for entry in self.window.unanswered]
        return replace(
            plain := self.plain_guard(part.continuity),
            bystanders=[name for name in players if not re.search(naming([name]), involved)],
            line=" ".join([*(entry.event.text for entry in declared), *(each.attempt for each in results), *decided]),
            orders=" ".join([*facts, *(beat.how for beat in part.beats)]),
            earlier=[*plain.earlier, told, *(parroted if part.cued else ())],
        )

    def plain_guard(self, continuity: Continuity | None) -> Guard:
        """For words that tell of no player's line."""
        game = self.story.game
        others = [seat for seat in game.players if seat != self.speaker]
        golems = [name for seat in others if game.voice(seat) == "golem" for name in (game.names[seat], "the golem")]
        stage = self.story.stage(self.window.listeners, self.window.kept[-1].id if self.window.kept else None)
        return Guard(
            judge=self.judge,
            voice=self.voice,
            names=self.story.players,
            players=[game.names[seat] for seat in others],
            silent=golems,
            cast=[note.name for note in stage.all("person")],
            voiceless=stage.voiceless,
            continuity=continuity,
            hidden=[*self.story.hidden_from(self.window.listeners), *self.never],
            limits=self.story.limits,
            earlier=self._said_before(),
        )

    def _result(self, cued: Entry) -> Result | None:
        cue, deed = cued.event.cue, deed_behind(self.story, cued)
        if cue is None or cue.outcome is None:
            return None
        return Result(cue.outcome, clipped(cue.facts), *((deed.name, words_of(deed)) if deed else ()))

    def _said_before(self) -> list[str]:
        """A small model retells its memories word for word. A short one that was just called for may be the answer."""
        tellings = [entry.telling for entry in self.window.kept if entry.telling]
        memories = [memory.text for telling in tellings for memory in telling.recalled]
        memories += [memory.text for memory in self.recalled if len(memory.text.split()) > WORDS_IN_A_FACT]
        return [*(telling.text for telling in tellings[-RECENT_TELLINGS:]), *memories]
