"""The stagehand asks the model closed questions about a passage, and keeps only what the passage bears out."""

import re
from collections.abc import Iterator

from narrator.story import places
from narrator.story.stage import Note, Stage
from narrator.voices.stagehand.people import comings_and_goings
from narrator.voices.stagehand.reading import Passage, Reader
from narrator.voices.stagehand.things import CHANGES_HANDS, gains_and_losses

__all__ = ["Passage", "Reader", "changes"]

_ARRIVES = re.compile(
    r"\b(?:into|onto|inside|aboard|reach\w*|enter\w*|(?:land|stand|arriv|emerg)\w* [aio][nt]) [^.,;]+"
)
_STAYS_PUT = re.compile(r"\b(?:side|ground|floor|feet|air|shadows|place)\b")


def changes(reader: Reader, stage: Stage) -> list[Note]:
    passage = reader.passage
    if passage.seat in reader.story.sidekicks and passage.line:  # The scene is the people's.
        return gains_and_losses(reader, stage) if CHANGES_HANDS.search(passage.text) else []
    moved = [*_moved(reader, stage)] if passage.may_move or not stage.place else []
    behind = {note.key for note in (*passage.left_behind, *(stage.present if moved else ()))}
    people = [note for note in comings_and_goings(reader, stage.after(moved)) if note.key not in behind]
    return [*moved, *people, *gains_and_losses(reader, stage)]


def _moved(reader: Reader, stage: Stage) -> Iterator[Note]:
    passage = reader.passage
    elsewhere = (each for each in _ARRIVES.findall(passage.narration) if not _STAYS_PUT.search(each))
    arrivals = passage.text if passage.by_person else " ".join(elsewhere)
    for place in reader.names("at", arrivals)[:1]:
        known = stage.find("place", place)
        if places.is_somewhere(place) and not ((known and known.is_here) or stage.find("person", place)):
            yield Note.of("place", known.name if known else place, standing="here")
