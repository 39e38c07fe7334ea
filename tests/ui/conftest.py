import httpx
import pytest

from narrator.settings import Settings
from narrator.table import Lobby
from narrator.ui import app, doors
from support.browser import LAN_ADDRESS


class Caller:
    """Makes the page's requests with no page, and keeps its own cookies."""

    def __init__(self, url, headers=None):
        self.http = httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False)
        components = self.http.get("/config").json()["components"]
        self._link = next(each["id"] for each in components if each["props"].get("elem_id") == "link")

    def call(self, function, data):
        body = {"component_id": self._link, "fn_name": function, "session_hash": "raw", "data": data}
        return self.http.post("/gradio_api/component_server/", json=body).raise_for_status().json()

    def act(self, action, where=None, /, **args):
        return self.call("act", {"do": action, "where": where or {}, "args": args})

    def frame(self, **where):
        return self.call("watch", {"where": where})

    def html(self, **where):
        return "\n".join(self.frame(**where)["html"].values())

    def sign_in(self, passcode=""):
        return self.http.post("/sign-in", json={"passcode": passcode})


@pytest.fixture(autouse=True)
def tunnels(monkeypatch):
    """Loopback stands in for the local network, and no tunnel is ever opened. Lists the tunnels asked for."""
    asked = []
    monkeypatch.setattr(doors, "lan_address", lambda: LAN_ADDRESS)
    monkeypatch.setattr(doors.networking, "setup_tunnel", lambda *to: asked.append(to[:2]) or "http://stand-in.invalid")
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


@pytest.fixture
def caller():
    made = []

    def make(url, headers=None):
        made.append(Caller(url, headers))
        return made[-1]

    yield make
    for each in made:
        each.http.close()
