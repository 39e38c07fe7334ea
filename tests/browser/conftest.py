import pytest

from support.browser import Player, Server, chromium, find_chromium
from support.embedder import require_embedder
from support.scripted import ScriptedServer


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def scripted():
    with ScriptedServer() as model:
        yield model


@pytest.fixture
def model(scripted):
    """The scripted model, which goes back to improvising after the test."""
    yield scripted
    scripted.respond = scripted.improvise


@pytest.fixture(scope="package")
def start_server(scripted, tmp_path_factory):
    find_chromium()
    require_embedder()
    return lambda: Server(tmp_path_factory.mktemp("server") / "data", model="scripted", base_url=scripted.url, seed=1)


@pytest.fixture(scope="package")
def server(start_server):
    """Shared by the tests that neither restart it nor let others in. Their tables go on, so any may be the latest."""
    with start_server() as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def visitor(browser, server):
    """Makes a player with a fresh browser profile, whose page must raise no error."""
    players = []

    def visit(url=server.url, **context):
        players.append(Player(browser, url, **context))
        return players[-1]

    yield visit
    for player in players:
        player.close()
    assert [error for player in players for error in player.errors] == []
