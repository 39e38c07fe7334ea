import pytest

from narrator.settings import Settings
from narrator.table import Lobby
from narrator.ui import app, sharing
from support.browser import LAN_ADDRESS


@pytest.fixture(autouse=True)
def tunnels(monkeypatch):
    """Loopback stands in for the local network, and no tunnel is ever opened. Lists the tunnels asked for."""
    asked = []
    monkeypatch.setattr(sharing, "lan_address", lambda: LAN_ADDRESS)
    monkeypatch.setattr(
        sharing.networking, "setup_tunnel", lambda *to: asked.append(to[:2]) or "http://stand-in.invalid"
    )
    return asked


@pytest.fixture
def settings(tmp_path):
    return Settings(model="none", data_dir=tmp_path / "data", games_dir=None, prompts_dir=None)


@pytest.fixture
def lobby(settings):
    with Lobby(settings, background=False) as lobby:
        yield lobby


@pytest.fixture
def site(lobby):
    with app.running(lobby, port=0) as site:
        yield site
