"""Lorebooks: SillyTavern's world info, a card's own book, and those of NovelAI, Agnai and RisuAI."""

import re
from typing import Annotated, Any, get_args

from pydantic import AliasChoices, BeforeValidator, Field, field_validator, model_validator

from narrator.core import counted
from narrator.core.credit import Credit
from narrator.shelf import patterns
from narrator.shelf.formats.common import Loose, Source, licence_name, or_the_default
from narrator.shelf.pack import LONGEST_NAME, Logic, Lore, Pack

_DECORATOR = re.compile(r"^@@@?(?P<name>\w+) ?(?P<value>.*)\n?", re.MULTILINE)


def _any_of(*names: str, default: Any) -> Any:
    return Field(default, validation_alias=AliasChoices(*names))


def _split(keys: Any) -> Any:
    keys = keys.split(",") if isinstance(keys, str) else keys
    return [text for key in keys if key is not None and (text := str(key).strip())] if isinstance(keys, list) else keys


_Keys = Annotated[list[str], BeforeValidator(_split)]


class _Entry(Loose):
    name: str = _any_of("comment", "name", "displayName", default="")
    text: str = _any_of("content", "text", "entry", default="")
    keys: _Keys = _any_of("keys", "key", "keywords", default=[])
    second_keys: _Keys = _any_of("secondary_keys", "keysecondary", "secondkey", default=[])
    selective: bool = True
    logic: int = Field(0, ge=0, le=3, validation_alias="selectiveLogic")
    use_regex: bool = _any_of("use_regex", "useRegex", default=False)
    enabled: bool = True
    disable: bool = False
    constant: bool = _any_of("constant", "alwaysActive", "forceActivation", default=False)
    order: float = _any_of("insertion_order", "order", "insertorder", "weight", default=100)
    case_sensitive: bool = _any_of("case_sensitive", "caseSensitive", default=False)
    whole_words: bool = _any_of("match_whole_words", "matchWholeWords", default=True)
    depth: int | None = _any_of("scan_depth", "scanDepth", default=None)
    probability: float = Field(100, allow_inf_nan=False)
    use_probability: bool = _any_of("useProbability", default=True)
    group: str = ""
    group_weight: int = _any_of("group_weight", "groupWeight", default=100)
    wins_group: bool = _any_of("group_override", "groupOverride", default=False)
    delay: int = 0
    cooldown: int = 0
    exclude_recursion: bool = _any_of("exclude_recursion", "excludeRecursion", default=False)
    prevent_recursion: bool = _any_of("prevent_recursion", "preventRecursion", default=False)
    until_recursion: int = _any_of("delay_until_recursion", "delayUntilRecursion", default=0)
    credit: Credit | None = _any_of("narrator/credit", default=None)

    _lenient = field_validator("name", "order", "depth", "group", "group_weight", mode="wrap")(or_the_default)

    @model_validator(mode="before")
    @classmethod
    def _with_extensions(cls, data: Any) -> Any:
        """In a card, SillyTavern keeps its own fields there."""
        extensions = data.get("extensions") if isinstance(data, dict) else None
        if not isinstance(extensions, dict):
            return data
        return {key: each for part in (extensions, data) for key, each in part.items() if each not in (None, "")}


class _Book(Loose):
    name: str = ""
    entries: Annotated[list[_Entry], BeforeValidator(lambda all: [*all.values()] if isinstance(all, dict) else all)] = (
        _any_of("entries", "data", default=[])
    )
    depth: int = _any_of("scan_depth", default=2)
    recursive_scanning: bool = True
    author: str = _any_of("author", "creator", default="")
    licence: str = _any_of("license", "licence", default="")


def is_one(data: dict[str, Any]) -> bool:
    return "entries" in data or data.get("spec") == "lorebook_v3" or data.get("type") == "risu"


def read(data: dict[str, Any], source: Source) -> Pack:
    book = _Book.model_validate(data.get("data") if data.get("spec") == "lorebook_v3" else data)
    lore = [_lore(entry, book) for entry in book.entries]
    searches = patterns.compiled(key for each in lore for key in (*each.keys, *each.second_keys))
    if idle := [key for key, search in searches.items() if not search]:
        source.notes.append(
            f"{counted(len(idle), 'key')} will never match, such as {idle[0][:60]}: "
            "a pattern may not be broken or huge, look around or refer back"
        )
    return Pack(name=(book.name or source.name)[:LONGEST_NAME], lore=lore)


def written(pack: Pack) -> dict[str, Any]:
    """As a card holds it."""
    return {"name": pack.name, "extensions": {}, "entries": [_written(*each) for each in enumerate(pack.lore)]}


def _lore(entry: _Entry, book: _Book) -> Lore:
    decorators = {found["name"]: found["value"] for found in _DECORATOR.finditer(entry.text)}
    second_keys, logic = entry.second_keys if entry.selective else [], get_args(Logic)[entry.logic]
    if more := _split(decorators.get("additional_keys", "")):
        second_keys, logic = more, "any"
    elif barred := _split(decorators.get("exclude_keys", "")):
        second_keys, logic = barred, "none"
    same = {"name", "case_sensitive", "whole_words", "order", "group", "group_weight", "wins_group"}
    return Lore(
        **entry.model_dump(include={*same, "delay", "cooldown"}),
        text=_DECORATOR.sub("", entry.text).strip(),
        enabled=entry.enabled and not entry.disable and ("activate" in decorators or "dont_activate" not in decorators),
        constant=entry.constant or "activate" in decorators,
        keys=[_key(key, entry) for key in entry.keys],
        second_keys=[_key(key, entry) for key in second_keys],
        logic=logic,
        depth=book.depth if entry.depth is None else entry.depth,
        probability=round(entry.probability) if entry.use_probability else 100,
        fired_by="lore" if entry.until_recursion else "story" if entry.exclude_recursion else "either",
        fires_others=book.recursive_scanning and not entry.prevent_recursion,
        credit=entry.credit or Credit(author=book.author, licence=licence_name(book.licence)),
    )


def _key(key: str, entry: _Entry) -> str:
    """SillyTavern sets `use_regex` on every entry that it exports, so a key of plain words stays one."""
    if not entry.use_regex or key.startswith("/") or not re.search(r"[|\\^$*]|\(\?|\w\?.|\][+?{]|s\?$", key):
        return key
    return "/{}/{}".format(re.sub(r"(?<!\\)/", r"\\/", key), "" if entry.case_sensitive else "i")


def _written(place: int, lore: Lore) -> dict[str, Any]:
    return {
        "id": place,
        "comment": lore.name,
        "content": lore.text,
        "keys": lore.keys,
        "secondary_keys": lore.second_keys,
        "selective": bool(lore.second_keys),
        "enabled": lore.enabled,
        "constant": lore.constant,
        "insertion_order": lore.order,
        "case_sensitive": lore.case_sensitive,
        "use_regex": False,
        "extensions": {
            "selectiveLogic": get_args(Logic).index(lore.logic),
            "match_whole_words": lore.whole_words,
            "scan_depth": lore.depth,
            "probability": lore.probability,
            "useProbability": True,
            "group": lore.group,
            "group_weight": lore.group_weight,
            "group_override": lore.wins_group,
            "delay": lore.delay,
            "cooldown": lore.cooldown,
            "exclude_recursion": lore.fired_by == "story",
            "delay_until_recursion": lore.fired_by == "lore",
            "prevent_recursion": not lore.fires_others,
            "narrator/credit": lore.credit.model_dump(),
        },
    }
