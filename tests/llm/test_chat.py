import json
from contextlib import nullcontext

import pytest
import vcr
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from pydantic import BaseModel, Field

from narrator.llm import ModelError, TookBack, replay_model
from support.scripted import PATIENCE, Fail, Raw, Reply

PROMPT = ChatPromptTemplate([("system", "You narrate."), ("user", "{cue}")])
CUE = {"cue": "The door opens."}


class Ruling(BaseModel):
    reason: str
    dice: int = Field(ge=1, le=3)


def narrate(model, **options):
    return PROMPT | model.chat(max_tokens=40, temperature=0.5, **options)


def test_the_request_holds_only_what_was_asked(server):
    narrate(server.model(), seed=7).invoke(CUE)
    assert server.requests == [
        {
            "model": "scripted",
            "messages": [{"role": "system", "content": "You narrate."}, {"role": "user", "content": "The door opens."}],
            "max_tokens": 40,
            "temperature": 0.5,
            "seed": 7,
            "stream": True,
            "stream_options": {"include_usage": True},
        }
    ]


def test_words_arrive_before_the_reply_is_over(server):
    gate = server.hold("<think>Hm.</think>It creaks. It opens.", after_words=2)
    words = (narrate(server.model()) | StrOutputParser()).stream(CUE)
    assert next(words) == "It creaks. "
    gate.release()
    assert "".join(words) == "It opens."


def test_closing_a_stream_hangs_up_on_the_server(server):
    server.hold("Creak. It opens.")
    model = server.model()
    words = narrate(model).stream(CUE)
    next(words)
    words.close()
    assert server.abandoned.wait(PATIENCE)
    assert model.status.state == "ready"


@pytest.mark.parametrize(("timings", "fresh"), [(None, 3), ({"prompt_n": 1}, 1)])
def test_a_reply_says_what_it_cost(server, timings, fresh):
    server.say(Reply("It creaks", finish_reason="length", cached_tokens=2, timings=timings))
    first, *rest = narrate(server.model()).stream(CUE)
    reply = first + rest
    assert reply.response_metadata == {"finish_reason": "length", "fresh_tokens": fresh}
    assert reply.usage_metadata == {"input_tokens": 5, "output_tokens": 2, "total_tokens": 7}


def test_thinking_with_no_opening_tag_is_never_streamed(server):
    server.owner, server.respond = "someone", lambda body: "Let me see. A door. </think>It opens."
    chain = narrate(server.model()) | StrOutputParser()
    assert ["".join(chain.stream(CUE)) for _ in range(3)] == ["It opens."] * 3


def test_a_model_is_streamed_once_it_has_finished_a_reply_in_prose_without_such_thinking(server):
    server.owner, model = "someone", server.model()
    server.say({"dice": 2}, "One. Two.", "One. Two.")
    narrate(model, schema=Ruling.model_json_schema()).invoke(CUE)
    assert [next(narrate(model).stream(CUE)).text for _ in range(2)] == ["One. Two.", "One. "]


def test_another_model_behind_the_same_name_is_not_taken_on_trust(server):
    server.owner, model = "someone", server.model()
    narrate(model).invoke(CUE)
    pieces = "Let me see. ", "</think>It opens."
    server.say(
        Raw(events=[*({"model": "new", "choices": [{"delta": {"content": each}}]} for each in pieces), "[DONE]"])
    )
    assert "".join(chunk.text for chunk in narrate(model).stream(CUE)) == "It opens."


def test_a_trusted_model_that_turns_out_to_be_thinking_takes_its_words_back(server):
    server.respond = lambda body: "Let me see. A door. </think>It opens."
    chain = narrate(server.model()) | StrOutputParser()
    with pytest.raises(TookBack):
        list(chain.stream(CUE))
    assert "".join(chain.stream(CUE)) == "It opens."


@pytest.mark.parametrize(("second", "is_used"), [("Let me see. " * 200, False), ("It opens. Rain", True)])
def test_a_first_reply_that_is_cut_short_is_asked_for_again_to_see_where_it_leads(server, second, is_used):
    server.owner = "someone"
    server.say(Reply("Let me see. A", finish_reason="length"), Reply(second, finish_reason="length", at_once=True))
    with nullcontext() if is_used else pytest.raises(ModelError, match="perhaps while thinking"):
        assert next(narrate(server.model()).stream(CUE)).text == second
    assert [body["max_tokens"] for body in server.requests] == [40, 3040]


def test_a_schema_is_sent(server):
    reply = narrate(server.model(), schema=Ruling.model_json_schema()).invoke(CUE)
    assert server.requests[0]["response_format"]["json_schema"]["schema"] == Ruling.model_json_schema()
    assert Ruling.model_validate_json(reply.text).reason


def test_a_refused_schema_is_dropped_for_that_call_alone(server):
    server.say(Fail(400, "Unsupported."), {"dice": 2}, Fail(400, "No."), Fail(400, "Still no."))
    chain = narrate(server.model(), schema=Ruling.model_json_schema())
    assert json.loads(chain.invoke(CUE).text) == {"dice": 2}
    with pytest.raises(ModelError, match="Still no"):
        chain.invoke(CUE)
    assert ["response_format" in body for body in server.requests] == [True, False, True, False]


def test_options_that_a_reasoning_model_refuses_are_not_sent_again(server):
    server.say(Fail(400, "Unsupported parameter: 'max_tokens'."), Fail(400, "'temperature' must be 1."))
    chain = narrate(server.model())
    chain.invoke(CUE)
    chain.invoke(CUE)
    assert len(server.requests) == 4
    assert server.requests[3]["max_completion_tokens"] == 40
    assert not {"max_tokens", "temperature"} & server.requests[3].keys()


def test_a_local_server_is_not_reached_through_a_proxy(server, monkeypatch):
    with type(server)() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        narrate(server.model()).invoke(CUE)
    assert (len(server.requests), len(proxy.requests)) == (1, 0)


def test_a_recording_replays_with_no_server_and_knows_when_it_is_stale(server, tmp_path):
    recorder, tape = vcr.VCR(match_on=["raw_body"]), str(tmp_path / "tape.yaml")
    with recorder.use_cassette(tape):
        told = narrate(server.model(model="SmolLM3-3B"), schema=Ruling.model_json_schema()).invoke(CUE)
    with recorder.use_cassette(tape, record_mode="none"), replay_model() as model:
        assert narrate(model, schema=Ruling.model_json_schema()).invoke(CUE).text == told.text
        with pytest.raises(ModelError):
            narrate(model).invoke(CUE)
    assert len(server.requests) == 1
