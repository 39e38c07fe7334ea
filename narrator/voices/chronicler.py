"""The chronicler reads a stretch of the public story, sums it up, and notes what should not be forgotten."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from narrator.core import EVERYONE, Refused
from narrator.core.fields import record, tidy
from narrator.core.log import Entry, Memo
from narrator.voices.guard.checks import Guard
from narrator.voices.guard.judge import Judge
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story, clipped, line_of, tokens
from narrator.voices.sentences import is_whole, sentences

STRETCH_TOKENS = 600
"""A stretch ends where it passes this size, so its place in the log does not depend on when it is read."""
MOST_NOTES = 3
NOTE_BYTES = 300


class _Note(BaseModel):
    kind: Literal["person", "place", "promise", "thread"]
    name: str
    note: str


class _Chronicle(BaseModel):
    summary: str
    notes: list[_Note]


def _schema(most_notes: int) -> dict[str, Any]:
    """Pydantic's own has references, titles and open objects, which some servers refuse."""
    words = {"type": "string"}
    kind = _Note.model_json_schema()["properties"]["kind"]
    note = record({"name": words, "kind": {"type": "string", "enum": kind["enum"]}, "note": words})
    return record({"summary": words, "notes": {"type": "array", "items": note, "maxItems": most_notes}})


def next_stretch(log: Sequence[Entry]) -> list[Entry]:
    """The turns after the last summary, once there are enough of them and all have been told."""
    summaries = (entry.memo for entry in reversed(log) if entry.memo and entry.memo.kind == "summary")
    done = next((memo.covers[1] for memo in summaries if memo.covers), 0)
    public = (entry for entry in log[done:] if entry.channel == "story" and entry.event.audience is None)
    stretch, size = [], 0
    for entry in takewhile(lambda entry: not entry.owed, public):
        stretch.append(entry)
        size += 0 if entry.event.chip else tokens(line_of(entry))
        if size >= STRETCH_TOKENS:
            return stretch
    return []


@dataclass(frozen=True)
class Chronicler:
    prompter: Prompter
    story: Story
    stretch: Sequence[Entry]

    @property
    def covers(self) -> tuple[int, int]:
        return self.stretch[0].id, self.stretch[-1].id

    @property
    def _most_notes(self) -> int:
        """In an adventure, the stagehand has noted each passage already."""
        return 0 if self.story.stage(EVERYONE).goal else MOST_NOTES

    def write(self) -> list[tuple[Memo, str]]:
        """The summary, and then the notes that the stretch bears out."""
        lines = [line for entry in self.stretch if not entry.event.chip and (line := line_of(entry))]
        chronicle = self._ask(lines)
        notes = [note for note in chronicle.notes[: self._most_notes] if self._borne_out(note, " ".join(lines))]
        return [
            (Memo(kind="summary", covers=self.covers), self._sound(chronicle.summary)),
            *(
                (Memo(kind=note.kind, name=tidy(note.name), covers=self.covers), text)
                for note in notes
                if (text := self._sound(_named(note)))
            ),
        ]

    def _ask(self, lines: list[str]) -> _Chronicle:
        values = {"title": self.story.page.title, "players": self.story.players, "story": lines}
        values |= {"language": self.story.world.language}
        prompt = Prompt("chronicler", "chronicler_stretch", values)
        stream = self.prompter.stream(
            "chronicle", prompt, seed=0, max_tokens=260, temperature=0, schema=_schema(self._most_notes)
        )
        reply = "".join(stream)
        try:
            return _Chronicle.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
        except ValidationError as error:
            raise Refused("The model's reply was not the JSON that it was asked for.") from error

    def _borne_out(self, note: _Note, told: str) -> bool:
        """A person or a place has to be in the story by that name, and the players need no introduction."""
        name = _words(note.name)
        if note.kind in ("promise", "thread"):
            return bool(name)
        seated = [_words(each) for each in self.story.game.names.values()]
        return bool(name) and name <= _words(told) and name not in seated

    def _sound(self, text: str) -> str:
        guard = Guard(
            judge=Judge(self.prompter, "chronicle"),
            names=self.story.players,
            hidden=self.story.hidden_from(EVERYONE),
            limits=self.story.limits,
            narrating=False,
        )
        text = tidy(text)
        whole = filter(is_whole, sentences([clipped(text if is_whole(text) else f"{text}.", NOTE_BYTES)]))
        return " ".join(sentence for sentence in whole if not guard.objection(sentence))


def _named(note: _Note) -> str:
    return note.note if _words(note.name) <= _words(note.note) else f"{note.name}: {note.note}"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold())) - {"the", "a", "an"}
