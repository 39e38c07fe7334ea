"""What is removed from the saves leaves their files too."""

import re
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import psycopg
import pytest

from narrator.core import Event
from narrator.core.log import Entry
from narrator.store import Store, chore, database, sqlite
from support.tables import eventually


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.create("t", "some-game", {"hook": "a drowned bell"})
        yield store


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "SCRUB_SECONDS", 0.05)
    monkeypatch.setattr(sqlite, "SCRUB_BUSY_SECONDS", 0.01)
    monkeypatch.setattr(chore, "RETRY_SECONDS", 0.02)


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(database, "SCRUB_SECONDS", 60)


def on_disk(folder):
    # Closing a file drops this process's locks on it, which matters only to other processes.
    return b"".join(path.read_bytes() for path in folder.glob("saves.sqlite*") if not path.name.endswith("scrub"))


@contextmanager
def in_the_middle_of(folder, *statements):
    with closing(sqlite3.connect(folder / "saves.sqlite", isolation_level=None)) as other:
        for statement in statements:
            other.execute(statement).fetchall()
        yield other


def test_a_deleted_game_is_in_no_file_though_another_store_is_open(store, tmp_path):
    with closing(Store(tmp_path)) as other:
        assert other.headings()
        assert b"drowned" in on_disk(tmp_path)
        store.delete("t")
        assert b"drowned" not in on_disk(tmp_path)
        assert other.headings() == []


def test_no_copy_stays_of_a_row_that_had_moved_between_pages(store, tmp_path):
    chance, latest = Random(0), {}
    with store.holding("t") as revision:
        for number in range(1500):
            latest[place := chance.randint(1, 600)] = number
            entry = Entry(id=place, step=0, event=Event(kind="say", text=f"<<{number}>>" * chance.randint(1, 120)))
            revision = store.commit("t", revision, logged=[entry])
    assert store.scrub()
    assert {int(found) for found in re.findall(rb"<<(\d+)>>", on_disk(tmp_path))} == set(latest.values())


@pytest.mark.parametrize("doing", [("BEGIN", "SELECT * FROM tables"), ("BEGIN IMMEDIATE",)], ids=["reading", "writing"])
def test_a_scrub_that_is_held_up_finishes_by_itself(store, tmp_path, impatient, doing):
    store.commit("t", 0, party={"hook": ""})
    with in_the_middle_of(tmp_path, *doing):
        assert not store.scrub()
        assert b"drowned" in on_disk(tmp_path)
    eventually(lambda: b"drowned" not in on_disk(tmp_path))


def test_play_goes_on_while_a_reader_holds_a_scrub_up(store, tmp_path, impatient):
    with in_the_middle_of(tmp_path, "BEGIN", "SELECT * FROM tables"):
        store.delete("t")
        store.create("u", "some-game", {})
        assert [heading.id for heading in store.headings()] == ["u"]


def test_the_next_start_finishes_a_scrub(store, tmp_path, impatient):
    with in_the_middle_of(tmp_path, "BEGIN", "SELECT * FROM tables") as reader:
        store.delete("t")
        store.close()
        reader.execute("COMMIT")
        assert b"drowned" in on_disk(tmp_path)
        Store(tmp_path).close()
        assert b"drowned" not in on_disk(tmp_path)
        assert not (tmp_path / "saves.sqlite-scrub").exists()


def test_postgresql_is_vacuumed(postgres, tmp_path):
    url = postgres.new_database()
    with closing(Store(tmp_path, url)) as store, psycopg.connect(url, autocommit=True) as connection:
        store.create("t", "some-game", {})
        store.delete("t")
        assert connection.execute("SELECT vacuum_count FROM pg_stat_user_tables WHERE relname = 'moves'").fetchone()[0]
