from textwrap import dedent

import pytest

from narrator.evals.runner import Runner
from narrator.evals.tape import Live
from narrator.settings import Settings
from narrator.voices.prompting.lookups import LiveLookups
from support.embedder import require_embedder
from support.scripted import ScriptedServer


@pytest.fixture
def write(tmp_path):
    """Write a scenario from parts, and give its path."""

    def write(*parts, name="play.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(dedent(part).lstrip("\n") for part in parts), encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def index_dir(tmp_path_factory):
    require_embedder()
    return tmp_path_factory.mktemp("index")


@pytest.fixture
def server():
    with ScriptedServer() as server:
        yield server


@pytest.fixture(scope="session")
def lookups(index_dir):
    return LiveLookups(Settings(data_dir=index_dir, games_dir=None, prompts_dir=None))


@pytest.fixture
def record(server, index_dir, lookups, monkeypatch):
    monkeypatch.setattr(Live, "lookups", lookups)  # So that the referee learns its examples once.

    def record(path, *, settings=None, **options):
        with Runner(server.settings(data_dir=index_dir, **settings or {}), record=True, **options) as runner:
            return runner.run_file(path)

    return record


@pytest.fixture(scope="session")
def offline():
    with Runner(Settings(games_dir=None, prompts_dir=None)) as runner:
        yield runner
