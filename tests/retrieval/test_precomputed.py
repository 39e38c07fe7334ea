import numpy as np
import pytest

from narrator.retrieval import precomputed as module
from narrator.retrieval.precomputed import EDITIONS_KEPT, precomputed

ARRAYS = [np.linspace(0, 1, 4000, dtype=np.float32).reshape(-1, 8), np.ones(3, np.float32)]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def is_computed(key):
    calls = []
    found = precomputed("test", key, lambda: calls.append(key) or ARRAYS)
    assert [(each.shape, each.tobytes()) for each in found] == [(each.shape, each.tobytes()) for each in ARRAYS]
    return bool(calls)


def test_each_key_is_computed_once():
    assert [is_computed(key) for key in ("a", "a", "b", "a")] == [True, False, True, False]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-50], lambda data: data[:5000] + bytes(4096) + data[9096:]],
    ids=["empty", "cut short", "a page of zeros"],
)
def test_a_damaged_file_is_made_again(cache, damage):
    is_computed("a")
    [file] = cache.glob("test/*")
    file.write_bytes(damage(file.read_bytes()))
    assert [is_computed("a"), is_computed("a")] == [True, False]


def test_a_cache_that_cannot_be_written_only_costs_time(cache, caplog):
    cache.write_text("a file, where the folder should be")
    assert [is_computed("a"), is_computed("a")] == [True, True]
    assert "Nothing can be cached" in caplog.text


def test_old_editions_go(cache):
    for key in range(EDITIONS_KEPT + 2):
        is_computed(key)
    assert len([*cache.glob("test/*")]) == EDITIONS_KEPT
