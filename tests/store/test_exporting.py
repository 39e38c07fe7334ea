"""What `narrator export` and `narrator import` do to files, and what they let through."""

import gzip
import json
import resource
import signal
from pathlib import Path

import pytest

from support.saves import execute, saved_game
from support.tables import lobby_on

OBEYED = "\x1b\x07\r\x9b\u202e\u2067"
SAID = f"Red{OBEYED} door, می\u200cخواهم"
SHOWN = "Red door, می\u200cخواهم"


@pytest.fixture
def game(scripted, tmp_path):
    with lobby_on(scripted, tmp_path / "data") as lobby:
        return saved_game(lobby, SAID, *["word " * 900] * 30).id


def test_an_export_that_runs_out_of_room_leaves_the_old_file(run, game, tmp_path):
    Path("story.md").write_text("The old story")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        status, printed = run("export", game, "-o", "story.md", "--force")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert (status, "The file that was there is unchanged" in printed) == (1, True)
    assert Path("story.md").read_text() == "The old story"
    assert {each.name for each in tmp_path.iterdir()} == {"data", "story.md"}


def test_a_replaced_file_keeps_its_link_and_its_mode(run, game):
    Path("real.md").touch(0o600)
    Path("link.md").symlink_to("real.md")
    assert run("export", game, "-o", "link.md", "--force")[0] == 0
    assert Path("link.md").is_symlink()
    assert (SHOWN in Path("real.md").read_text(), Path("real.md").stat().st_mode & 0o777) == (True, 0o600)
    assert "where the games are saved" in run("export", game, "-o", "data/saves.sqlite", "--force")[1]


@pytest.mark.parametrize("form", ["md", "html", "jsonl", "save"])
def test_no_export_holds_a_control_character_or_a_direction_override(run, game, form):
    run("export", game, "--format", form, "-o", "out")
    data = Path("out").read_bytes()
    text = (gzip.decompress(data) if form == "save" else data).decode()
    assert (SHOWN if form in ("md", "html") else json.dumps(SHOWN)) in text


def test_nor_does_an_imported_save(run, game, tmp_path):
    run("export", game, "-o", "game.narrator")
    text = gzip.decompress(Path("game.narrator").read_bytes()).decode()
    Path("game.narrator").write_bytes(gzip.compress(text.replace(json.dumps(SHOWN), json.dumps(SAID)).encode()))
    assert run("import", "game.narrator", on="other")[0] == 0
    assert execute(tmp_path / "other", "SELECT count(*) FROM entries WHERE instr(entry, ?)", json.dumps(SHOWN)) == [
        (1,)
    ]


@pytest.mark.parametrize("command", ["import", "restore"])
def test_a_file_that_cannot_be_read_gets_a_sentence(run, command):
    assert run(command, "gone") == (1, "narrator: There is no file or folder called gone.\n")
    assert run(command, ".") == (1, "narrator: . cannot be used: Is a directory.\n")
