"""Bringing back what has left the prompt, when it matters again."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from narrator.core.log import Entry, Recalled
from narrator.errors import NarratorError
from narrator.voices.sentences import sentences
from narrator.voices.story import Story, Window, clipped, line_of, tokens
from narrator.voices.studio import Studio

MEMORY_TOKENS = 50
SETTING_TOKENS = 90
MOST_RECALLED = 4
MATTERS = -0.05
"""The score below which an old line is more like the rest of the story than it is like this moment."""
ALMOST_AS_MUCH = 0.15
"""How far behind the best another may be, and still be worth its tokens."""

_LEANS_ON_THE_LAST = re.compile(r"\W*(?:he|she|it|they|his|her|its|their|this|that|these|those)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Memory:
    """It searches only a window that was cut for one audience, and so finds nothing that they may not know."""

    studio: Studio
    story: Story
    window: Window

    def recall(self, moment: str, present: Collection[Recalled] = ()) -> tuple[Recalled, ...]:
        """What bears on this moment, the best last, less what is `present` in the prompt already."""
        try:
            found = [*self._setting(moment, present), *self._past(moment)]
        except NarratorError:  # The story goes on without a search.
            return ()
        return tuple(each for each in found if each not in present)

    def _setting(self, moment: str, present: Collection[Recalled]) -> list[Recalled]:
        """Until any of the notes has been heard, their opening will do."""
        paragraphs = self.story.world.setting.splitlines()
        notes = {Recalled(text=piece): piece for paragraph in paragraphs for piece in _runs(paragraph, SETTING_TOKENS)}
        fitting = [note for note, _ in self._nearest(moment, notes, 1)] if len(notes) > 1 else []
        return fitting or ([] if notes.keys() & present else [*notes][:1])

    def _past(self, moment: str) -> list[Recalled]:
        old = dict(pair for entry in (*self.window.forgotten, *self._journal()) for pair in _memories(entry))
        found = self._nearest(moment, old, MOST_RECALLED)
        return [each for each, score in found[::-1] if score >= max(MATTERS, found[0][1] - ALMOST_AS_MUCH)]

    def _journal(self) -> Iterator[Entry]:
        """Less what is pinned, and what the chronicler took from turns that are still in the prompt."""
        for entry in self.story.journal:
            memo = entry.memo
            if memo and not memo.pinned and memo.kind != "summary" and (memo.by_person or self.window.lost(memo)):
                yield entry

    def _nearest(self, moment: str, among: Mapping[Recalled, str], k: int) -> list[tuple[Recalled, float]]:
        if not among:
            return []
        memories, found = [*among], self.studio.lookups.recall(self.story.table, moment, [*among.values()], k)
        return sorted(((memories[place], score) for place, score in found.items()), key=lambda pair: -pair[1])


def _memories(entry: Entry) -> Iterator[tuple[Recalled, str]]:
    """Each thing that an entry says, and the words to find it by. Those leave out the speaker, who is in every line."""
    event, line = entry.event, line_of(entry)
    if entry.memo:
        yield Recalled(entry=entry.id, text=line), line
    elif not event.chip and event.kind != "scene":
        speaker = f"{entry.name}: " if event.kind == "say" and not event.asked else ""
        text = (entry.telling.text if entry.telling else "") if event.cue else line.removeprefix(speaker)
        yield from _pieces(entry.id, speaker, text)


@lru_cache(maxsize=20_000)  # Every turn asks again for all that came before.
def _pieces(entry_id: int, speaker: str, text: str) -> tuple[tuple[Recalled, str], ...]:
    """A question is left out: it is close to whatever asks the same, and tells nothing."""
    runs = _runs(text, MEMORY_TOKENS, joins=_LEANS_ON_THE_LAST.match)
    return tuple((Recalled(entry=entry_id, text=speaker + run), run) for run in runs if not run.endswith("?"))


def _runs(text: str, size: int, joins: Callable[[str], object] = bool) -> Iterator[str]:
    """Runs of whole sentences. In a longer one a single fact is drowned by the rest."""
    run = ""
    for sentence in sentences([text]):
        if run and (not joins(sentence) or tokens(f"{run} {sentence}") > size):
            yield run
            run = ""
        run = clipped(f"{run} {sentence}", size * 8)
    if run:
        yield run
