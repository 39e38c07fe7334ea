import json
import subprocess
import sys

import pytest

from narrator.cli import main
from narrator.library.catalogue import Catalogue


@pytest.mark.parametrize("arguments", [["--help"], ["games", "--json"]])
def test_quick_commands_import_nothing_heavy(arguments):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "narrator", *arguments], capture_output=True, text=True, check=True
    )
    assert not [heavy for heavy in ("gradio", "chromadb", "langchain", "sqlalchemy") if heavy in run.stderr]


def test_games_lists_every_game(capsys):
    assert main(["games", "--json"]) == 0
    assert sorted(game["slug"] for game in json.loads(capsys.readouterr().out)) == Catalogue().slugs


@pytest.mark.usefixtures("lookups")
def test_a_wish_puts_the_best_match_first(capsys):
    main(["games", "a séance with ghosts", "--json"])
    assert json.loads(capsys.readouterr().out)[0]["slug"] == "speak-with-dead"


@pytest.mark.usefixtures("lookups")
def test_a_wish_keeps_to_its_limits_or_says_that_nothing_does(capsys):
    main(["games", "ghosts, but not scary, for one", "--json"])
    games = json.loads(capsys.readouterr().out)
    assert {game["players"].partition("-")[0] for game in games} == {"1"}
    assert "speak-with-dead" not in [game["slug"] for game in games]
    for wish, verdict in [("sad, for one, ten minutes", "No game fits"), ("asdfgh qwerty", "means nothing")]:
        assert main(["games", wish, "--json"]) == 0
        printed = capsys.readouterr()
        assert json.loads(printed.out) == []
        assert verdict in printed.err


@pytest.mark.usefixtures("lookups")
def test_an_added_text_is_quoted_in_an_answer(capsys, scripted, tmp_path):
    (tmp_path / "house.txt").write_text("At our table a joker summons the ghost of a parrot.")
    data = ["--data-dir", str(tmp_path / "data")]
    assert main([*data, "corpus", "add", str(tmp_path / "house.txt"), "--game", "speak-with-dead"]) == 0
    scripted.say({"quote": "At our table a joker summons the ghost of a parrot."})
    assert main(["ask", "speak-with-dead", "What does a joker do?", *data, "--base-url", scripted.url]) == 0
    printed = capsys.readouterr().out
    assert "the ghost of a parrot.”\n\n[1] house (house.txt)" in printed
    assert "do not change how Narrator runs the game" in printed


def test_a_folder_with_nothing_to_add_fails_and_says_why_for_each_file(capsys, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "cover.png").write_bytes(b"\x89PNG")
    (tmp_path / "mine" / "empty.txt").touch()
    assert main(["--data-dir", str(tmp_path / "data"), "corpus", "add", str(tmp_path / "mine")]) == 1
    printed = capsys.readouterr().err
    assert "cover.png: only .txt, .md" in printed
    assert "empty.txt: there is no text" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", "speak-with-ded", "how?"], "did you mean 'speak-with-dead'?"),
        (["ask", "speak-with-dead", " "], "write something first"),
        (["ask", "speak-with-dead", "how?", "--model", "missing.gguf"], "missing.gguf"),
        (["corpus", "add", "missing.txt", "--game", "speak-with-dead"], "missing.txt"),
        (["games", "--games-dir", "missing"], "no games folder"),
    ],
)
def test_a_failure_is_one_clear_message(capsys, arguments, message):
    assert main(arguments) == 1
    printed = capsys.readouterr()
    assert (printed.out, message in printed.err) == ("", True)
