"""Bringing back what has left the prompt, when it matters again."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from narrator.core import EVERYONE, Audience
from narrator.core.log import Entry, Memo, Recalled
from narrator.errors import NarratorError
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story, Window, clipped, is_heard, line_of, tokens
from narrator.voices.referee.features import QUESTION
from narrator.voices.sentences import sentences

MEMORY_TOKENS = 50
SETTING_TOKENS = 90
MOST_RECALLED = 4
MATTERS = -0.05
"""The score below which an old line is more like the rest of the story than it is like this moment."""
ALMOST_AS_MUCH = 0.15
"""How far behind the best another may be, and still be worth its tokens."""

Findable = tuple[Recalled, str]
"""A memory, and the words to find it by. Those leave out the speaker, who is in every line."""

_LEANS_ON_THE_LAST = re.compile(r"\W*(?:he|she|it|they|his|her|its|their|this|that|these|those)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Memory:
    """It searches only a window that was cut for one audience, and so finds nothing that they may not know."""

    prompter: Prompter
    story: Story
    window: Window
    leaves_out: Callable[[Recalled], bool] = lambda memory: False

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
        fitting = [note for note, _ in self._nearest(moment, [*notes.items()], 1)] if len(notes) > 1 else []
        return fitting or ([] if notes.keys() & present else [*notes][:1])

    def _past(self, moment: str) -> list[Recalled]:
        window = self.window
        # What the chronicler took from turns that are still in the prompt is left out.
        notes = [note for memo, note in self.story.log.gather(_note) if memo.by_person or window.lost(memo)]
        found = self._nearest(moment, [*window.past.gather(_pieces, window.listeners), *notes], MOST_RECALLED)
        found = [(each, score) for each, score in found if not self.leaves_out(each)]
        return [each for each, score in found[::-1] if score >= max(MATTERS, found[0][1] - ALMOST_AS_MUCH)]

    def _nearest(self, moment: str, among: Sequence[Findable], k: int) -> list[tuple[Recalled, float]]:
        if not among:
            return []
        found = self.prompter.lookups.recall(self.story.table, moment, [words for _, words in among], k)
        return sorted(((among[place][0], score) for place, score in found.items()), key=lambda pair: -pair[1])


def memorise(prompter: Prompter, story: Story, stretch: Sequence[Entry]) -> None:
    """Ready public turns for recall while the table is idle, or the turn that pushes them out would wait for it."""
    notes = [words for _, (_, words) in story.log.gather(_note)]
    pieces = [words for entry in stretch for _, words in _pieces(entry, EVERYONE)]
    with suppress(NarratorError):
        prompter.lookups.memorise(story.table, [*pieces, *notes])


def _note(entry: Entry) -> Iterator[tuple[Memo, Findable]]:
    """Pinned notes, summaries and a director's stage have a place of their own in a prompt."""
    memo, is_public = entry.memo, entry.event.audience is None
    if (
        memo
        and entry.event.text
        and is_public
        and not (memo.pinned or memo.standing or memo.source or memo.kind == "summary")
    ):
        line = line_of(entry)
        yield memo, (Recalled(entry=entry.id, text=line), line)


def _pieces(entry: Entry, listeners: Audience) -> Iterator[Findable]:
    """Each thing that a turn says. A question is left out: it is close to whatever asks the same, and tells nothing."""
    event = entry.event
    if is_heard(entry, listeners) and not event.chip and event.kind != "scene":
        speaker = f"{entry.name}: " if event.kind == "say" and not event.asked else ""
        text = (entry.telling.text if entry.telling else "") if event.cue else line_of(entry).removeprefix(speaker)
        runs = dict.fromkeys(_runs(text, MEMORY_TOKENS, joins=_LEANS_ON_THE_LAST.match))
        told = (run for run in runs if not run.endswith("?") and not _asks_unpunctuated(run))
        yield from ((Recalled(entry=entry.id, text=speaker + run), run) for run in told)


def _asks_unpunctuated(run: str) -> bool:
    return run[-1].isalnum() and QUESTION.match(run) is not None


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
