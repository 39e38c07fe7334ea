"""One game as plain data: its rows in every table of the schema."""

import json
from itertools import groupby
from typing import Any

from sqlalchemy import JSON, Column, Connection, MetaData, Table, Text, cast, delete, insert, select, union

from narrator.store.schema import metadata, tables

Rows = dict[str, list[dict[str, Any]]]
"""By the name of their table, and without the game's id."""


def game_ids(db: Connection) -> list[str]:
    """Of every game that any row is left of."""
    found = db.scalars(union(*(select(_owner(table)) for table in metadata.sorted_tables)))
    return sorted(each for each in found if isinstance(each, str))


def read_rows(db: Connection, table_id: str) -> Rows:
    """JSON that cannot be read is given as its text."""
    rows: Rows = {}
    for table in metadata.sorted_tables:
        columns = [column for column in table.c if column is not _owner(table)]
        documents = {column.name for column in columns if isinstance(column.type, JSON)}
        query = select(*(cast(each, Text).label(each.name) if each.name in documents else each for each in columns))
        found = db.execute(query.where(_owner(table) == table_id).order_by(*table.primary_key)).mappings()
        rows[table.name] = [{**row, **{name: parsed(row[name]) for name in documents}} for row in found]
    return rows


def write_rows(db: Connection, table_id: str, rows: Rows, schema: MetaData = metadata) -> None:
    """In place of any that the game has."""
    for table in reversed(schema.sorted_tables):
        db.execute(delete(table).where(_owner(table) == table_id))
    for table in schema.sorted_tables:
        given = ({name: value for name, value in row.items() if value is not None} for row in rows[table.name])
        for _, alike in groupby(given, set):
            db.execute(insert(table), [row | {_owner(table).name: table_id} for row in alike])


def fits(column: Column[Any], value: object) -> bool:
    """SQLite itself would take any value in any column."""
    return value is None or isinstance(column.type, JSON) or isinstance(value, column.type.python_type)


def parsed(text: str | None) -> Any:
    try:
        return None if text is None else json.loads(text)
    except (ValueError, RecursionError):
        return text


def _owner(table: Table) -> Column[Any]:
    return table.c["id" if table.name == tables.name else "table_id"]
