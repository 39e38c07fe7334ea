import json
import os
from dataclasses import replace

import pytest

from narrator.cli import main
from narrator.errors import NarratorError
from narrator.llm import open_model
from narrator.llm.adjustable import Trial
from narrator.llm.embedded import model as embedded
from narrator.llm.preferences import Preferences
from narrator.llm.remote import RemoteModel
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.talk import ContinueStory
from narrator.voices.prompting.prompter import Prompter
from support.scripted import Fail, ScriptedServer
from support.tables import NoLookups, eventually, gather

KEY = "sk-quince-1234"
form = Preferences.from_form


@pytest.fixture
def settings(tmp_path):
    return Settings(model=None, base_url=None, api_key=None, context_size=None, data_dir=tmp_path, adjustable=True)


@pytest.fixture
def model(settings):
    with open_model(replace(settings, model="none")) as model:
        yield model


@pytest.fixture
def other():
    with ScriptedServer(models=("big", "text-embed", "small")) as other:
        yield other


def ask(model, temperature=0.7):
    return model.chat(max_tokens=9, temperature=temperature, seed=1).invoke("Hello").text


def test_an_open_table_goes_on_with_the_new_model(settings, model, server, other):
    model.choose(form(base_url=server.url))
    with Lobby(settings, Prompter(model, NoLookups()), background=False) as lobby:
        _, guest = gather(lobby, "binary-trinity", "Ann")
        lobby.settle(guest.table)
        before = len(server.requests)
        model.choose(form(base_url=other.url, model="small", context_size="8192"))
        guest.send(ContinueStory())
        lobby.settle(guest.table)
        assert len(server.requests) == before > 0
        assert {request["model"] for request in other.requests} == {"small"}
        assert lobby.model.context == 8192


def test_default_requests_are_the_same_bytes(model, server):
    model.choose(form(base_url=server.url, model="scripted"))
    ask(model), ask(server.model())
    assert server.raw_requests[0] == server.raw_requests[1]
    assert set(server.requests[0]) == {
        *("messages", "model", "max_tokens", "temperature", "seed", "stream", "stream_options")
    }


def test_tuning_reaches_requests_and_leaves_rulings_cold(model, server):
    model.choose(form(base_url=server.url, temperature="1.3", extra_fields='{"top_k": 40}'))
    ask(model), ask(model, temperature=0)
    assert [(each["temperature"], each["top_k"]) for each in server.requests] == [(1.3, 40), (0, 40)]


def test_a_choice_outlives_a_restart_but_only_for_the_web_table(settings, model, server, monkeypatch):
    model.choose(form(base_url=server.url, temperature=0.2), KEY)
    monkeypatch.setattr("narrator.ui.app.serve", lambda given: served.append(given))
    served = []
    main(["--data-dir", str(settings.data_dir)])
    with open_model(replace(settings, adjustable=served[0].adjustable)) as restarted:
        ask(restarted)
    ask(server.model(data_dir=settings.data_dir))
    assert [each["temperature"] for each in server.requests] == [0.2, 0.7]
    assert server.keys == [KEY, "none"]


def test_the_key_is_in_one_private_file(settings, model, server):
    model.choose(form(base_url=server.url), f" {KEY}\n")
    (holder,) = [path for path in settings.data_dir.iterdir() if KEY in path.read_text()]
    assert os.name == "nt" or holder.stat().st_mode & 0o777 == 0o600
    assert model.has_key
    assert KEY not in repr((model.preferences, model.status))
    model.choose(model.preferences, "")
    assert not holder.exists()
    assert not model.has_key


def test_a_key_goes_to_its_own_address_alone(settings, model, server, other):
    model.choose(form(base_url=server.url), KEY)
    with open_model(replace(settings, base_url=other.url)) as flagged:
        ask(flagged)
    model.test(form(base_url=other.url))
    model.choose(form(base_url=other.url))
    ask(model)
    with open_model(replace(settings, api_key="sk-for-openai")) as restarted:
        ask(restarted)
    assert other.keys == ["none"] * 4


@pytest.mark.parametrize("to_a_server", [False, True])
def test_a_key_is_kept_with_its_server_and_forgotten_with_it(settings, model, server, other, to_a_server):
    model.choose(form(base_url=server.url), KEY)
    model.choose(form(base_url=server.url + "/", temperature=1))
    ask(model)
    model.choose(form(base_url=other.url) if to_a_server else form(model="none"))
    assert not any(KEY in path.read_text() for path in settings.data_dir.iterdir())
    model.choose(form(base_url=server.url))
    ask(model)
    assert server.keys == [KEY, "none"]


@pytest.mark.parametrize(("accepted", "destination"), [(True, "api.openai.com"), (False, None)])
def test_an_exported_key_is_offered_once_and_the_answer_holds_for_commands(
    settings, monkeypatch, accepted, destination
):
    monkeypatch.setattr(RemoteModel, "start", lambda model: None)
    page = replace(settings, api_key=KEY)
    command = replace(page, adjustable=False)
    with open_model(page) as model:
        assert (model.offers_openai, model.status.embedded, open_model(command).status.embedded) == (True, True, True)
        model.answer_offer(accepted=accepted)
        model.answer_offer(accepted=not accepted)
        assert (model.status.destination, model.has_key) == (destination, accepted)
    assert not open_model(page).offers_openai
    assert [open_model(each).status.destination for each in (page, command)] == [destination] * 2
    assert not any(KEY in path.read_text() for path in settings.data_dir.iterdir())


