import threading

import pytest

from narrator.errors import NarratorError
from narrator.retrieval import RulesIndex
from narrator.ui import rankings


@pytest.fixture
def host(site, caller, monkeypatch):
    monkeypatch.setattr(rankings, "PATIENCE_SECONDS", 0.01)
    return caller(site.sharing.local_url)


def eventually(host, wish, words):
    return any(words in host.html(wanted={"wish": wish}) for _ in range(200))


def test_no_page_waits_while_the_library_is_first_indexed(host, monkeypatch):
    indexed, begun = threading.Event(), []

    def rank(_, wish):
        begun.append(wish)
        indexed.wait(60)
        return {"rendezvous": 0.5}

    monkeypatch.setattr(RulesIndex, "rank_games", rank)
    wish = "old flames who meet once more"
    for typed in range(16, len(wish) + 1):
        assert "Looking through the games" in host.html(wanted={"wish": wish[:typed]})
    assert "game-rendezvous" in host.html(wanted={"wish": "for two"})
    assert len(begun) == 1
    indexed.set()
    assert eventually(host, wish, "game-rendezvous")


def test_without_the_search_model_the_limits_still_hold(host, monkeypatch):
    def rank(*_):
        raise NarratorError("The search model could not be downloaded.")

    monkeypatch.setattr(RulesIndex, "rank_games", rank)
    wish = "old flames who meet, for two"
    assert eventually(host, wish, "could not be downloaded")
    page = host.html(wanted={"wish": wish})
    assert "game-rendezvous" in page
    assert "game-goblin-voltron" not in page
