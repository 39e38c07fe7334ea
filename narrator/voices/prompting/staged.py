"""What the narrator is told of the stage. It is as little as will do, since a small model uses all that it is given."""

from collections.abc import Iterator
from dataclasses import dataclass

from narrator.core import listed
from narrator.core.log import Beat
from narrator.story import beings, deeds, descriptions, goals, knowledge, phrases, places
from narrator.story.answers import STANCES
from narrator.story.stage import Note, Stage
from narrator.voices.prompting.story import Story, clipped

NOTE_BYTES = 260
MOST_PRESENT = 5
MOST_SCENERY = 2


@dataclass(frozen=True)
class Staged:
    story: Story
    stage: Stage

    def for_a_cue(self, line: str) -> list[str]:
        """Where we are and who is here. The rest when the line names it, or a player has corrected it."""
        notes = self.stage.notes.values()
        # The hero's description is in every prompt, and still lists what they have lost.
        lost = [note for note in self.stage.all("thing", gone=True) if note.memo.source == "world"]
        named = (_missing(note) for note in notes if note in lost or phrases.mentions(line, note.name))
        corrected = (self._stated(note) for note in notes if note.memo.by_person)
        trouble = self.stage.trouble.name if self.stage.trouble and self.stage.present else ""
        present = [
            *map(_present, self.stage.present[-MOST_PRESENT:]),
            *(_brought(note) for note in self.stage.convoy if note.is_named_in(line)),
        ]
        return _tidied(*self._place(), *present, trouble, *corrected, *named)

    def for_a_deed(self, line: str) -> list[str]:
        """Without the trouble and the extras that the line leaves alone, or they would be in every mishap."""
        is_about_anyone = deeds.is_aimed_at_someone(line)
        aside = [note for note in self.stage.present if note.is_an_extra and not note.is_named_in(line)]
        aside += self.stage.all("trouble")
        out_of_it = (note.changed(standing="gone") for note in aside if not (is_about_anyone or note.memo.by_person))
        return Staged(self.story, self.stage.after(out_of_it)).for_a_cue(line)

    def for_an_answer(self, line: str) -> list[str]:
        """With all that whoever is asked may draw on."""
        asked = self.stage.asked_in(line)
        about = knowledge.without_secrets(asked.text, self.story.world.setting) if asked else ""
        known = f"{about.rstrip('.')}." if asked and about not in ("", asked.name) else ""
        is_unclear = len(self.stage.present) > 1 and deeds.is_aimed_at_someone(line)
        whom = f"The one who answers is {asked.name}." if asked and is_unclear else ""
        party = f"{listed(self.story.players)} are here together." if len(self.story.players) > 1 else ""
        return _tidied(
            *self.for_a_cue(line), party, known, *map(self._stated, self.stage.all("goal", "condition")), whom
        )

    def for_a_beat(self, beat: Beat) -> list[str]:
        theirs = (note for note in self.stage.all("person") if note.name in beat.mentions)
        own = (note for note in theirs if note.memo.source == "world")
        roles = (each for note in own for each in descriptions.particulars_of(note.name, note.text))
        is_about_the_place = self.stage.place is not None and self.stage.place.name in beat.mentions
        return _tidied(*(self.scenery() if is_about_the_place else self._place()), *roles)

    def _place(self) -> Iterator[str]:
        if place := self.stage.place:
            yield f"The place is {place.name}."

    def scenery(self) -> list[str]:
        """What the setting notes say of this place or else of the world, and not of who or what is to be found."""
        sought = [goals.object_of(note.name) for note in self.stage.all("goal")]
        others = (note for note in self.stage.all("person", "threat", "place") if note != self.stage.place)
        plot, here = [*sought, *(note.name for note in others)], self.stage.place.name if self.stage.place else ""
        notes = knowledge.open_facts(self.story.world.setting)
        harmless = (each for each in notes if not any(phrases.names(each, name) for name in plot))
        of_here = {each: phrases.names(each, here) for each in harmless}
        fitting = (each for each in of_here if of_here[each] or not descriptions.may_be_about_someone(each))
        return _tidied(
            self.stage.era,
            places.weather_in(self.story.world.premise),
            *sorted(fitting, key=lambda each: not of_here[each])[:MOST_SCENERY],
        )

    def _stated(self, note: Note) -> str:
        holder = self.story.game.names.get(note.memo.holder or "", "The party")
        match "" if note.is_gone else note.memo.kind:
            case "goal":
                return f"The goal, still far off: to {note.name}."
            case "person" if note.is_here and note.text != note.name:
                return f"{note.text.rstrip('.')}."
            case "thing":
                return f"{holder} carries {note.text}."
            case "condition":
                return f"{holder} is {note.text}."
        return ""


def _present(note: Note) -> str:
    sex, role = descriptions.sex_in(note.name, note.text), descriptions.role_in(note.name, note.text)
    role = " and ".join(dict.fromkeys(filter(None, (sex, role))))
    manner = "silent, as always" if descriptions.is_voiceless(note.text) else STANCES.get(note.memo.stance or "")
    verb = "are" if beings.are_many(note.name) else "is"
    return f"{note.name}{f', {role},' if role else ''} {verb} here{f', {manner}' if manner else ''}."


def _brought(note: Note) -> str:
    return f"With them: {note.name}."


def _missing(note: Note) -> str:
    match note.memo.kind:
        case "thing" if note.is_gone:
            return f"{note.name} is no longer to hand, and cannot be used."
        case "person" if not note.is_here:
            return f"{note.name} is not here."
    return ""


def _tidied(*lines: str) -> list[str]:
    return [*dict.fromkeys(phrases.capitalised(clipped(line, NOTE_BYTES)) for line in lines if line)]
