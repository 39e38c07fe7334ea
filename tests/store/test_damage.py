"""Saves that are damaged or cannot be written to still give all that can be read, and say what to do."""

import json
import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest

from narrator.core import Event, Refused
from narrator.store import Damaged, Store, Unreachable
from narrator.store.mending import GAP
from narrator.store.salvage import readable_copy
from narrator.table.commands.story import Undo
from narrator.table.state import posting
from support.saves import everything, execute, page_holding, saved_game, zero_page
from support.tables import gather, lobby_on, press

LINES = [f"Line {number} " * 20 for number in range(40)]


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def game(scripted, data):
    with lobby_on(scripted, data) as lobby:
        table = saved_game(lobby, *LINES)
        with table.changing():
            table.commit(logged=posting.entries(table, [Event(kind="note", text="A quince", audience=("gm",))]))
        return table.id


def lines_in(text):
    return sum(line.strip() in text for line in LINES)


def test_whichever_page_is_zeroed_the_rest_is_read(game, data, tmp_path):
    whole = (data / "saves.sqlite").read_bytes()
    ((entries_root,),) = execute(data, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    for page in {*range(2, len(whole) // 4096 + 1)} - {entries_root}:
        (data / "saves.sqlite").write_bytes(whole)
        zero_page(data, page)
        with readable_copy(data) as copy, closing(Store(copy.folder)) as store:
            story = " ".join(entry.event.text for entry in store.load(game).entries)
        assert lines_in(story) == lines_in((data / "saves.sqlite").read_text("latin-1")), page
        assert lines_in(story) == len(LINES) or copy.torn


def test_a_zeroed_page_is_named_and_the_story_exported_around_it(run, game, data):
    zero_page(data, page_holding(data, LINES[20]))
    status, printed = run("export", game, "-o", "story.md")
    assert (status, "The file is damaged" in printed, "lines of its story" in printed) == (0, True, True)
    story = Path("story.md").read_text()
    assert lines_in(story) + story.count(GAP) == len(LINES)
    assert "may hold what this save has lost" in run("export", game, "-o", "story.md", "--force")[1]


def test_a_file_that_was_cut_short_is_read_as_far_as_it_goes(run, game, data):
    os.truncate(data / "saves.sqlite", (page_holding(data, LINES[30]) - 1) * 4096)
    assert game in run("saves")[1]
    assert lines_in(run("export", game, "-o", "-")[1]) >= 20


def test_a_game_that_lost_its_heading_gives_the_story_that_everyone_saw(run, game, data):
    zero_page(data, *execute(data, "SELECT rootpage FROM sqlite_master WHERE name = 'tables'")[0])
    assert "an unknown game" in run("saves")[1]
    assert "--format md" in run("export", game, "--format", "save")[1]
    status, printed = run("export", game, "-o", "-")
    assert (status, lines_in(printed), "quince" in printed) == (0, len(LINES), False)


@pytest.mark.parametrize("garbled", ["updated = 'x'", "updated = 1e300", "head = x'00'", "slug = x'ff'"])
def test_a_garbled_heading_is_still_listed(run, game, data, garbled):
    execute(data, f"UPDATE tables SET {garbled}")
    status, printed = run("saves")
    assert (status, game in printed) == (0, True)
    assert lines_in(run("export", game, "-o", "-")[1]) == len(LINES)


def test_with_nothing_readable_the_way_on_is_a_backup(run, game, data):
    zero_page(data, 1)
    for command in (["saves"], ["export", game], ["backup", "b.zip", "--salvage"]):
        status, printed = run(*command)
        assert (status, "not a database" in printed, "narrator restore" in printed) == (1, True, True)


DAMAGE = {
    "an old snapshot": "UPDATE moves SET snapshot = '{\"sta' WHERE step = 1",
    "the last snapshot": "UPDATE moves SET snapshot = '[]' WHERE step = (SELECT max(step) FROM moves)",
    "a move": "DELETE FROM moves WHERE step = 1",
    "an entry": "UPDATE entries SET entry = CAST(x'7bff' AS TEXT) WHERE id = 2",
    "a telling": "UPDATE tellings SET telling = '7'",
    "what is under way": "UPDATE tables SET pending = '{'",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_game_is_exported_salvaged_and_opened_again(scripted, run, game, data, damage):
    execute(data, damage)
    status, printed = run("export", game, "-o", "game.narrator")
    assert (status, f"Game {game} has lost" in printed) == (0, True), printed
    copy = json.loads(run("import", "game.narrator", "--json", on="other")[1])["id"]
    assert lines_in(run("export", copy, "-o", "-", on="other")[1]) == len(LINES)

    assert "Give --salvage" in run("backup", "b.zip")[1]
    assert not Path("b.zip").exists()
    assert run("backup", "b.zip", "--salvage")[0] == run("restore", "b.zip", "--force")[0] == 0
    assert run("backup", "whole.zip")[0] == 0
    with lobby_on(scripted, data) as lobby:
        lobby.settle(lobby.resume(game).table)


@contextmanager
def read_only(folder):
    """A copy of the folder. Root may write anywhere, so it becomes nobody for the while."""
    with TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        copy = shutil.copytree(folder, Path(name) / "data", ignore=shutil.ignore_patterns("*-shm"))
        for path in (*copy.iterdir(), copy):
            path.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)
        try:
            yield copy
        finally:
            os.seteuid(user)


def test_a_read_only_folder_says_so_and_is_read_with_its_log(scripted, data):
    with lobby_on(scripted, data) as lobby:
        saved_game(lobby, "Still in the write-ahead log")
        with readable_copy(data), read_only(data) as folder:  # The first loads all that nobody could not.
            with pytest.raises(Unreachable, match="make the data folder and its files writable"):
                Store(folder)
            with readable_copy(folder) as copy, closing(Store(copy.folder)) as store:
                assert (everything(store), copy.damage()) == (everything(lobby.store), [])


def test_a_read_only_postgresql_is_listed_exported_and_backed_up(scripted, run, data, postgres):
    url = postgres.new_database()
    with lobby_on(scripted, data, database_url=url) as lobby:
        game = saved_game(lobby, "One").id
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET default_transaction_read_only = on")
    assert game in run("saves", url=url)[1]
    assert run("export", game, "-o", "game.narrator", url=url)[0] == run("backup", "b.zip", url=url)[0] == 0
    assert "a server that can be written to" in run("import", "game.narrator", url=url)[1]


def test_a_damaged_byte_spoils_one_letter(run, game, data):
    execute(data, "UPDATE entries SET entry = replace(entry, 'Line 7', 'L' || CAST(x'ff' AS TEXT) || 'ne 7')")
    status, printed = run("export", game, "-o", "-")
    assert (status, "L\ufffdne 7" in printed, lines_in(printed)) == (0, True, len(LINES) - 1)


def test_no_undo_reaches_a_lost_snapshot(scripted, data):
    with lobby_on(scripted, data) as lobby:
        ann = gather(lobby, "binary-trinity", "Ann")[0]
        lobby.settle(ann.table)
        press(ann, "attempt", deed="I jump")
    execute(data, "UPDATE moves SET snapshot = '{' WHERE step = ?", ann.table.match.step - 1)
    with lobby_on(scripted, data) as lobby, pytest.raises(Damaged, match="--salvage"):
        lobby.enter(ann.token).send(Undo())
    with readable_copy(data) as copy, lobby_on(scripted, copy.folder) as lobby:
        with pytest.raises(Refused, match="nothing to undo"):
            lobby.enter(ann.token).send(Undo())
        assert lobby.enter(ann.token).table.match.game == ann.table.match.game
