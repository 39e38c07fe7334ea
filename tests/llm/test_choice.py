import subprocess
import sys

import pytest

from narrator.errors import NarratorError
from narrator.llm import ModelError, open_model
from narrator.settings import Settings


@pytest.fixture
def choose(tmp_path):
    nothing = {"model": None, "base_url": None, "api_key": None, "data_dir": tmp_path}
    return lambda **given: open_model(Settings(**nothing | given))


@pytest.mark.parametrize(
    ("given", "name", "state", "destination"),
    [
        ({}, "SmolLM3-3B", "fetching", None),
        ({"model": "smollm2-135m"}, "SmolLM2-135M", "fetching", None),
        ({"model": "SmolLM3-3B", "api_key": "k"}, "SmolLM3-3B", "fetching", None),
        ({"api_key": "k"}, "SmolLM3-3B", "fetching", None),
        ({"api_key": "k", "model": "gpt-5.4"}, "gpt-5.4", "untried", "api.openai.com"),
        ({"base_url": "https://me:pw@llm.example:8/v1", "api_key": "k", "model": "m"}, "m", "untried", "llm.example"),
        ({"base_url": "http://127.0.0.1.example/v1", "model": "m"}, "m", "untried", "127.0.0.1.example"),
        ({"base_url": "http://localhost:1/v1", "model": "served.gguf"}, "served.gguf", "untried", None),
        ({"base_url": "http://[::1]:1/v1", "model": "m"}, "m", "untried", None),
        ({"model": "None", "base_url": "https://llm.example/v1", "api_key": "k"}, "none", "off", None),
    ],
)
def test_settings_choose_the_model_without_touching_it(choose, tmp_path, given, name, state, destination):
    status = choose(**given).status
    assert (status.name, status.state, status.destination) == (name, state, destination)
    assert not list(tmp_path.iterdir())


def test_a_local_file_is_run_here_even_with_a_key(choose, tmp_path):
    (tmp_path / "mine.gguf").touch()
    status = choose(model=str(tmp_path / "mine.gguf"), api_key="k").status
    assert (status.name, status.state, status.destination) == ("mine", "starting", None)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"model": "missing.gguf", "api_key": "k"}, "no model file at .*missing.gguf"),
        ({"model": "llama9"}, "Unknown model 'llama9'. Choose SmolLM3-3B"),
        ({"base_url": "localhost:11434"}, "not a web address"),
        ({"base_url": "http://localhost:port/v1"}, "not a web address"),
        ({"api_key": "sk-“pasted”", "model": "gpt-5.4"}, "Copy it again"),
    ],
)
def test_a_bad_choice_is_explained(choose, given, cause):
    with pytest.raises(ModelError, match=cause):
        choose(**given)


@pytest.mark.parametrize("given", [{}, {"api_key": "k"}, {"base_url": "http://localhost:1/v1"}])
def test_the_context_follows_the_settings(choose, monkeypatch, given):
    monkeypatch.delenv("NARRATOR_CONTEXT_SIZE", raising=False)
    assert choose(**given).context == 4096
    monkeypatch.setenv("NARRATOR_CONTEXT_SIZE", " 16384 ")
    assert (choose(**given).context, choose(**given, context_size=8192).context) == (16384, 8192)


@pytest.mark.parametrize(
    ("size", "cause"), [("8k", "whole number"), ("2048", "from 4096"), ("65536", "embedded model takes .* 32,768")]
)
def test_a_bad_context_size_is_explained(choose, monkeypatch, size, cause):
    monkeypatch.setenv("NARRATOR_CONTEXT_SIZE", size)
    with pytest.raises(NarratorError, match=cause):
        choose()


def test_no_model_refuses_calls_and_stays_off(choose):
    with choose(model="none") as model:
        with pytest.raises(ModelError, match="No model"):
            model.chat(max_tokens=9, temperature=0).invoke("Hello")
        assert model.status.state == "off"


def test_an_unnamed_model_is_the_first_that_the_server_lists(server):
    server.models = ()
    model = server.model(model=None)
    with pytest.raises(ModelError, match="lists no models"):
        model.wait()
    assert model.status.state == "down"

    server.models = ("nomic-embed-text", "embedded/first", "second")
    model.chat(max_tokens=9, temperature=0).invoke("Hello")
    assert server.requests[0]["model"] == model.status.name == "embedded/first"


def test_opening_a_model_imports_nothing_slow():
    script = (
        "import sys, narrator.llm, narrator.settings as s; narrator.llm.open_model(s.Settings(model='SmolLM3-3B'));"
        "print({'langchain_core', 'openai', 'gguf', 'xllamacpp', 'huggingface_hub', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
