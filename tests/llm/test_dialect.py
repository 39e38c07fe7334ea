"""Scripted servers that keep the rules which other servers document."""

import pytest

from narrator.llm import ModelError, remote
from support.scripted import Fail, FailInStream, Reply

RULING = {"type": "object", "properties": {"hard": {"type": "boolean"}}}
WORDS = "It opens."


def ask(model, **options):
    return model.chat(max_tokens=40, temperature=0.5, seed=7, **options).invoke("I knock.").text


def sent(server, option):
    return [body.get(option) for body in server.requests]


@pytest.fixture
def as_openai(server, monkeypatch):
    monkeypatch.setattr(remote, "OPENAI_URL", server.url)
    return server.model(model=None, api_key="k")


def test_openai_is_sent_its_own_name_for_the_limit(server, as_openai):
    ask(as_openai)
    [body] = server.requests
    assert (body["model"], body["max_completion_tokens"], body["temperature"]) == ("scripted", 40, 0.5)
    assert not {"max_tokens", "reasoning_effort"} & body.keys()


def test_openai_gets_a_strict_schema_then_a_loose_one_then_none(server, as_openai):
    server.say(*[Fail(400, "Invalid schema: 'seed' is not required.", param="response_format")] * 2, "{}")
    ask(as_openai, schema=RULING)
    ask(as_openai, schema=RULING)
    forms = sent(server, "response_format")
    assert [form and form["json_schema"]["strict"] for form in forms] == [True, False, None, True]
    assert sent(server, "seed") == [7] * 4


@pytest.mark.parametrize(
    "spent", [Reply("", finish_reason="length"), Fail(400, "max_tokens or model output limit was reached.")]
)
def test_a_reasoning_model_of_openais_is_learnt_in_one_call(server, as_openai, spent):
    def respond(body):
        if "temperature" in body and body.get("reasoning_effort") != "none":
            return Fail(400, "Only the default (1) value is supported.", param="temperature")
        return WORDS if body["max_completion_tokens"] > 1000 else spent

    server.respond = respond
    assert [ask(as_openai), ask(as_openai)] == [WORDS, WORDS]
    assert sent(server, "reasoning_effort") == [None, "none", "none", "none"]
    assert sent(server, "temperature") == [0.5] * 4


@pytest.mark.parametrize("name", ["reasoning", "reasoning_content"])
def test_a_local_model_that_thinks_is_asked_not_to(server, name):
    thinking = Reply("It", beside={name: "Let me see."}, finish_reason="length")
    server.respond = lambda body: WORDS if body.get("reasoning_effort") == "none" else thinking
    model = server.model()
    assert [ask(model), ask(model)] == [WORDS, WORDS]
    assert sent(server, "max_tokens") == [40, 3040, 3040]


def test_a_model_that_cannot_stop_thinking_is_given_the_room(server):
    def respond(body):
        if "reasoning_effort" in body:
            return Fail(400, 'invalid think value: "none"')
        return f"<think>Hm.</think>{WORDS}" if body["max_tokens"] > 1000 else Reply("<think>Hm", finish_reason="length")

    server.respond = respond
    model = server.model()
    assert [ask(model), ask(model)] == [WORDS, WORDS]
    assert sent(server, "reasoning_effort") == [None, "none", "low", None, None]


def test_the_room_for_thinking_shrinks_to_fit_a_server_that_counts_it_in_advance(server):
    model, too_long = server.model(), Fail(400, "This model's maximum context length is 4096 tokens.")
    server.say(f"<think>Let me see. </think>{WORDS}")
    server.respond = lambda body: too_long if body["max_tokens"] > 1000 else WORDS
    assert [ask(model), ask(model)] == [WORDS, WORDS]
    assert sent(server, "max_tokens") == [40, 3040, 1540, 790]

    server.respond = lambda body: too_long
    with pytest.raises(ModelError, match="overflowed"):
        ask(model)
    assert sent(server, "max_tokens")[4:] == [3040, 1540, 790, 415, 40]


def test_a_model_with_no_system_role_is_given_its_orders_by_the_user(server):
    server.say(Fail(400, "System role not supported"))
    server.model().chat(max_tokens=9, temperature=0).invoke([("system", "Narrate."), ("user", "I knock.")])
    assert server.requests[-1]["messages"] == [{"role": "user", "content": "Narrate.\n\nI knock."}]


def test_an_error_that_only_quotes_the_request_teaches_nothing(server):
    model = server.model()
    server.respond = lambda body: Fail(400, f"Roles must alternate: {body}")
    with pytest.raises(ModelError, match="Roles must alternate"):
        ask(model)
    server.say(WORDS)
    ask(model)
    assert server.raw_requests[-1] == server.raw_requests[0]


@pytest.mark.parametrize("refusal", [Fail(500, "Cannot compile the grammar."), FailInStream("Invalid JSON schema.")])
def test_a_schema_may_be_refused_in_other_ways_than_a_400(server, refusal):
    server.say(refusal, "{}")
    assert ask(server.model(), schema=RULING) == "{}"
    assert [bool(form) for form in sent(server, "response_format")] == [True, False]
