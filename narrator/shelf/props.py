"""Names, places and twists for the director, from the roll tables whose titles say that they hold those."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from narrator.core import Refused, words
from narrator.core.chance import Chance
from narrator.core.roll_tables import Linked, RollTable, roll
from narrator.story.phrases import with_an_article

ROLLS = 6
"""Of each sort, since the director passes over what the story has had."""
MOST_WORDS = {"names": 3, "places": 6, "twists": 30}

_PLACES = {"place", "location", "region", "landmark", "site", "destination", "settlement", "town", "village", "city"}
_NAMED_PLACES = {*_PLACES, "inn", "tavern", "dungeon", "forest", "island", "planet", "sector", "realm", "street"}
_NAMED_THINGS = {"ship", "starship", "sword", "weapon", "item", "spell", "book", "faction", "guild", "group", "cult"}
_TWISTS = {"twist", "complication"}


def by_sort(tables: Iterable[RollTable]) -> dict[str, list[RollTable]]:
    sorted_out = defaultdict(list)
    for table in tables:
        if sort := _sort_of(table):
            sorted_out[sort].append(table)
    return dict(sorted_out)


def rolled(tables: Mapping[str, Sequence[RollTable]], chance: Chance, linked: Linked) -> dict[str, list[str]]:
    props = defaultdict(list)
    for sort, among in tables.items():
        for table in (chance.pick(among) for _ in range(ROLLS)):
            with suppress(Refused):
                if prop := _worded(sort, table, roll(table, chance, linked).text):
                    props[sort].append(prop)
    return dict(props)


def _sort_of(table: RollTable) -> str:
    """By the last word of its name, so that "Location Descriptor" is no place."""
    title, last = _singular(table.title), "".join(_singular(table.name)[-1:])
    if last == "name":
        return "places" if _NAMED_PLACES & {*title} else "" if _NAMED_THINGS & {*title} else "names"
    return "places" if last in _PLACES else "twists" if last in _TWISTS else ""


def _worded(sort: str, table: RollTable, result: str) -> str:
    """As a beat's sentence can take it, or else nothing."""
    if sort == "twists":
        return "" if len(result.split()) > MOST_WORDS[sort] else result + "." * result[-1].isalnum()
    phrase = re.split(r"[:;(]", result)[0].strip(" .")
    if not re.fullmatch(r"[\w'’ -]+", phrase) or len(phrase.split()) > MOST_WORDS[sort]:
        return ""
    is_a_name = "name" in _singular(table.name) or not phrase[1:].islower()
    return phrase if is_a_name else with_an_article(phrase.lower())


def _singular(text: str) -> list[str]:
    return [re.sub("ies$", "y", word).removesuffix("s") for word in words.folded(text)]
