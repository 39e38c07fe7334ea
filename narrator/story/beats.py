"""Whether a passage has told its beats."""

from narrator.core.log import Beat, Entry
from narrator.story.phrases import head_of, stems


def signs_of(phrase: str) -> tuple[str, ...]:
    """Words that a passage which tells of this is likely to have one of."""
    words = phrase.split()
    proper = [word for word in words[phrase.endswith(".") :] if word[0].isupper()]
    telling = [word for word in words if len(word) > 4] if len(words) > 3 else []
    return tuple(sorted(stems(" ".join([*proper, head_of(phrase), *telling]))))


def is_told(beat: Beat, text: str) -> bool:
    return bool(text) and (not beat.signs or not stems(text).isdisjoint(beat.signs))


def untold(entry: Entry, *told_with: Entry) -> list[str]:
    """What has happened all the same, and is shown in the director's own words. A person's telling is final."""
    if entry.telling is None or entry.telling.by_person:
        return []
    beats = (beat for each in (*told_with, entry) for beat in each.beats or ())
    return [beat.text for beat in beats if not is_told(beat, entry.telling.text)]
