"""Word checks that overlook case, punctuation, curly quotes and accents, and say exactly what is wrong."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile, zip_longest
from typing import Literal

from narrator.core.errors import Refused
from narrator.core.seats import counted, listed

_WORD = re.compile(r"[^\W_]+(?:(?:['‘’ʼ‐‑-]|(?<=\d)[.,](?=\d))[^\W_]+)*")
_HYPHEN = re.compile("[‐‑-]")
_POSSESSIVE = re.compile(r"['‘’ʼ]s\b", re.IGNORECASE)
_UNDECOMPOSED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ʼ": None})
_MOST_QUOTED = 6


def split(text: str) -> list[str]:
    """The words as they were written. "Don't", "left-handed" and "1,000" are one word each."""
    # One kind of apostrophe, among other signs, is a letter that folds to nothing. Alone, it could not be said back.
    return [word for word in _WORD.findall(unicodedata.normalize("NFC", text)) if word.isascii() or fold(word)]


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """What is compared: the letters and digits alone, in lower case, without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold().translate(_UNDECOMPOSED)))


def folded(text: str) -> list[str]:
    return [fold(word) for word in split(text)]


def same_words(one: str, other: str) -> bool:
    return _spoken(one) == _spoken(other)


def contains_phrase(text: str, phrase: str) -> bool:
    """Whether the phrase's words come together and in order. "Wren" is in "Wren's hat", but not in "wrench"."""
    wanted = _readings(phrase)[0]
    whole, unowned = _readings(text)
    return not wanted.isspace() and (wanted in whole or wanted in unowned)


@lru_cache(maxsize=64)
def _readings(text: str) -> tuple[str, ...]:
    """With its possessives and without. One text is usually searched for many phrases."""
    return tuple(f" {' '.join(_spoken(reading))} " for reading in (text, _POSSESSIVE.sub("", text)))


def letters(text: str) -> str:
    """The tiles that a text takes, in capitals. Spaces and punctuation take none; digits do."""
    return fold(text).upper()


def spell(text: str, pile: str) -> str:
    """Spell a text from a pile of letters, and return what is left of the pile."""
    needed, held = Counter(letters(text)), Counter(letters(pile))
    if not needed:
        raise Refused("Use at least one letter.")
    if short := [
        f"{letter} ({needed[letter]} needed, {held[letter] or 'none'} left)" for letter in sorted(needed - held)
    ]:
        raise Refused(f"There are not enough letters for that: {listed(short)}.")
    return "".join((held - needed).elements())


def can_spell(text: str, pile: str) -> bool:
    needed = Counter(letters(text))
    return bool(needed) and needed <= Counter(letters(pile))


@dataclass(frozen=True, slots=True)
class Edit:
    """One word's difference between two texts, with the words as they were written."""

    old: str = ""
    new: str = ""

    @property
    def kind(self) -> Literal["delete", "change", "insert"]:
        return "change" if self.old and self.new else "delete" if self.old else "insert"

    def __str__(self) -> str:
        if self.kind == "change":
            return f"changes “{self.old}” to “{self.new}”"
        return f"{self.kind}s “{self.old or self.new}”"


def one_edit(before: str, after: str) -> Edit:
    """The one word that was deleted, changed or inserted. Anything more, or less, is refused."""
    old, new = split(before), split(after)
    start = _shared_start(old, new)
    old, new = old[start:], new[start:]
    end = _shared_start(old[::-1], new[::-1])
    old, new = old[: len(old) - end], new[: len(new) - end]
    if not old and not new:
        raise Refused("No word is different. Capitals and punctuation do not count.")
    if len(old) > 1 or len(new) > 1:
        edit = Edit(_quoted(old), _quoted(new))
        raise Refused(f"Only one word may differ, but that {edit}. Start from “{before}” and write it all out.")
    return Edit("".join(old), "".join(new))


def misrecalled(attempt: str, phrase: str) -> str | None:
    """Where an attempt first strays from a phrase, without giving the phrase away. `None` if it is word-perfect."""
    said, wanted = split(_HYPHEN.sub(" ", attempt)), _spoken(phrase)
    for number, (word, right) in enumerate(zip_longest(said, wanted), 1):
        if word is None:
            return f"it stops {counted(len(wanted) - len(said), 'word')} short"
        if right is None:
            return f"it runs on past the end, with “{word}”"
        if fold(word) != right:
            return f"word {number}, “{word}”, is {'out of order' if fold(word) in wanted[number:] else 'wrong'}"
    return None


def _spoken(text: str) -> list[str]:
    """Nobody can hear a hyphen."""
    return folded(_HYPHEN.sub(" ", text))


def _shared_start(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, (fold(a) == fold(b) for a, b in zip(one, other, strict=False))))


def _quoted(words: list[str]) -> str:
    return " ".join(words if len(words) <= _MOST_QUOTED else [*words[:3], "…", *words[-2:]])
