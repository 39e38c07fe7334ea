"""An English dictionary with parts of speech, read on first use.

Its pages hold the everyday words of Wonderwords. LemmInflect's table adds rarer words and every inflection.
"""

import csv
import gzip
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from narrator.core import words

Part = Literal["adjective", "verb", "noun"]
PARTS: tuple[Part, ...] = ("adjective", "verb", "noun")
Page = dict[Part, list[str]]

_ENTRIES_ON_A_PAGE = 40
_CHOICES_OF_EACH_PART = 2
_TAGS: dict[str, Part] = {"adj": "adjective", "verb": "verb", "noun": "noun"}
_UNWELCOME = frozenset((
    "abortive", "bra", "breast", "coonskin", "cracker", "crotch", "erection", "genocide", "handicap", "heterosexual",
    "homosexual", "homosexuality", "idiotic", "lesbian", "moron", "pimp", "psychotic", "racism", "racist", "savage",
    "sexuality", "slave", "slavery", "suicide", "terrorist", "thong", "thongs", "tramp", "virginal",
))  # fmt: skip
"""Missed by the library's own filter: slurs, and words that nobody should be dealt as a joke name."""


def senses(word: str) -> dict[Part, str]:
    """Each part of speech that a word can be, the everyday ones first, with its headword: "ran" is the verb "run"."""
    word = words.fold(word)
    everyday = dict.fromkeys(_everyday().get(word, ()), word)
    return everyday | {part: headword for part, headword in _inflected().get(word, {}).items() if part not in everyday}


@cache
def pages() -> tuple[Page, ...]:
    """Runs of neighbouring entries, each long enough to offer a choice of adjective, verb and noun."""
    bound: list[Page] = []
    page: Page = {part: [] for part in PARTS}
    for word in filter(_welcome, _everyday()):
        for part in _everyday()[word]:
            page[part].append(word)
        sizes = [len(entries) for entries in page.values()]
        if sum(sizes) >= _ENTRIES_ON_A_PAGE and min(sizes) >= _CHOICES_OF_EACH_PART:
            bound.append(page)
            page = {part: [] for part in PARTS}
    return tuple(bound)


@lru_cache(maxsize=64)
def spellable(pile: str) -> tuple[str, ...]:
    """Words fit to suggest from a pile of letters, longest first. Rare ones come up only if no other does."""
    tiles = set(words.fold(pile))

    def among(entries: Iterable[str]) -> list[str]:
        return [word for word in entries if tiles.issuperset(word) and words.can_spell(word, pile) and _welcome(word)]

    return tuple(sorted(among(_everyday()) or among(_inflected()), key=len, reverse=True))


def _welcome(word: str) -> bool:
    return _blocked().isdisjoint([word, *_inflected().get(word, {}).values()])


def _plain(word: str) -> bool:
    return len(word) > 1 and word.isascii() and word.isalpha() and word.islower()


@cache
def _blocked() -> frozenset[str]:
    from wonderwords import Defaults, RandomWord  # type: ignore[import-untyped]

    return _UNWELCOME | frozenset(RandomWord(enhanced_prefixes=False, rude=Defaults.PROFANITIES).filter())


@cache
def _everyday() -> dict[str, list[Part]]:
    from wonderwords import RandomWord

    lists = RandomWord(enhanced_prefixes=False)
    entries: dict[str, list[Part]] = {}
    for part in PARTS:
        for word in filter(_plain, lists.filter(include_categories=[part])):
            entries.setdefault(word, []).append(part)
    return dict(sorted(entries.items()))


@cache
def _inflected() -> dict[str, dict[Part, str]]:
    # The library looks words up but cannot list them, so its table is read directly.
    table = gzip.decompress((files("lemminflect") / "resources" / "lemma_lu.csv.gz").read_bytes()).decode()
    entries: dict[str, dict[Part, str]] = {}
    for word, tag, headwords in csv.reader(table.splitlines()):
        if tag in _TAGS and _plain(word):
            entries.setdefault(word, {})[_TAGS[tag]] = headwords.split("/")[0]
    return entries
