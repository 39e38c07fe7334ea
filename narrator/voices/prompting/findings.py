"""What is looked up for one passage: in the rules, the lore, the setting notes and the story so far."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from narrator.core.log import Entry, Recalled, Source
from narrator.story.knowledge import without_secrets
from narrator.story.phrases import stems
from narrator.voices.persons import naming
from narrator.voices.prompting.brief import deed_behind
from narrator.voices.prompting.lore import Lorekeeper
from narrator.voices.prompting.memory import Memory
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story, Window, clipped

WORDS_IN_COMMON = 2
"""With a deed, for something old to be brought into an adventure's brief."""


@dataclass(frozen=True)
class Findings:
    prompter: Prompter
    story: Story
    window: Window
    cued: Sequence[Entry]

    def sources(self) -> tuple[Source, ...]:
        """A passage comes in once, and again only after the turn that brought it is forgotten."""
        cues, slug = [entry.event.cue for entry in self.cued if entry.event.cue], self.story.page.slug
        topic = next((cue.topic for cue in reversed(cues) if cue.topic), "")
        place = next((cue.place for cue in reversed(cues) if cue.place), "")
        given = {source for entry in self.window.kept if entry.telling for source in entry.telling.sources}
        found = (self.prompter.background(slug, each) for each in (topic, place) if each)
        new = tuple(dict.fromkeys(source for sources in found for source in sources if source not in given))
        lore = Lorekeeper(self.prompter.lookups, self.story, self.window.kept, self._moment, not self._is_directed)
        new += lore.sources()
        own = self.prompter.own_background(slug, self._moment, [*(() if self._is_directed else given), *new])
        return new + (tuple(self._without_secrets(own)) if self._is_directed else own)

    def recalled(self) -> tuple[Recalled, ...]:
        if self._is_directed:
            found = Memory(self.prompter, self.story, self.story.lately(self.window), self._is_a_deed).recall(
                self._moment
            )
            return tuple(filter(self._bears_on_the_line, found))
        present = {memory for entry in self.window.kept if entry.telling for memory in entry.telling.recalled}
        return Memory(self.prompter, self.story, self.window, self._is_a_deed).recall(self._moment, present)

    @property
    def _is_directed(self) -> bool:
        """Then no earlier brief is in the prompt."""
        return self.cued[-1].beats is not None

    @property
    def _moment(self) -> str:
        """What the players have said since the last telling leads a search, and failing that the cue."""
        lines = [entry.event.text for entry in self.window.unanswered]
        return clipped(" ".join(lines or [entry.event.cue.facts for entry in self.cued if entry.event.cue]))

    def _without_secrets(self, sources: Sequence[Source]) -> Iterator[Source]:
        """The director keeps them for the twist, and a model tells whatever it is shown."""
        for source in sources:
            if text := without_secrets(source.text, self.story.world.setting):
                yield source.model_copy(update={"text": text})

    def _bears_on_the_line(self, memory: Recalled) -> bool:
        memo = self.story.log[memory.entry - 1].memo if memory.entry else None
        is_asked_for = any(entry.posted for entry in self.cued) and bool(self.window.unanswered)
        shared = {stem for stem in stems(memory.text) & stems(self._moment) if len(stem) > 3 or not stem.isascii()}
        return is_asked_for or bool(memo and memo.by_person) or len(shared) >= WORDS_IN_COMMON

    def _is_a_deed(self, memory: Recalled) -> bool:
        """Reminded of an old leap, a small model tells it as if it were now, and most readily beside a new roll."""
        if memory.entry is None or (entry := self.story.log[memory.entry - 1]).memo:
            return False
        event, rolling = entry.event, any(deed_behind(self.story, each) for each in self.cued)
        if event.kind == "say":
            return not event.asked and (rolling or not entry.posted)
        if event.cue and event.cue.outcome in ("success", "failure"):
            opens = entry.telling is not None and entry.telling.text.startswith(memory.text)
            players = naming([*self.story.players, "you", "your"])
            return rolling or opens or re.search(players, memory.text, re.IGNORECASE) is not None
        return False
