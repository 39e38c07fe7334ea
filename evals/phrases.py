"""Finding a designer's phrases in a text."""

import re
from collections.abc import Iterable

from narrator.core import listed
from narrator.core.fields import tidy

_STRAIGHTENED = str.maketrans("’‘“”", "''\"\"")


def found(phrases: Iterable[str], text: str) -> list[str]:
    """Those that the text has, as whole words in any case. A `*` stands for the rest of a word."""
    text = _plain(text)
    return [phrase for phrase in phrases if re.search(_pattern(phrase), text)]


def quoted(phrases: Iterable[str], last: str = "and") -> str:
    return listed([f"“{phrase}”" for phrase in phrases], last)


def _pattern(phrase: str) -> str:
    words = r"\w*".join(map(re.escape, re.split(r"\*+", _plain(phrase))))
    return rf"(?<!\w){words}(?!\w)"


def _plain(text: str) -> str:
    return tidy(text).translate(_STRAIGHTENED).casefold()
