"""Datasworn 0.0.10 to 0.2: every rollable oracle of a ruleset or an expansion, wherever it is nested."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import AliasChoices, AliasPath, Field

from narrator.core import listed
from narrator.core.credit import Credit
from narrator.core.roll_tables import Further, RollTable, Row
from narrator.shelf.formats.common import Loose, Source, licence_name, without_markdown
from narrator.shelf.formats.ranges import fitted
from narrator.shelf.pack import LONGEST_NAME, Pack

_NOT_TABLES = ("moves", "assets", "npcs", "atlas", "truths", "rarities", "delve_sites", "site_domains", "site_themes")
_PLACEHOLDER = re.compile(r"\{\{(?P<kind>\w{1,20})[:>](?P<key>[^{}]{1,300})\}\}")


class _Author(Loose):
    name: str = ""


class _Source(Loose):
    title: str = ""
    authors: list[_Author] = []
    license: str = ""

    def credit(self) -> Credit:
        names = listed(author.name for author in self.authors[:5]) if self.authors else ""
        return Credit(author=names, licence=licence_name(self.license), source=self.title)


class _Roll(Loose):
    oracle: str = ""
    dice: str = ""
    duplicates: str = "reroll"
    number_of_rolls: int = 1


class _Row(Loose):
    low: int | None = Field(None, validation_alias=AliasChoices("min", AliasPath("roll", "min")))
    high: int | None = Field(None, validation_alias=AliasChoices("max", AliasPath("roll", "max")))
    text: str = Field("", validation_alias=AliasChoices("text", "result"))
    text2: str = ""
    text3: str = ""
    template: dict[str, str | None] = {}
    oracle_rolls: list[_Roll] = []


class _Table(Loose):
    key: str = Field("", validation_alias="_id")
    name: str = ""
    dice: str = "1d100"
    rows: list[_Row]


def is_one(data: dict[str, Any]) -> bool:
    return "datasworn_version" in data or data.get("type") in ("oracle_rollable", "oracle_collection")


def read(data: dict[str, Any], source: Source) -> Pack:
    about = _Source.model_validate(data)
    if others := [part.replace("_", " ").replace("npcs", "NPCs") for part in _NOT_TABLES if data.get(part)]:
        source.notes.append(f"its {listed(others)} are not oracles, and were left out")
    name = about.title or str(data.get("name") or source.name)
    return Pack(name=name[:LONGEST_NAME], tables=[*_tables(data, [], about.credit())])


def _tables(node: Any, within: list[str], credit: Credit) -> Iterator[RollTable]:
    if isinstance(node, dict):
        credit = _Source.model_validate(node["_source"]).credit() if node.get("_source") else credit
        if isinstance(node.get("rows"), list):
            yield from _table(_Table.model_validate(node), within, credit)
            return
        name = node.get("name") or node.get("summary")  # An option of a truth has only the second.
        within = [*within, without_markdown(name[:80])] if isinstance(name, str) else within
    for part in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _tables(part, within, credit)


def _table(table: _Table, within: list[str], credit: Credit) -> Iterator[RollTable]:
    """A row with no numbers is there only to be read."""
    if rows := [_row(row, row.low, row.high) for row in table.rows if row.low is not None and row.high is not None]:
        *group, name = dict.fromkeys([*within, table.name] if table.name else within or ["Oracle"])
        dice, rows = fitted(rows, table.dice)
        yield RollTable(name=name, group=": ".join(group[-3:]), key=table.key, dice=dice, rows=rows, credit=credit)


def _row(row: _Row, low: int, high: int) -> Row:
    written = [row.template.get(part) or getattr(row, part) for part in ("text", "text2", "text3")]
    slotted = {found["key"] for text in written for found in _PLACEHOLDER.finditer(text) if found["kind"] != "table"}
    first, *rest = (without_markdown(_PLACEHOLDER.sub(_slot, text)) for text in written)
    further = [
        Further(table=each.oracle, times=each.number_of_rolls, dice=each.dice, repeats=each.duplicates != "reroll")
        for each in row.oracle_rolls
        if each.oracle not in slotted
    ]
    detail = "; ".join(filter(None, rest))
    return Row(low=low, high=high, text=f"{first} ({detail})" if detail else first, further=further)


def _slot(placeholder: re.Match[str]) -> str:
    """Escaped, since the text is read as Markdown next."""
    key = placeholder["key"]
    label = re.split(r"[/.]", key)[-1].replace("_", " ")
    return "" if placeholder["kind"].startswith("table") else re.sub(r"([\[\]_])", r"\\\1", f"[[{key}|{label}]]")
