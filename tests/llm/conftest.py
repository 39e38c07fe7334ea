import pytest

from narrator.llm.client import faults
from support.scripted import ScriptedServer


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(faults, "FIRST_PAUSE", 0)
    with ScriptedServer() as server:
        yield server
