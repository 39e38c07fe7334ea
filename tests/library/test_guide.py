"""The guide to designing, followed as it is written."""

import re
import shlex
from pathlib import Path

import pytest

from narrator import core
from narrator.core import words
from support.designing import edit, run

GUIDE = (Path(__file__).parents[2] / "docs" / "designing.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"`(\S+)`:\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL))
COMMANDS = [shlex.split(line, comments=True)[1:] for line in GUIDE.splitlines() if line.startswith("narrator ")]


@pytest.fixture
def game(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in COMMANDS[:2]:
        assert run(capsys, *command).status == 0
    folder = tmp_path / "my-games" / "lost-property"
    assert set(FILES) == {path.name for path in folder.iterdir()}
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_every_command_works_on_the_example(capsys, game):
    ran = {command[0]: run(capsys, *command) for command in COMMANDS[2:] if command[0] != "serve"}
    assert {name: each.status for name, each in ran.items()} == {"check": 0, "eval": 0, "simulate": 0, "prompts": 0}
    assert "2 passed" in ran["eval"].out
    assert "100 of 100 finished" in ran["simulate"].out


def test_the_suggested_mistake_is_caught(capsys, game):
    mistake = re.search(r"add `(.*?)` as the first line", GUIDE)[1]
    edit(game / "lost_property.py", "story, stake):\n", f"story, stake):\n        {mistake}\n")
    assert "can tell what claimant-" in run(capsys, "check", "lost-property", "--games-dir", game).out


def test_the_public_surface_is_listed_in_full():
    section = GUIDE.partition("## What a game may import")[2].partition("\n## ")[0]
    of_core, of_words = (set(re.findall(r"`(\w+)`", part)) for part in section.split("`narrator.core.words`"))
    assert of_core == set(core.__all__)
    assert of_words <= set(vars(words))
