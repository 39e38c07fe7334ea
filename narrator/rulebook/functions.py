"""What an expression can call, beyond CEL's own."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from narrator import core
from narrator.core import Card, words
from narrator.core.cards import PACK
from narrator.rulebook import limits
from narrator.rulebook.limits import Fault

OF_CEL = {"size", "int", "double", "string", "contains", "startsWith", "endsWith"}
OF_THE_TABLE = {"name", "others"}
"""These need the game, so the scope has them."""

_BAND = re.compile(r"(?P<low>-?\d{1,9})(?:(?P<up>\+)|(?P<down>-)|[-–](?P<high>-?\d{1,9}))?")


@lru_cache(maxsize=1024)
def span(band: str) -> tuple[float, float]:
    """The totals that a band covers: 4, 2-6, 10+, 6- or else."""
    if band == "else":
        return -float("inf"), float("inf")
    if not (found := _BAND.fullmatch(band)):
        raise ValueError(f"'{band}' is not a band of results; write it as 4, 2-6, 10+, 6- or else")
    low = int(found["low"])
    return -float("inf") if found["down"] else low, float("inf") if found["up"] else int(found["high"] or low)


def band_of(bands: Mapping[str, Any], total: float) -> str:
    for band in bands:
        low, high = span(band)
        if low <= total <= high and band != "else":
            return band
    if "else" in bands:
        return "else"
    raise Fault(f"no band covers {total}", "add one, or 'else'")


def card(written: object) -> Card:
    if written not in PACK:
        raise Fault(f"{written!r} is not a card")
    return Card(written)


def shown(value: object) -> str:
    """A value as it reads in a sentence."""
    if isinstance(value, str):
        return value
    if isinstance(value, (list, dict)):
        return core.listed(map(shown, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _fill(text: Any, slots: Mapping[str, Any]) -> Any:
    if isinstance(text, list):
        _fits(len(repr(text)) + repr(text).count("{") * len(repr(slots)))
        return [_fill(each, slots) for each in text]
    _fits(text.count("{") * len(repr(slots)))
    return re.sub(r"\{(\w*)\}", lambda slot: shown(slots.get(slot[1], slot[0])), text)


def _join(parts: list[Any], between: str = ", ") -> str:
    _fits(len(parts) * len(between))
    return between.join(map(shown, parts))


def _range(*bounds: int) -> list[int]:
    _fits(len(range(*bounds)) * 10)
    return list(range(*bounds))


def _power(base: float, exponent: int) -> Any:
    if exponent not in range(101) or abs(result := base**exponent) > limits.NUMBER:
        raise Fault(f"power() takes a whole exponent from 0 to 100, and gives at most {limits.NUMBER:,}")
    return result


@lru_cache(maxsize=8)
def _entries(text: str) -> list[str]:
    """A list as people type one: on lines, or else between semicolons, or else between commas."""
    separator = next((mark for mark in "\n;" if mark in text), ",")
    return [entry for part in text.split(separator) if (entry := re.sub(r"^(\d[.)]|[-*•])\s", "", part).strip(" ;,"))]


def _fits(size: int) -> None:
    if size > limits.VALUE:
        raise Fault(f"this would make a value of more than {limits.VALUE:,} characters")


def _without(things: list[Any], unwanted: Any) -> list[Any]:
    unwanted = unwanted if isinstance(unwanted, (list, dict)) else [unwanted]
    gone = {each if isinstance(each, str) else to_json(each) for each in unwanted}
    return [each for each in things if (each if isinstance(each, str) else to_json(each)) not in gone]


def _numbers(things: Any) -> Any:
    return things.values() if isinstance(things, dict) else things


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sum": lambda things: sum(_numbers(things)),
    "max": lambda *things: max(_numbers(things[0]) if len(things) == 1 else things),
    "min": lambda *things: min(_numbers(things[0]) if len(things) == 1 else things),
    "abs": abs,
    "sign": lambda number: (number > 0) - (number < 0),
    "power": _power,
    "range": _range,
    "first": lambda things: list(things)[0],  # noqa: RUF015 - an empty list should say so
    "last": lambda things: list(things)[-1],
    "slice": lambda things, *bounds: (things if isinstance(things, str) else list(things))[
        slice(*bounds, *[None][: 2 - len(bounds)])
    ],
    "index": lambda things, thing: list(things).index(thing),
    "count": lambda things, thing: list(_numbers(things)).count(thing),
    "without": _without,
    "unused": lambda things, used: _without(things, used) or things,
    "distinct": lambda things: list({to_json(each): each for each in things}.values()),
    "sorted": sorted,
    "flat": lambda lists: [each for inner in _numbers(lists) for each in inner],
    "keys": list,
    "values": lambda mapping: list(mapping.values()),
    "get": lambda mapping, key, otherwise: mapping.get(key, otherwise),
    "paired": lambda keys, values: dict(zip(map(str, keys), values, strict=False)),
    "leaders": core.leaders,
    "band": lambda table, total: table[band_of(table, total)],
    "listed": lambda things, last="and": core.listed(map(shown, things), last),
    "join": _join,
    "counted": core.counted,
    "signed": "{:+}".format,
    "thousands": "{:,}".format,
    "fill": _fill,
    "lower": str.lower,
    "upper": str.upper,
    "capitalised": lambda text: text[:1].upper() + text[1:],
    "words": words.split,
    "letters": words.letters,
    "entries": _entries,
    "same_words": words.same_words,
    "has_phrase": words.contains_phrase,
    "can_spell": words.can_spell,
    "rank": lambda written: card(written).rank,
    "suit": lambda written: card(written).suit,
    "red": lambda written: card(written).red,
    "card_name": lambda written: card(written).name,
}
