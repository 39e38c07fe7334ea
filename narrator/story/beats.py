"""Whether a passage has told its beats."""

from narrator.core.log import Beat, Entry
from narrator.story.phrases import stems


def signs_of(phrase: str) -> tuple[str, ...]:
    """Words that a passage which tells of this is likely to have."""
    return tuple(sorted(stems(phrase)))


def is_told(beat: Beat, text: str) -> bool:
    """In the narrator's own words one sign will do. The director's have them all."""
    needed = min(1, len(beat.signs)) if beat.with_the_deed else len(beat.signs)
    return bool(text) and len(stems(text).intersection(beat.signs)) >= needed


def untold(entry: Entry, *told_with: Entry) -> list[str]:
    """What has happened all the same, and is shown in the director's own words. A person's telling is final."""
    if entry.telling is None or entry.telling.by_person:
        return []
    beats = (beat for each in (*told_with, entry) for beat in each.beats or ())
    beats = (beat for beat in beats if beat.rewords not in entry.telling.improvised)
    return [beat.text for beat in beats if not is_told(beat, entry.telling.text)]
