import pytest

from narrator.retrieval import RulesIndex
from narrator.settings import Settings
from support.embedder import embedder  # noqa: F401

PAGE = """\
---
title: The Night Ferry
author: Narrator
licence: MIT
pitch: A smuggler and an inspector cross a lake in fog.
players: 2
minutes: 10
brief: A ferry at night.
---

## Crossing

The crossing lasts six rounds. In each round both players roll a die, and the higher roll chooses the topic of talk.

## Docking

When the ferry docks, the game is over, and both players say what they had hoped for.

## The smuggler's rules {for=smuggler}

You have hidden emeralds inside a wheel of cheese. Scratch your ear whenever you tell a lie.

## The inspector's rules {for=inspector}

Your badge is a forgery, and you were dismissed last spring. You may open one suitcase after the third round.
"""


@pytest.fixture
def page(tmp_path):
    path = tmp_path / "games" / "night-ferry.md"
    path.parent.mkdir()
    path.write_text(PAGE, encoding="utf-8")
    return path


@pytest.fixture
def no_secrets(page):
    """The same game, with no rules that only one role may read."""
    page.write_text(PAGE.partition("## The smuggler's")[0], encoding="utf-8")


@pytest.fixture
def settings(tmp_path, page):
    return Settings(data_dir=tmp_path / "data", games_dir=page.parent)


@pytest.fixture
def index(settings, embedder):  # noqa: F811
    return RulesIndex(settings, embedder)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / "mine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write
