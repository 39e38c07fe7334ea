"""A disk that fills up or cannot be written, a database that goes away, and a damaged save among good ones."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event

from narrator.errors import NarratorError
from narrator.store import Unreachable, store
from narrator.table.commands.talk import Aside
from narrator.table.worker import lanes
from support.services import PostgreSQL
from support.tables import eventually, gather, lobby_on, messages, press

# SQLite then fails as it does on such a disk, which a test could not make without being root.
DISKS = {
    "full": ("max_page_count = 1", "database or disk is full"),
    "read-only": ("query_only = ON", "readonly database"),
}
PAGES_OF_TEXT = "word " * 190


@contextmanager
def disk(lobby, pragma):
    def spoil(connection, record):
        connection.execute(f"PRAGMA {pragma}")

    engine = lobby.store.database.engine
    event.listen(engine, "connect", spoil)
    engine.dispose()
    yield
    event.remove(engine, "connect", spoil)
    engine.dispose()


def until_refused(guest):
    """A full disk still has room in the pages that it holds. Gives the refusal, and the story just before it."""
    for _ in range(50):
        story = guest.screen().story
        try:
            guest.send(Aside(line=PAGES_OF_TEXT))
        except Unreachable as refusal:
            return str(refusal), story
    pytest.fail("every line was saved")


@pytest.mark.parametrize(("pragma", "cause"), DISKS.values(), ids=DISKS)
def test_what_cannot_be_saved_is_not_shown_and_can_be_done_again(scripted, lobby, tmp_path, pragma, cause):
    host, ann = gather(lobby, "speak-with-dead", "Ann")
    lobby.settle(host.table)
    with disk(lobby, pragma):
        refusal, story = until_refused(ann)
        assert cause in refusal
        assert "nothing was changed" in refusal
        assert ann.screen().story == story
    press(ann, "ask", question="Anyone?")
    lobby.settle(host.table)
    with lobby_on(scripted, tmp_path) as reopened:
        assert reopened.enter(ann.token).screen().story == ann.screen().story


def test_narration_that_cannot_be_saved_says_why_and_goes_on_when_it_can(scripted, tmp_path, monkeypatch):
    monkeypatch.setattr(lanes, "SETBACK_SECONDS", 0.05)
    gate = scripted.hold("Dust falls. A candle leans. A bell hums. The well waits.", after_words=3)
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        _, ann = gather(lobby, "our-bed-is-but-a-mossy-stone", "Ann")
        eventually(lambda: messages(ann, "narration")[-1].text == "Dust falls.")
        with disk(lobby, DISKS["read-only"][0]):
            gate.release()
            eventually(lambda: "readonly database" in ann.screen().trouble)
        eventually(lambda: not ann.table.owed and not ann.screen().trouble)
        [told] = messages(ann, "narration")
    assert told.text.startswith("Dust falls. The")
    assert not told.stand_in


def test_a_data_folder_that_cannot_be_made_is_named(scripted, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(NarratorError, match=r"saves\.sqlite cannot be opened: Not a directory"):
        lobby_on(scripted, tmp_path / "file" / "data")


def test_play_goes_on_when_postgresql_comes_back(scripted, tmp_path):
    with PostgreSQL() as postgres:
        url = postgres.new_database()
        with (
            lobby_on(scripted, tmp_path, background=True, database_url=url) as here,
            lobby_on(scripted, tmp_path, background=True, database_url=url) as there,
        ):
            _, ann = gather(here, "speak-with-dead", "Ann")
            watching = there.enter(ann.token)
            postgres.stop()
            with pytest.raises(Unreachable, match="nothing was changed") as refusal:
                ann.send(Aside(line="Lost."))
            assert postgres.PASSWORD not in str(refusal.value)
            postgres.start()
            ann.send(Aside(line="Back."))
            eventually(lambda: [each.text for each in watching.screen().story if each.channel == "aside"] == ["Back."])


DAMAGE = {
    "party": "UPDATE tables SET party = '{\"peo' WHERE id = ?",
    "party's shape": "UPDATE tables SET party = '[1]' WHERE id = ?",
    "pending": "UPDATE tables SET pending = '{\"streaming\": 1}' WHERE id = ?",
    "snapshot": "UPDATE moves SET snapshot = '{\"state\": 7}' WHERE table_id = ?",
    "lost move": "DELETE FROM moves WHERE table_id = ? AND step = 1",
    "entry": "UPDATE entries SET entry = 'null' WHERE table_id = ? AND id = 2",
    "lost entry": "DELETE FROM entries WHERE table_id = ? AND id = 1",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_named_and_can_be_deleted_and_the_rest_play_on(scripted, tmp_path, damage):
    with lobby_on(scripted, tmp_path) as lobby:
        bad, good = (gather(lobby, "binary-trinity", name)[0].table.id for name in ("Ann", "Bo"))
    with closing(sqlite3.connect(tmp_path / "saves.sqlite")) as database, database:
        assert database.execute(damage, [bad]).rowcount
    with lobby_on(scripted, tmp_path) as lobby:
        assert {saved.id for saved in lobby.saved()} == {bad, good}
        with pytest.raises(NarratorError, match="saved game is damaged"):
            lobby.resume(bad)
        press(lobby.resume(good), "attempt", deed="I jump")
        lobby.delete(bad)
        assert [saved.id for saved in lobby.saved()] == [good]


def test_a_game_saved_by_newer_rules_is_refused_untouched(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        table = gather(lobby, "binary-trinity", "Ann")[0].table.id
    with closing(sqlite3.connect(tmp_path / "saves.sqlite")) as database:
        with database:
            database.execute("UPDATE moves SET snapshot = json_set(snapshot, '$.version', 99)")
        before = list(database.iterdump())
        with lobby_on(scripted, tmp_path) as lobby, pytest.raises(NarratorError, match="newer"):
            lobby.resume(table)
        assert list(database.iterdump()) == before


def test_past_the_most_tables_none_is_opened_until_one_is_deleted(lobby, monkeypatch):
    monkeypatch.setattr(store, "MOST_TABLES", 2)
    first, _ = lobby.open("binary-trinity"), lobby.open("binary-trinity")
    with pytest.raises(NarratorError, match="up to 2 games"):
        lobby.open("binary-trinity")
    lobby.delete(first.table.id)
    lobby.open("binary-trinity")
    assert len(lobby.saved()) == 2
