"""What the narrator is told of the stage for one passage."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from narrator.core.log import Entry, Recalled
from narrator.story import descriptions, phrases
from narrator.story.answers import STANCES
from narrator.story.stage import Note, Stage
from narrator.voices.prompting.story import Story, clipped

NOTE_BYTES = 260
MOST_PRESENT = 5


@dataclass(frozen=True)
class Staged:
    story: Story
    cued: Sequence[Entry]
    line: str
    """What the players have just done or said."""

    @property
    def stage(self) -> Stage:
        return self.story.stage(self.cued[-1].event.audience, self.cued[-1].id)

    def lines(self, present: Collection[Recalled]) -> tuple[Recalled, ...]:
        """Where we are and who is here, each time. The rest when it is named, or not `present` in the prompt."""
        if self.cued[-1].beats is None:
            return ()
        stage, beats = self.stage, [beat for entry in self.cued for beat in entry.beats or ()]
        news = {name for beat in beats for name in beat.mentions}
        known = [note for note in stage.notes.values() if note.name not in news or note.memo.source == "world"]
        once = [_now(note, text) for note in known if (text := self._standing(note))]
        named = [
            _now(note, text) for note in known if phrases.names(self.line, note.name) and (text := _recalled(note))
        ]
        always = [_now(note, _scene(note)) for note in (stage.place, *stage.present[-MOST_PRESENT:]) if note]
        fresh = [each for each in once if each not in present and self.story.log[(each.entry or 1) - 1].memo]
        return tuple(dict.fromkeys([*fresh, *always, *named]))

    def _standing(self, note: Note) -> str:
        if note.is_gone:
            return ""
        holder = self.story.game.names.get(note.memo.holder or "", "The party")
        match note.memo.kind:
            case "goal":
                return f"The goal, still far off: to {note.name}."
            case "person" if note.is_here and note.text != note.name:
                return f"{note.text.rstrip('.')}."
            case "thing" if note.memo.by_person:
                return f"{holder} carries {note.text}."
            case "condition" if note.memo.by_person:
                return f"{holder} is {note.text}."
        return ""


def _scene(note: Note) -> str:
    if note.memo.kind == "place":
        return f"The place is {note.name}."
    manner = "silent, as always" if descriptions.is_voiceless(note.text) else STANCES.get(note.memo.stance or "")
    return f"{phrases.capitalised(note.name)} is here{f', {manner}' if manner else ''}."


def _recalled(note: Note) -> str:
    name = phrases.capitalised(note.name)
    match note.memo.kind:
        case "thing" if note.is_gone:
            return f"{name} was lost, and cannot be used."
        case "person" if not note.is_here:
            return f"{name} is not here."
    return ""


def _now(note: Note, text: str) -> Recalled:
    return Recalled(entry=note.id, text=clipped(text, NOTE_BYTES), now=True)
