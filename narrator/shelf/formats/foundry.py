"""Foundry VTT's roll tables, from before and after version 13, one to a file or several."""

import re
from fractions import Fraction
from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, BeforeValidator, Field

from narrator.core.credit import Credit
from narrator.core.roll_tables import Further, RollTable, Row, are_dice
from narrator.shelf.formats.common import Loose, Source, licence_name, without_html
from narrator.shelf.formats.ranges import by_weight, fitted
from narrator.shelf.pack import LONGEST_NAME, Pack

_LINK = re.compile(r"@(?P<kind>\w{1,30})\[(?P<target>[^\[\]]{1,300})\](?:\{(?P<label>[^{}]{0,300})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w{1,12} )?(?P<dice>[^\[\]#]{1,100})[^\[\]]{0,200}\]\](?:\{[^{}]{0,300}\})?")
_CREDIT = re.compile(r"\b(?:credits?|source|author): ?(.{1,200})", re.IGNORECASE)


class _Result(Loose):
    span: list[int | None] = Field([], validation_alias="range")
    weight: float = Field(1, ge=0, allow_inf_nan=False)
    text: str = Field("", validation_alias=AliasChoices("name", "text"))
    description: str = ""
    collection: str = Field("", validation_alias=AliasChoices("documentCollection", "collection"))
    target: str = Field("", validation_alias=AliasChoices("documentUuid", "documentId", "resultId"))


class _Table(Loose):
    key: str | None = Field(
        None,
        validation_alias=AliasChoices(
            "_id", AliasPath("_stats", "exportSource", "uuid"), AliasPath("flags", "core", "sourceId")
        ),
    )
    name: str = ""
    description: str = ""
    formula: str = ""
    results: list[Annotated[_Result, BeforeValidator(lambda each: {"text": each} if isinstance(each, str) else each)]]
    author: str = ""
    license: str = ""


def is_one(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


def read(documents: list[dict[str, Any]], source: Source) -> Pack:
    given = [table for table in map(_Table.model_validate, documents) if table.results]
    tables = [_table(table, source) for table in given]
    return Pack(name=(tables[0].name if len(tables) == 1 else source.name)[:LONGEST_NAME], tables=tables)


def _table(table: _Table, source: Source) -> RollTable:
    name, formula = without_html(table.name) or source.name, table.formula
    ends = ([end for end in each.span if end is not None] for each in table.results)
    spans = [(each[0], each[-1]) for each in ends if each]
    # Until a table is first normalised, Foundry leaves every row on the same range.
    if len(spans) < len(table.results) or (len({*spans}) == 1 and len(spans) > 1 and not formula):
        spans, formula = by_weight([Fraction(each.weight).limit_denominator(1000) for each in table.results]), ""
    rows = [Row(low=low, high=high, **_read(each)) for each, (low, high) in zip(table.results, spans, strict=True)]
    dice, rows = fitted(rows, formula)
    if formula and not are_dice(formula) and not re.fullmatch(r"1?d\d+", formula):
        source.notes.append(f"{name} is rolled with one even die, as its formula, {formula[:60]}, cannot be")
    origin = _CREDIT.search(without_html(table.description))
    credit = Credit(author=table.author, licence=licence_name(table.license), source=origin[1] if origin else "")
    return RollTable(name=name, key=_last_part(table.key or ""), dice=dice, rows=rows, credit=credit)


def _read(result: _Result) -> dict[str, Any]:
    parts = dict.fromkeys(_text(part) for part in (result.text, result.description) if part)
    text = ": ".join(filter(None, parts)) or "Nothing"
    if "RollTable" not in (result.collection, *result.target.split(".")):
        return {"text": text}
    # An exported table loses its id, so the name is the likelier of the two to be found.
    if name := re.sub(r"[\[\]|]", "", _text(result.text))[:300]:
        return {"text": f"[[{name}]]"}
    return {"text": "Roll on another table", "further": [Further(table=_last_part(result.target))]}


def _text(written: str) -> str:
    return _LINK.sub(_linked, _INLINE_ROLL.sub(lambda roll: f"[[{roll['dice'].strip()}]]", without_html(written)))


def _linked(link: re.Match[str]) -> str:
    label = link["label"] or _last_part(link["target"])
    return f"[[{label}]]" if "RollTable" in (link["kind"], *link["target"].split(".")) else label


def _last_part(uuid: str) -> str:
    return uuid.rpartition(".")[2]
