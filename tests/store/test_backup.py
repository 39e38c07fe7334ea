import gzip
import json
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from narrator.store import Store, backup
from support.saves import everything, execute, page_holding, saved_game, say, zero_page
from support.tables import lobby_on

FILES = {"texts/binary-trinity/règles: 1.md": "House rules.", "settings.json": '{"model": "none"}'}
PRIVATE = {"api-key.json": '{"secret": "sk-hush"}', "models/big.gguf": "GGUF", "index/chroma.sqlite3": "vectors"}


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def data(tmp_path):
    put(tmp_path / "data", FILES | PRIVATE)
    return tmp_path / "data"


@pytest.fixture
def server(scripted, data):
    with lobby_on(scripted, data) as lobby:
        yield lobby


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
def test_a_backup_beside_a_server_comes_back_whole(scripted, run, data, tmp_path, database_url, target, request):
    there = request.getfixturevalue("postgres").new_database() if target == "postgres" else None
    with lobby_on(scripted, data, database_url=database_url) as server:
        for line in ("Öl 🙂", "Two"):
            saved_game(server, line)
        status, printed = run("backup", "b.zip", url=database_url)
        assert (status, printed) == (0, "Wrote and checked b.zip: 2 games, 1 added text and the settings.\n")
        assert run("restore", "b.zip", on="new", url=there)[0] == 0
        with closing(Store(tmp_path / "new", there)) as restored:
            assert everything(restored) == everything(server.store)
    assert {name: (tmp_path / "new" / name).read_text() for name in FILES} == FILES
    assert {*ZipFile("b.zip").namelist()} == {"narrator-backup.json", "saves.sqlite", *FILES}
    assert Path("b.zip").stat().st_mode & 0o077 == 0


def test_a_backup_holds_the_studios_rulebooks_and_no_python(run, data, tmp_path):
    kept = {"games/heist.yaml": "title: Heist", "games/heist.md": "# Heist"}
    put(data, kept | {"games/other.py": "print()"})
    assert run("backup", "b.zip")[1].endswith("1 added text, 2 rulebook files and the settings.\n")
    assert run("restore", "b.zip", on="new")[0] == 0
    assert {f"games/{path.name}": path.read_text() for path in (tmp_path / "new/games").iterdir()} == kept


def test_a_backup_is_of_one_moment_while_play_goes_on(run, server, tmp_path):
    table, stop = saved_game(server, "0"), threading.Event()

    def play():
        while not stop.wait(0.001):
            say(table, "More")

    player = threading.Thread(target=play)
    player.start()
    try:
        assert run("backup", "b.zip")[0] == 0
    finally:
        stop.set()
        player.join()
    run("restore", "b.zip", on="new")
    latest = "SELECT revision, (SELECT max(revision) FROM entries) FROM tables"
    ((heading, entry),) = execute(tmp_path / "new", latest)
    assert heading == entry


def test_a_restore_changes_nothing_unasked(scripted, run, data, database_url):
    def texts(table):
        table.refresh()
        return [entry.event.text for entry in table.log[-2:]]

    with lobby_on(scripted, data, database_url=database_url) as server:
        played_on, deleted = saved_game(server, "Early", "Before"), saved_game(server, "Deleted")
        run("backup", "b.zip", url=database_url)
        say(played_on, "After")
        server.delete(deleted.id)
        later = saved_game(server, "Later")
        put(data, {"settings.json": "{}"})
        before = everything(server.store)

        status, printed = run("restore", "b.zip", url=database_url)
        assert (status, f"{played_on.id} and settings.json. Give --force" in printed) == (1, True)
        assert everything(server.store) == before

        assert json.loads(run("restore", "b.zip", "--keep", "--json", url=database_url)[1])["added"] == [deleted.id]
        assert (texts(played_on), (data / "settings.json").read_text()) == (["Before", "After"], "{}")

        assert run("restore", "b.zip", "--force", url=database_url)[0] == 0
        assert (texts(played_on), texts(later)[-1]) == (["Early", "Before"], "Later")
        assert (data / "settings.json").read_text() == FILES["settings.json"]
        assert run("restore", "b.zip", url=database_url)[1].startswith("Here already")


def test_an_empty_or_mistyped_folder_is_no_backup(run, tmp_path):
    assert run("backup", "b.zip", on="dta") == (1, "narrator: There is nothing to back up in dta.\n")
    assert [*tmp_path.iterdir()] == []


