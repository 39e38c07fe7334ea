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
    written = {path.name: path for path in tmp_path.glob("my-games/*/*")}
    assert set(FILES) == set(written)
    for name, text in FILES.items():
        written[name].write_text(text, encoding="utf-8")
    return tmp_path / "my-games" / "lost-property"


def test_every_command_works_on_the_example(capsys, game):
    ran = [(command[0], run(capsys, *command)) for command in COMMANDS[2:] if command[0] != "serve"]
    assert [each.out + each.err for _, each in ran if each.status] == []
    assert "2 passed" in dict(ran)["eval"].out
    assert ["100 of 100 finished" in each.out for name, each in ran if name == "simulate"] == [True, True]


def test_the_rulebooks_suggested_mistake_is_caught(capsys, game, monkeypatch):
    monkeypatch.setattr("narrator.evals.checkup.GAMES_TO_REACH_EVERYTHING", 30)
    folder = game.with_name("the-last-ferry")
    line = edit(folder / "the-last-ferry.yaml", *re.search(r"change `(.*?)` to `(.*?)`", GUIDE).groups())
    said = run(capsys, "check", "--games-dir", folder).out
    assert f"the-last-ferry.yaml:{line}: 30 random games never reached the ending 'sunk'" in said


def test_the_suggested_mistake_is_caught(capsys, game):
    mistake = re.search(r"add `(.*?)` as the first line", GUIDE)[1]
    edit(game / "lost_property.py", "story, stake):\n", f"story, stake):\n        {mistake}\n")
    assert "can tell what claimant-" in run(capsys, "check", "lost-property", "--games-dir", game).out


def test_the_public_surface_is_listed_in_full():
    section = GUIDE.partition("## What a game may import")[2].partition("\n## ")[0]
    of_core, of_words = (set(re.findall(r"`(\w+)`", part)) for part in section.split("`narrator.core.words`"))
    assert of_core == set(core.__all__)
    assert of_words <= set(vars(words))
