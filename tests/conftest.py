import os

import pytest

from narrator.settings import Settings
from support.caller import Caller
from support.embedder import require_embedder
from support.scripted import ScriptedServer
from support.services import PostgreSQL
from support.tables import lobby_on

OUR_VARIABLES = (
    *(f"NARRATOR_{name}" for name in ("MODEL", "GAMES_DIR", "PROMPTS_DIR", "CONTEXT_SIZE", "THREADS")),
    *(f"NARRATOR_{name}" for name in ("DATABASE_URL", "CHROMA_URL", "PASSCODE")),
    *("OPENAI_BASE_URL", "OPENAI_API_KEY"),
)


def pytest_configure():
    # As the `narrator` command does. Otherwise each worker's idle threads spin on the other's core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_own_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in OUR_VARIABLES:
            patch.delenv(name, raising=False)
        patch.setenv("NARRATOR_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def scripted():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def lobby(scripted, tmp_path):
    """On the scripted model, with no embedder. Its owed work waits for `settle`."""
    with lobby_on(scripted, tmp_path) as lobby:
        yield lobby


@pytest.fixture(scope="session")
def lookups():
    from narrator.voices.prompting.lookups import LiveLookups

    require_embedder()
    return LiveLookups(Settings())


@pytest.fixture
def reading_lobby(scripted, tmp_path, lookups):
    """The same, with the real embedder to read typed lines and search the rules."""
    with lobby_on(scripted, tmp_path, lookups=lookups) as lobby:
        yield lobby


@pytest.fixture
def caller():
    made = []

    def make(url, headers=None):
        made.append(Caller(url, headers))
        return made[-1]

    yield make
    for each in made:
        each.http.close()


@pytest.fixture(scope="session")
def postgres():
    with PostgreSQL() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """A test that takes this runs on each kind of database."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
