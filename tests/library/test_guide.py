"""The guide to designing, followed as it is written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from narrator import core
from narrator.core import words
from support.designing import edit, run

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "designing.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"`(\S+)`:\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL))
COMMANDS = [shlex.split(line, comments=True)[1:] for line in GUIDE.splitlines() if line.startswith("narrator ")]


@pytest.fixture
def game(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(capsys, *COMMANDS[0]).status == 0
    written = {path.name: path for path in tmp_path.glob("my-games/*/*")}
    assert set(FILES) == set(written)
    for name, text in FILES.items():
        written[name].write_text(text, encoding="utf-8")
    return tmp_path / "my-games" / "the-last-ferry"


@pytest.fixture
def released_game(tmp_path):
    """In Python, as an earlier release's guide taught it."""
    return shutil.copytree(Path(__file__).with_name("released_game"), tmp_path / "games")


def test_every_command_works_on_the_example(capsys, game):
    ran = {command[0]: run(capsys, *command) for command in COMMANDS[1:] if command[0] != "serve"}
    assert [each.out + each.err for each in ran.values() if each.status] == []
    assert "1 passed" in ran["eval"].out
    assert "100 of 100 finished" in ran["simulate"].out


def test_the_suggested_mistake_is_caught(capsys, game, monkeypatch):
    monkeypatch.setattr("narrator.evals.checkup.GAMES_TO_REACH_EVERYTHING", 30)
    line = edit(game / "the-last-ferry.yaml", *re.search(r"change `(.*?)` to `(.*?)`", GUIDE).groups())
    said = run(capsys, "check", "--games-dir", game).out
    assert f"the-last-ferry.yaml:{line}: 30 random games never reached the ending 'sunk'" in said


def test_a_game_from_a_released_guide_still_works(capsys, released_game):
    assert run(capsys, "check", "--games-dir", released_game).status == 0
    assert "1 passed" in run(capsys, "eval", released_game, "--games-dir", released_game).out


def test_a_sealed_stake_that_shows_is_caught(capsys, released_game):
    leak = 'story, stake):\n        play.note(f"Somebody stakes {stake}.")\n'
    edit(released_game / "lost-property" / "lost_property.py", "story, stake):\n", leak)
    assert "can tell what claimant-" in run(capsys, "check", "--games-dir", released_game).out


def test_the_public_surface_is_listed_in_full():
    section = (DOCS / "python-games.md").read_text(encoding="utf-8").partition("## What a game may import")[2]
    of_core, of_words = (set(re.findall(r"`(\w+)`", part)) for part in section.split("`narrator.core.words`"))
    assert of_core == set(core.__all__)
    assert of_words <= set(vars(words))
