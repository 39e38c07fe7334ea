"""The capitals and quotation marks by which a line's "I", its names and its speeches are known."""

import re
from collections.abc import Iterable, Sequence

from narrator.core import dictionary
from narrator.story import clauses, vocatives
from narrator.story.phrases import mentions, sentences_of

_AS_A_NAME = re.compile(r"^[a-z]+(?= [a-z]+[^s\W]s )|(?<!\bthe )(?<!\ba )(?<!\bmy )\b[a-z]+(?=['’]s\b)")
_IN_SINGLE_QUOTES = re.compile(r"(?<!\S)['‘]([A-Z].*?[.,!?])['’](?!\S)")


def tidied(line: str, cast: Sequence[str], heroes: Sequence[str] = ()) -> str:
    """`cast` are the story's own people."""
    line = line if clauses.speeches_in(line) else _IN_SINGLE_QUOTES.sub(r"“\1”", line)
    line = with_its_capitals(line, [*cast, *heroes])
    return f"“{line}”" if _is_said_to_one_of(cast, line) else line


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
    return re.sub(r"^we\b|\b(?:mrs?|ms|dr)(?=\.? [A-Z])", lambda word: word[0].title(), line)


def _is_said_to_one_of(cast: Sequence[str], line: str) -> bool:
    """It calls them by name, and the hero does nothing in it."""
    calls_them = vocatives.calls(line, lambda words: any(mentions(words, each) for each in cast if not each.islower()))
    is_all_talk = not any(clauses.begins_with_a_deed(clauses.as_a_deed(each)) for each in sentences_of(line))
    has_a_late_deed = re.search(rf", (?:I|we) {clauses.DOING} (?!you\b)", line)
    return calls_them and is_all_talk and not (has_a_late_deed or clauses.speeches_in(line))


def _is_only_a_name(word: str) -> bool:
    return word not in ("the", "and", "her", "his", "our", "your", "this") and not dictionary.senses(word)