@pytest.mark.parametrize("given", [{}, {"api_key": KEY, "model": "none"}, {"api_key": KEY, "base_url": "http://[::1]"}])
def test_openai_is_not_offered_without_a_key_that_lies_idle(settings, given):
    assert not open_model(replace(settings, **given)).offers_openai


@pytest.mark.parametrize(("temperature", "size"), [("0,7", "8,192"), (" ,7 ", "8.192"), ("0.7", "8 192")])
def test_numbers_are_read_as_people_write_them(temperature, size):
    assert form(temperature=temperature, context_size=size) == Preferences(temperature=0.7, context_size=8192)


def test_flags_and_variables_win_at_the_start(settings, model, server):
    model.choose(form(base_url=server.url, model="kept", context_size=50_000), KEY)
    assert open_model(replace(settings, model="none")).status.state == "off"
    assert open_model(replace(settings, model="SmolLM2-135M")).context == 4096
    with open_model(replace(settings, base_url=server.url, api_key="given", context_size=5000)) as flagged:
        ask(flagged)
        assert (flagged.context, flagged.overridden) == (5000, ["base_url", "context_size"])
        flagged.choose(flagged.preferences)
    assert (server.keys, server.requests[0]["model"]) == (["given"], "kept")
    assert "given" not in (settings.data_dir / "api-key.json").read_text()


def test_a_password_in_a_flag_is_not_shown(settings, server):
    assert open_model(replace(settings, base_url=server.url.replace("//", "//a:b@"))).preferences.base_url == server.url


def test_an_embedded_server_survives_tuning_and_stops_when_unwanted(model, server, tmp_path, monkeypatch):
    launched = []

    class Process:
        key, has_stopped = "local", False

        def __init__(self, *arguments):
            launched.append(self)

        def await_url(self):
            return server.url

        def stop(self):
            self.has_stopped = True

    monkeypatch.setattr(embedded, "ServerProcess", Process)
    (file := tmp_path / "mine.gguf").touch()
    assert model.test(form(model=str(file))) == Trial(None, "mine is on this machine.")
    model.choose(form(model=str(file)))
    eventually(lambda: model.status.state == "ready")
    assert (model.test(form(model=str(file))).ok, len(server.requests)) == (True, 1)
    launched[0].has_stopped = True
    assert (model.status.state, model.test(form(model=str(file))).ok) == ("down", False)
    launched[0].has_stopped = False
    model.choose(form(model=str(file), temperature=1))
    assert [each.has_stopped for each in launched] == [False]
    model.choose(form(model="none"))
    assert [each.has_stopped for each in launched] == [True]


def test_a_trial_lists_models_and_explains_a_failure(model, other):
    assert [each.name for each in model.models_at(other.url)] == ["big", "small"]
    other.say(Fail(401, KEY), Fail(400, f"Unknown field top_z for {KEY}"))
    wrong_key, wrong_field, fine = (model.test(form(base_url=other.url), KEY) for _ in range(3))
    assert (wrong_key.ok, wrong_field.ok, fine.ok) == (False, False, True)
    assert "refused the key" in wrong_key.detail
    assert "top_z for [key]" in wrong_field.detail
    assert model.status.state == "off"


def test_a_dead_address_after_a_good_one_is_said_to_be_dead(model, server):
    with ScriptedServer() as gone:
        dead = form(base_url=gone.url, model="scripted")
    model.choose(form(base_url=server.url))
    eventually(lambda: model.status.state == "ready")
    assert server.url in model.test(model.preferences).detail
    assert not model.test(dead).ok
    model.choose(dead)
    assert model.status.state in ("untried", "down")
    eventually(lambda: "cannot be reached" in model.status.detail)


def test_a_refused_choice_changes_nothing(settings, model):
    with pytest.raises(NarratorError, match="up to 32,768"):
        model.choose(form(context_size=100_000))
    assert model.status.state == "off"
    assert not list(settings.data_dir.iterdir())


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"temperature": "nan"}, "from 0 to 2"),
        ({"context_size": "12"}, "from 4,096"),
        ({"model": "a\nb"}, "one line"),
        ({"base_url": "localhost:11434"}, "not a web address"),
        ({"base_url": "http://me:pw@localhost/v1"}, "cannot hold a password"),
        ({"extra_fields": '{"messages": [], "Stream": false}'}, "cannot set messages, stream"),
        ({"extra_fields": "{top_p: 1}"}, "not JSON.*column 2"),
        ({"extra_fields": "[1]"}, "a JSON object"),
        ({"extra_fields": '{"a": NaN}'}, "a JSON object"),
        ({"extra_fields": "[" * 1990 + "]" * 1990}, "nest at most"),
        ({"extra_fields": json.dumps({"a": "x" * 4000})}, "at most 4,000"),
    ],
)
def test_bad_values_are_explained(values, complaint):
    with pytest.raises(NarratorError, match=complaint):
        form(**values)


@pytest.mark.parametrize("name", ["settings.json", "api-key.json"])
def test_a_damaged_file_is_named_and_not_quoted(settings, name):
    (settings.data_dir / name).write_text(json.dumps({"secret": KEY}))
    with pytest.raises(NarratorError, match=f"{name} is damaged") as caught:
        open_model(settings)
    assert KEY not in str(caught.value)