def test_a_backup_replaces_no_file_unasked_and_never_the_saves(run, server):
    saved_game(server, "One")
    Path("b.zip").write_text("old")
    for arguments, why in [
        (["b.zip"], "Give --force"),
        (["b.zip", "--force", "--salvage"], "may hold what has been lost"),
        (["data/saves.sqlite", "--force"], "where the games are saved"),
        (["data", "--force"], "is a folder"),
        (["missing/b.zip"], "no folder missing"),
    ]:
        assert why in run("backup", *arguments)[1]
    assert Path("b.zip").read_text() == "old"
    assert run("backup", "b.zip", "--force")[0] == 0


def test_a_bad_backup_is_refused_and_leaves_nothing(run, server, tmp_path, monkeypatch):
    saved_game(server, "One")
    run("backup", "b.zip")
    good = Path("b.zip").read_bytes()

    def having(name, content):
        with ZipFile("b.zip") as old, ZipFile("edited.zip", "w") as new:
            for each, data in ({each: old.read(each) for each in old.namelist()} | {name: content}).items():
                new.writestr(each, data)
        return Path("edited.zip").read_bytes()

    monkeypatch.setattr(backup, "LARGEST_FILES", 2**20)
    outside = ("texts/../../out.md", str(tmp_path / "out.md"), "api-key.json", "games/code.py")
    for bad, why in [
        *((each, "is damaged") for each in (b"", good[:-30], good[:900] + bytes(8) + good[908:])),
        (gzip.compress(b"{}"), "narrator import"),
        (having("saves.sqlite", "shopping list " * 100), "is damaged"),
        *((having(name, "x"), "is damaged") for name in outside),
        (having("narrator-backup.json", '{"format": 1, "revision": "99"}'), "newer Narrator"),
        (having("texts/a/b.md", " " * 2**21), "1 MB in all"),
    ]:
        Path("bad.zip").write_bytes(bad)
        status, printed = run("restore", "bad.zip", "--force", on="new")
        assert (status, why in printed) == (1, True), printed
    assert not (tmp_path / "new").exists()
    assert not (tmp_path / "out.md").exists()


def test_a_backup_of_an_old_format_leaves_the_saves_in_it(run, data, tmp_path):
    with closing(sqlite3.connect(data / "saves.sqlite")) as database:
        database.executescript(gzip.decompress((Path(__file__).parent / "format_1.sql.gz").read_bytes()).decode())
    before = (data / "saves.sqlite").read_bytes()
    assert run("backup", "b.zip")[0] == run("restore", "b.zip", on="new")[0] == 0
    assert (data / "saves.sqlite").read_bytes() == before
    with closing(Store(data)) as old, closing(Store(tmp_path / "new")) as new:
        assert everything(new) == everything(old) != {}


@pytest.mark.parametrize("header", [False, True], ids=["a page", "the header"])
def test_a_damaged_file_is_set_aside_only_when_asked(scripted, run, data, header):
    with lobby_on(scripted, data) as server:
        old = saved_game(server, *(f"Line {number} " * 30 for number in range(30)))
        run("backup", "b.zip")
        new = saved_game(server, "Since")
    zero_page(data, 1 if header else page_holding(data, "Line 15 "))
    damaged = (data / "saves.sqlite").read_bytes()
    assert "is damaged. Give --force" in run("restore", "b.zip")[1]
    assert run("restore", "b.zip", "--force")[0] == 0
    assert [each.read_bytes() for each in data.glob("damaged-*/saves.sqlite")] == [damaged]
    with lobby_on(scripted, data) as server:
        assert {each.id for each in server.saved()} == ({old.id} if header else {old.id, new.id})
    assert "Line 15 " in run("export", old.id, "-o", "-")[1]


def test_a_damaged_file_is_not_moved_from_under_a_server(scripted, run, data):
    with lobby_on(scripted, data) as server:
        saved_game(server, *(f"Line {number} " * 30 for number in range(30)))
    run("backup", "b.zip")
    zero_page(data, page_holding(data, "Line 15 "))
    with closing(Store(data)):
        assert "Stop Narrator" in run("restore", "b.zip", "--force")[1]
    assert not [*data.glob("damaged-*")]
