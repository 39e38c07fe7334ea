"""Fetching and converting, against a hub on loopback that publishes a tiny model of random weights."""

import hashlib
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import gguf
import ml_dtypes
import numpy as np
import pytest
from filelock import FileLock
from huggingface_hub import constants
from safetensors.numpy import save

from narrator.llm import ModelError
from narrator.llm.catalogue import SMOLLM2
from narrator.llm.embedded import hub, quantise
from narrator.llm.embedded.fetch import fetch
from narrator.llm.embedded.model import EmbeddedModel

TINY = replace(SMOLLM2, name="Tiny", gguf_repo="us/tiny-gguf", gguf_file="tiny.gguf", weights_repo="us/tiny")
PUBLISHED = bytes(range(256)) * 400
WIDTH = 256
SHAPES = {
    "model.embed_tokens.weight": (4, WIDTH),
    "model.layers.0.self_attn.q_proj.weight": (8, WIDTH),
    "model.layers.0.mlp.up_proj.weight": (600, WIDTH),
    "model.layers.0.mlp.down_proj.weight": (WIDTH, 96),
    "model.norm.weight": (WIDTH,),
}
WEIGHTS = {key: np.random.default_rng(0).normal(size=shape).astype(ml_dtypes.bfloat16) for key, shape in SHAPES.items()}
CONFIG = {
    "model_type": "smollm3",
    "num_hidden_layers": 1,
    "max_position_embeddings": 64,
    "hidden_size": WIDTH,
    "intermediate_size": 96,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "rms_norm_eps": 1e-6,
    "rope_theta": 1e4,
    "vocab_size": 4,
    "eos_token_id": 2,
}
TOKENIZER = {
    "model": {"vocab": {"a": 0, "é": 1}, "merges": ["a é"]},
    "added_tokens": [{"id": 2, "content": "<end>", "special": True}],
}
SOURCES = {
    "config.json": json.dumps(CONFIG).encode(),
    "tokenizer.json": json.dumps(TOKENIZER).encode(),
    "tokenizer_config.json": b"{}",
    "model.safetensors": save(WEIGHTS),
}


class Hub(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_HEAD(self):
        return self.send_headers(0)

    def do_GET(self):
        state = self.server.state
        asked = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        state.starts.append(asked)
        start = asked if state.resumes else 0
        content = self.send_headers(start)
        self.wfile.write(state.tamper(content)[start : state.cut_at])

    def send_headers(self, start):
        content = self.server.state.files.get(self.path.rpartition("/")[2], b"")
        self.send_response(403 if not content else 206 if start else 200)
        self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        return content


@pytest.fixture
def site(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as http:
        http.state = SimpleNamespace(files={"tiny.gguf": PUBLISHED}, starts=[], cut_at=None, resumes=True, tamper=bytes)
        template = f"http://127.0.0.1:{http.server_port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(hub, "sleep", lambda seconds: None)
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield http.state
        http.shutdown()


@pytest.fixture
def target(tmp_path):
    return tmp_path / "models" / "Tiny.gguf"


def quietly(sentence, share):
    pass


def left_beside(target):
    return {path.name for path in target.parent.iterdir() if path.suffix != ".lock"}


def interrupt(site, target):
    site.cut_at = 30_000
    with pytest.raises(ModelError, match="what has arrived is kept"):
        fetch(TINY, target, quietly)
    assert not target.exists()
    site.cut_at, site.starts = None, []


def test_the_size_comes_first_and_then_progress(site, target, capsys):
    shares = []
    fetch(TINY, target, lambda sentence, share: shares.append(share))
    assert target.read_bytes() == PUBLISHED
    assert left_beside(target) == {"Tiny.gguf"}
    assert (shares[0], shares[-1]) == (None, 1)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert next(line for line in printed.err.splitlines() if "Tiny" in line).startswith("Downloading Tiny, 0.00 GB.")


@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_download_goes_on_from_where_it_stopped(site, target, resumes):
    interrupt(site, target)
    site.resumes = resumes
    fetch(TINY, target, quietly)
    assert site.starts == [30_000]
    assert target.read_bytes() == PUBLISHED


def test_a_file_that_changed_meanwhile_is_begun_again(site, target):
    interrupt(site, target)
    site.files["tiny.gguf"] = PUBLISHED[::-1]
    fetch(TINY, target, quietly)
    assert target.read_bytes() == PUBLISHED[::-1]


def test_a_damaged_download_is_thrown_away(site, target):
    site.tamper = lambda content: content[::-1]
    with pytest.raises(ModelError, match="damaged"):
        fetch(TINY, target, quietly)
    site.tamper = bytes
    fetch(TINY, target, quietly)
    assert target.read_bytes() == PUBLISHED


def test_a_full_disk_is_noticed_before_the_download(site, target, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    with pytest.raises(ModelError, match="disk space"):
        fetch(TINY, target, quietly)
    assert site.starts == []


def test_two_copies_download_once(site, target):
    with ThreadPoolExecutor() as copies:
        list(copies.map(lambda _: fetch(TINY, target, quietly), range(2)))
    assert site.starts == [0]


def test_a_call_does_not_wait_for_a_download(site, target):
    target.parent.mkdir()
    with FileLock(target.with_suffix(".lock")), EmbeddedModel(target, TINY) as model:
        with pytest.raises(ModelError, match="still downloading"):
            model.chat(max_tokens=9, temperature=0).invoke("Hello")
        assert model.status.state == "fetching"
    model._preparing.join()
    assert (model.status.state, site.starts) == ("off", [])


def test_a_hub_that_refuses_everything_leaves_the_model_down(site, target):
    site.files = {}
    with EmbeddedModel(target, TINY) as model:
        with pytest.raises(ModelError, match="error 403"):
            model.wait()
        with pytest.raises(ModelError, match="error 403"):
            model.chat(max_tokens=9, temperature=0).invoke("Hello")
        assert model.status.state == "down"


@pytest.mark.parametrize("native", [True, False])
def test_weights_are_converted_when_the_published_file_is_refused(site, target, monkeypatch, native):
    if not native:
        monkeypatch.setattr(quantise, "_native_quantiser", lambda: None)
    site.files = SOURCES
    fetch(TINY, target, quietly)
    assert left_beside(target) == {"Tiny.gguf"}

    model = gguf.GGUFReader(target)
    assert model.fields["tokenizer.ggml.tokens"].contents() == ["a", "é", "<end>", "[PAD3]"]
    assert model.fields["tokenizer.ggml.eos_token_id"].contents() == 2
    embedding, query, up, down, norm = (weights.astype(np.float32) for weights in WEIGHTS.values())
    expected = {
        "token_embd.weight": embedding,
        "blk.0.attn_q.weight": query[[0, 2, 1, 3, 4, 6, 5, 7]],
        "blk.0.ffn_up.weight": up,
        "blk.0.ffn_down.weight": down,
        "output_norm.weight": norm,
    }
    assert {tensor.name for tensor in model.tensors} == expected.keys()
    for tensor in model.tensors:
        error = gguf.dequantize(tensor.data, tensor.tensor_type) - expected[tensor.name]
        assert np.sqrt(np.mean(error**2)) < 0.1
