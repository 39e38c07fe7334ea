import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from narrator.core import Event
from narrator.core.log import Entry, Telling
from narrator.errors import NarratorError
from narrator.store import Conflict, Store
from narrator.store.schema import metadata, tables
from support.saves import everything


def test_the_migrations_build_todays_schema(tmp_path):
    with closing(Store(tmp_path)) as store, store.database.transaction(writing=False) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_of_two_writers_only_the_first_counts(tmp_path):
    with closing(Store(tmp_path)) as one, closing(Store(tmp_path)) as other:
        one.create("t", "some-game", {"who": "nobody"})
        one.commit("t", 0, party={"who": "one"})
        with pytest.raises(Conflict):
            other.commit("t", 0, party={"who": "other"})
        assert other.load("t").heading.party == {"who": "one"}


def test_saves_from_a_newer_release_are_refused_untouched(tmp_path):
    Store(tmp_path).close()
    path = tmp_path / "saves.sqlite"
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '99'")
    before = path.read_bytes()
    with pytest.raises(NarratorError, match="newer Narrator"):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "saves.sqlite").write_text("shopping list " * 100)
    with pytest.raises(NarratorError, match=r"saves\.sqlite cannot be opened: file is not a database"):
        Store(tmp_path)


def test_a_data_folder_may_have_any_name(tmp_path):
    with closing(Store(tmp_path / "100% café?#1")) as store:
        store.create("t", "some-game", {})
        assert store.slug_of("t") == "some-game"


def test_a_new_file_that_another_process_is_setting_up_is_waited_for(tmp_path):
    with closing(sqlite3.connect(tmp_path / "saves.sqlite", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        finishing = threading.Timer(0.2, other.rollback)
        finishing.start()
        with closing(Store(tmp_path)) as store:
            assert store.headings() == []
        finishing.join()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "WIN1251", "EUC_JP"])
def test_postgresql_holds_any_text_in_any_encoding(postgres, tmp_path, encoding):
    words = 'Zoë 勝利 Привет 🙂 \0 \\u00e9 "'
    entry = Entry(id=1, step=0, event=Event(kind="say", text=words), telling=Telling(text=words))
    with closing(Store(tmp_path, postgres.new_database(encoding))) as store:
        store.create("t", "遊戯", {"name": words})
        store.commit("t", 0, logged=[entry])
        with store.database.transaction(writing=True) as db:
            db.execute(tables.update().values(ending=words))
        (heading,) = store.headings()
        assert (heading.slug, heading.party, heading.ending) == ("遊戯", {"name": words}, words)
        assert store.load("t").entries == [entry]
        assert everything(store)["t"]["tellings"][0]["telling"]["text"] == words
