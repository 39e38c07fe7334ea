"""Whether a passage has told its beats."""

from narrator.core.log import Beat, Entry
from narrator.story.phrases import stems


def signs_of(phrase: str, *, is_a_deed: bool = False) -> tuple[str, ...]:
    """Words that a passage which tells of this is likely to have one of. Any verb will do for a deed's."""
    words = phrase.split()[is_a_deed:]
    shortest = 5 if len(words) > 6 else 1
    return tuple(sorted(stems(" ".join(word for word in words if len(word) >= shortest))))


def is_told(beat: Beat, text: str) -> bool:
    return bool(text) and (not beat.signs or not stems(text).isdisjoint(beat.signs))


def untold(entry: Entry, *told_with: Entry) -> list[str]:
    """What has happened all the same, and is shown in the director's own words. A person's telling is final."""
    if entry.telling is None or entry.telling.by_person:
        return []
    beats = (beat for each in (*told_with, entry) for beat in each.beats or ())
    return [beat.text for beat in beats if not is_told(beat, entry.telling.text)]
