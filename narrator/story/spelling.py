"""The capitals and quotation marks by which a line's "I", its names and its speeches are known."""

import re
from collections.abc import Iterable

from narrator.core import dictionary

_AS_A_NAME = re.compile(r"^[a-z]+(?= [a-z]+[^s\W]s )|(?<!\bthe )(?<!\ba )(?<!\bmy )\b[a-z]+(?=['’]s\b)")
_IN_SINGLE_QUOTES = re.compile(r"(?<!\S)['‘]([A-Z].*?[.,!?])['’](?!\S)")


def tidied(line: str, names: Iterable[str]) -> str:
    has_speech_marks = re.search(r'["“]', line)
    return with_its_capitals(line if has_speech_marks else _IN_SINGLE_QUOTES.sub(r"“\1”", line), names)


def with_its_capitals(line: str, names: Iterable[str]) -> str:
    """A name that is also a word is left alone, unless it is used as one: "i hope" is not about Hope."""
    proper = {word.lower(): word for name in names for word in re.findall(r"\b[A-Z][a-z]{2,}\b", name)}
    owners = {f"{lower}s": f"{word}'s" for lower, word in proper.items()}
    typed = {lower: word for lower, word in (owners | proper).items() if lower in line}
    spelt = {"i": "I", "im": "I'm", "ive": "I've"} | {
        lower: word for lower, word in typed.items() if _is_only_a_name(lower)
    }
    line = re.sub(r"(?<![\w.'’-])[a-z]+\b(?!\.\w|-)", lambda word: spelt.get(word[0], word[0]), line)
    line = _AS_A_NAME.sub(lambda word: proper.get(word[0], word[0]), line)
    return re.sub(r"^we\b", "We", line)


def _is_only_a_name(word: str) -> bool:
    return word not in ("the", "and", "her", "his", "our", "your", "this") and not dictionary.senses(word)
