"""What is made of a server's list of models."""

from datetime import date, timedelta

import pytest

from narrator.llm import ModelError, open_model, remote
from narrator.settings import Settings
from support.scripted import Fail


def ask(model, **options):
    return model.chat(max_tokens=9, temperature=0, **options).invoke("Hello").text


def in_days(days):
    return (date.today() + timedelta(days)).isoformat()


@pytest.mark.parametrize(
    ("listed", "picked"),
    [
        ({"gpt-4.1-mini": None, "gpt-6.2-sol": None, "gpt-6-luna": None, "gpt-5.6-luna": None}, "gpt-6-luna"),
        ({"gpt-6-luna": in_days(14), "gpt-5.4-mini": in_days(200), "gpt-6.1-terra": None}, "gpt-5.4-mini"),
        ({"babbage-002": None, "gpt-9-astra": None, "gpt-9-mini-tts": None}, "gpt-9-astra"),
        ({"whisper-1": None, "gpt-4.1-mini": in_days(14)}, "gpt-4.1-mini"),
    ],
)
def test_openais_default_is_the_newest_small_model_that_will_last(server, monkeypatch, listed, picked):
    monkeypatch.setattr(remote, "OPENAI_URL", server.url)
    server.pages["/v1/models"] = {"data": [{"id": name, "shutdown_date": day} for name, day in listed.items()]}
    model = server.model(model=None)
    ask(model)
    assert server.requests[0]["model"] == model.status.name == picked


def test_a_default_that_goes_away_is_picked_afresh(server):
    server.models, model = ("old", "new"), server.model(model=None)
    ask(model)
    server.models = ("new",)
    server.say(Fail(404))
    with pytest.raises(ModelError, match="no such model"):
        ask(model)
    ask(model)
    assert [body["model"] for body in server.requests] == ["old", "old", "new"]


@pytest.fixture
def ollama(server):
    server.owner, server.models = "library", ("gpt-oss:120b-cloud", "glm-4.6:cloud", "copied:latest", "llama3.2:latest")
    tags = [{"name": "copied:latest", "remote_host": "https://ollama.com:443"}, {"name": "llama3.2:latest"}]
    server.pages["/api/tags"] = {"models": tags}
    return server


@pytest.mark.parametrize(
    ("named", "used", "destination"),
    [
        (None, "llama3.2:latest", None),
        ("glm-4.6:cloud", "glm-4.6:cloud", "ollama.com"),
        ("copied", "copied", "ollama.com"),
    ],
)
def test_ollamas_cloud_is_used_only_when_named_and_is_never_called_local(ollama, named, used, destination):
    model = ollama.model(model=named)
    ask(model)
    assert (ollama.requests[0]["model"], model.status.destination) == (used, destination)


def test_with_only_cloud_models_nothing_is_sent(ollama):
    ollama.models = ollama.models[:3]
    with pytest.raises(ModelError, match="only cloud models"):
        ask(ollama.model(model=None))
    assert ollama.requests == []


@pytest.mark.parametrize(
    ("host", "destination"),
    [("localhost", "ollama.com"), ("den.example", "den.example and ollama.com"), ("ollama.com", "ollama.com")],
)
def test_a_cloud_models_destination_is_known_before_any_call(host, destination):
    settings = Settings(model="gpt-oss:120b-cloud", base_url=f"http://{host}/v1", api_key=None)
    assert open_model(settings).status.destination == destination


def test_a_named_model_needs_no_list(server):
    server.pages["/v1/models"] = None
    model = server.model()
    model.wait()
    assert model.status.state == "untried"
    assert (bool(ask(model)), model.status.state) == (True, "ready")


@pytest.mark.parametrize(("owner", "flag"), [("llamacpp", None), ("vllm", True)])
def test_a_server_that_can_continue_a_reply_does_once_it_is_known_not_to_be_thinking(server, owner, flag):
    server.owner = owner
    server.say(
        "It works: it opens.", " it shuts.", Fail(400, "Assistant response prefill is incompatible."), "It jams."
    )
    model = server.model()
    assert [ask(model, opening="It works:") for _ in range(3)] == ["it opens.", "it shuts.", "It jams."]
    assert [body["messages"][-1]["role"] for body in server.requests] == ["user", "assistant", "assistant", "user"]
    assert [body.get("continue_final_message") for body in server.requests] == [None, flag, flag, None]
