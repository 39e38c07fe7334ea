"""Bringing back what has left the prompt, when it matters again."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from narrator.core.log import Entry, Recalled
from narrator.errors import NarratorError
from narrator.voices.sentences import sentences
from narrator.voices.story import Story, Window, clipped, line_of, tokens
from narrator.voices.studio import Studio

PIECE_TOKENS = 45
MOST_RECALLED = 3
MATTERS = 0.33
"""The similarity below which an old turn has nothing to do with this one."""
ALMOST_AS_MUCH = 0.1
"""How far behind the best another may be, and still be worth its tokens."""
FITS = 0.2
"""Setting notes are let in more easily, as the players wrote them to be used."""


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
        paragraphs = self.story.world.setting.splitlines()
        notes = [Recalled(text=piece) for paragraph in paragraphs for piece in pieces(paragraph, 2 * PIECE_TOKENS)]
        if len(notes) < 2:
            return notes
        unheard = not set(notes) & set(present)
        return [note for note, nearness in self._nearest(moment, notes, 1) if unheard or nearness >= FITS]

    def _past(self, moment: str) -> list[Recalled]:
        old = [*self.window.forgotten, *self._journal()]
        candidates = [Recalled(entry=entry.id, text=piece) for entry in old for piece in _pieces_of(entry)]
        found = self._nearest(moment, candidates, MOST_RECALLED)
        return [each for each, nearness in found[::-1] if nearness >= max(MATTERS, found[0][1] - ALMOST_AS_MUCH)]

    def _journal(self) -> Iterator[Entry]:
        """Less what is pinned, and what the chronicler took from turns that are still in the prompt."""
        for entry in self.story.journal:
            memo = entry.memo
            if memo and not memo.pinned and memo.kind != "summary" and (memo.by_person or self.window.lost(memo)):
                yield entry

    def _nearest(self, moment: str, among: Sequence[Recalled], k: int) -> list[tuple[Recalled, float]]:
        if not among:
            return []
        found = self.studio.lookups.recall(self.story.table, moment, [each.text for each in among], k)
        return sorted(((among[place], nearness) for place, nearness in found.items()), key=lambda pair: -pair[1])


def pieces(text: str, size: int = PIECE_TOKENS) -> Iterator[str]:
    """Runs of whole sentences. In a longer one a single fact is drowned by the rest."""
    piece = ""
    for sentence in sentences([text]):
        if piece and tokens(f"{piece} {sentence}") > size:
            yield piece
            piece = ""
        piece = clipped(f"{piece} {sentence}", size * 8)
    if piece:
        yield piece


def _pieces_of(entry: Entry) -> Iterator[str]:
    event = entry.event
    if event.cue:
        return pieces(entry.telling.text if entry.telling else "")
    return pieces("" if event.chip or event.kind == "scene" else line_of(entry))
