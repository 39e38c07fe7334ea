import huggingface_hub
import numpy as np
import pytest

from narrator.retrieval import Embedder, EmbedderUnavailable


def unreachable(*args):
    raise ConnectionError


def test_like_meanings_are_near(embedder):
    ghost, spirit, pizza = embedder(["a ghost haunts the house", "a spirit lingers in the mansion", "order a pizza"])
    assert ghost @ ghost == pytest.approx(1, abs=1e-5)
    assert ghost @ spirit > ghost @ pizza + 0.3


def test_a_vector_does_not_depend_on_the_texts_beside_it(embedder):
    assert np.array_equal(embedder(["roll", "word " * 2000, "", "\udcff"])[0], embedder(["roll"])[0])


def test_a_cached_model_needs_no_network(embedder, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", unreachable)
    assert np.array_equal(Embedder()(["roll"]), embedder(["roll"]))


def test_a_failed_download_says_what_to_do(monkeypatch):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *args: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", unreachable)
    with pytest.raises(EmbedderUnavailable, match="could not be downloaded"):
        Embedder()(["roll"])
