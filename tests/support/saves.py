"""Saved games to back up, damage and export."""

import sqlite3
from contextlib import closing

from narrator.core import Event
from narrator.store.rows import game_ids, read_rows
from narrator.table.state import posting
from support.tables import gather


def saved_game(lobby, *lines):
    """A begun game of Binary Trinity, in which these have been said. Gives its table."""
    table = gather(lobby, "binary-trinity", "Ann")[0].table
    lobby.settle(table)
    say(table, *lines)
    return table


def say(table, *lines):
    with table.changing():
        table.commit(logged=posting.entries(table, [Event(kind="say", text=line) for line in lines]))


def everything(store):
    with store.database.transaction(writing=False) as db:
        return {table_id: read_rows(db, table_id) for table_id in game_ids(db)}


def execute(folder, statement, *values):
    with closing(sqlite3.connect(folder / "saves.sqlite")) as database, database:
        return database.execute(statement, values).fetchall()


def zero_page(folder, number):
    with (folder / "saves.sqlite").open("r+b") as file:
        file.seek((number - 1) * 4096)
        file.write(bytes(4096))


def page_holding(folder, words):
    return (folder / "saves.sqlite").read_bytes().index(words.encode()) // 4096 + 1
