import time
import traceback
from email.utils import formatdate

import pytest

from narrator.llm import ModelError
from narrator.llm.client import reply
from narrator.llm.client.hangup import Line
from support.scripted import BadJson, Drop, Fail, FailInStream, Hang, Raw, Reply, ScriptedServer

KEY = "sk-very-secret"


def ask(model):
    return "".join(chunk.text for chunk in model.chat(max_tokens=9, temperature=0).stream("Hello"))


@pytest.mark.parametrize(
    ("fault", "cause", "requests"),
    [
        (Fail(401, f"Incorrect key: {KEY}"), "refused the key", 1),
        (Fail(404), "no such model", 1),
        (Fail(429, retry_after=0), "rate limit", 3),
        (Fail(429, retry_after=3600), "rate limit", 1),
        (Fail(429, retry_after="Fri, 01 Jan 2100 00:00:00 GMT"), "rate limit", 1),
        (Fail(429, retry_after="soon"), "rate limit", 3),
        (Fail(429, code="insufficient_quota"), "no credit", 1),
        (Fail(500, f"Crashed on {KEY}."), r"error 500.*Crashed on \[key\]", 3),
        (Fail(400, "The request exceeds the available context size."), "overflowed", 1),
        (Fail(400, "max_tokens is too large.", code="context_length_exceeded"), "overflowed", 1),
        (FailInStream("The model is loaded with context length of only 2048."), "overflowed", 1),
        (FailInStream(f"Overloaded, {KEY}."), r"failed.*Overloaded, \[key\]", 3),
        (Fail(200, "Unexpected endpoint or method."), "ends in /v1", 1),
        (Raw(502, "<html>Bad Gateway</html>"), r"error 502.*log\.$", 3),
        (Raw(200, "<html>Welcome</html>"), "ends in /v1", 1),
        (Raw(events=[{"choices": [{"delta": {"content": 7}}]}]), "could not be read", 3),
        (Hang(), "timed out", 1),
        (Hang(keep_alive=True), "timed out", 1),
        (Drop(), "dropped the reply", 3),
        (Drop("The door"), "dropped the reply", 3),
        (Drop("It opens. The"), "dropped the reply", 1),
        (Fail(500, "model requires more system memory than is available"), "too little memory", 1),
        (Fail(400, "Bad \x1b[2J\u202erequest"), "“Bad \\[2J request”", 1),
        (" \n", "empty reply", 3),
        (Reply("<think>Let me", finish_reason="length"), "spent its tokens on thinking", 2),
        (BadJson(), "could not be read", 3),
    ],
    ids=repr,
)
def test_a_fault_is_explained_without_the_key_and_then_forgotten(server, fault, cause, requests):
    server.respond = lambda body: fault
    model = server.model(api_key=KEY, **{"timeout": 1} if isinstance(fault, Hang) else {})
    with pytest.raises(ModelError, match=cause) as caught:
        ask(model)
    assert server.keys == [KEY] * requests
    assert (model.status.state, model.status.detail) == ("down", str(caught.value))
    assert KEY not in "".join(traceback.format_exception(caught.value)) + repr(model.chat(max_tokens=1, temperature=0))

    server.say("It opens.")
    assert ask(model) == "It opens."
    assert model.status.state == "ready"


def test_a_passing_fault_costs_only_the_wait_that_the_server_asks_for(server, monkeypatch):
    pauses = []
    monkeypatch.setattr(Line, "pause", lambda line, seconds: pauses.append(seconds))
    server.say(Fail(429, retry_after=2), Fail(503, retry_after=1.5), "It opens.")
    assert ask(server.model()) == "It opens."
    assert pauses == [2, 1.5]


def test_a_wait_may_be_asked_for_as_a_date(server, monkeypatch):
    pauses = []
    monkeypatch.setattr(Line, "pause", lambda line, seconds: pauses.append(seconds))
    monkeypatch.setattr(time, "time", lambda: 1_000_000.0)
    server.say(Fail(429, retry_after=formatdate(1_000_007, usegmt=True)), "It opens.")
    assert (ask(server.model()), pauses) == ("It opens.", [7])


def test_a_server_that_has_gone_is_named():
    with ScriptedServer() as server:
        pass
    with server.model() as model, pytest.raises(ModelError, match=r"127\.0\.0\.1:\d+ cannot be reached"):
        ask(model)


def test_a_reply_that_ignores_its_limit_is_cut_off(server, monkeypatch):
    monkeypatch.setattr(reply, "LONGEST_REPLY", 12)
    server.say("and on " * 50)
    assert ask(server.model()) == "and on and on "
