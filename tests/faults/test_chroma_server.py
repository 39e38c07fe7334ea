"""The search index on a real `chroma run`, which may be emptied or go away."""

import shutil

import pytest

from narrator.errors import NarratorError
from narrator.retrieval import RulesIndex
from narrator.retrieval.recall import Recall
from narrator.settings import Settings
from support.embedder import embedder  # noqa: F401
from support.services import Chroma

GAME, QUESTION = "speak-with-dead", "what does a queen mean?"
PAST = ["The smith hid a key under the anvil.", "It rained all night.", "A gull stole the bread."]


class Counting:
    def __init__(self, embed):
        self._embed, self.texts = embed, []

    def __call__(self, texts):
        self.texts += texts
        return self._embed(texts)

    def __getattr__(self, name):
        return getattr(self._embed, name)


@pytest.fixture(scope="module")
def chroma():
    with Chroma() as chroma:
        yield chroma


def index_on(url, folder, embed):
    return RulesIndex(Settings(data_dir=folder, chroma_url=url), embed)


def test_it_finds_what_a_folder_does_and_a_second_machine_builds_nothing(chroma, tmp_path, embedder):  # noqa: F811
    first, second = Counting(embedder), Counting(embedder)
    machines = {"folder": (None, embedder), "one": (chroma.url, first), "two": (chroma.url, second)}
    found = [index_on(url, tmp_path / name, embed).search(GAME, QUESTION) for name, (url, embed) in machines.items()]
    assert found[0] == found[1] == found[2]
    assert len(second.texts) < len(first.texts)
    assert [path.parent.name for path in tmp_path.glob("*/index")] == ["folder"]


def test_a_tables_past_is_shared_until_it_is_forgotten(chroma, tmp_path, embedder):  # noqa: F811
    def embedded_by_a_new_process():
        counting = Counting(embedder)
        assert [*Recall(tmp_path, counting, chroma.url).nearest("table", "Where is the key?", PAST, 1)] == [0]
        return set(counting.texts) & set(PAST)

    assert embedded_by_a_new_process() == set(PAST)
    assert embedded_by_a_new_process() == set()
    Recall(tmp_path, embedder, chroma.url).forget("table")
    assert embedded_by_a_new_process() == set(PAST)


def test_a_server_that_is_away_is_named_and_one_that_comes_back_empty_is_filled(chroma, tmp_path, embedder):  # noqa: F811
    index = index_on(chroma.url, tmp_path, embedder)
    found = index.search(GAME, QUESTION)
    chroma.stop()
    with pytest.raises(NarratorError, match=f"Chroma server at 127.0.0.1:{chroma.port}"):
        index.search(GAME, QUESTION)
    shutil.rmtree(chroma.folder / "data")
    chroma.start()
    assert index.search(GAME, QUESTION) == found


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://localhost", "http://localhost:port", "http://me:pw@localhost"]
)
def test_an_address_of_the_wrong_form_is_refused(url, tmp_path):
    with pytest.raises(NarratorError, match="NARRATOR_CHROMA_URL should look like"):
        RulesIndex(Settings(data_dir=tmp_path, chroma_url=url))
