"""Reading a rulebook from its file."""

from functools import cache
from pathlib import Path
from typing import Any

from narrator.core import Game
from narrator.library.borrowed import Borrowed
from narrator.library.files import YamlFile
from narrator.rulebook import Rulebook, compiled
from narrator.rulebook.schema import json_schema


def game_from(file: YamlFile, slug: str) -> type[Game]:
    """A mistake, found now or in play, is raised with its line in this file."""
    return compiled(file.validate(Rulebook), slug, file.mistake)


@cache
def bundled_game(path: Path) -> type[Game]:
    """Compiled once, as a module is imported once."""
    return game_from(YamlFile.bundled(path), path.stem)


def file_schema() -> dict[str, Any]:
    return json_schema(Borrowed)
