"""Openings and odds, on servers other than the embedded one."""

import math

import pytest

from narrator.llm.client.opening import OpeningFilter
from support.scripted import Fail, Raw, Reply


@pytest.mark.parametrize("size", [1, 3, 100])
@pytest.mark.parametrize(
    ("reply", "rest"),
    [
        ("It works: the door opens.", "the door opens."),
        ("**It Works:** the door opens.", "the door opens."),
        ('It works: "Come in," she says.', '"Come in," she says.'),
        ('"It works," she says.', '"It works," she says.'),
        ("It wobbles.", "It wobbles."),
        ("It", "It"),
        ("It works: ", ""),
    ],
)
def test_an_opening_is_not_given_back(reply, rest, size):
    repeated = OpeningFilter("It works:")
    pieces = [repeated.feed(reply[start : start + size]) for start in range(0, len(reply), size)]
    assert "".join(pieces) + repeated.finish() == rest


def test_a_server_that_may_not_continue_a_reply_is_asked_to_begin_with_the_opening(server):
    server.say("It works: the door opens.")
    chat = server.model().chat(max_tokens=9, temperature=1, opening="It works:")
    assert "".join(chunk.text for chunk in chat.stream("I push.")) == "the door opens."
    [asked] = server.requests[0]["messages"]
    assert (asked["role"], asked["content"][:7], asked["content"][-9:]) == ("user", "I push.", "It works:")


def judge(model):
    return model.chat(max_tokens=1, temperature=0, odds=True).invoke("Did it work?")


def test_a_judgement_has_its_odds(server):
    server.say(Reply("yes", odds={"yes": 0.75, "no": 0.25}))
    assert judge(server.model()).response_metadata["odds"] == pytest.approx({"yes": 0.75, "no": 0.25})


def test_the_odds_are_those_of_the_word_and_not_of_the_thinking(server):
    def token(text, share):
        told = {"token": text, "top_logprobs": [{"token": text, "logprob": math.log(share)}]}
        return {"choices": [{"delta": {"content": text}, "logprobs": {"content": [told]}}]}

    tokens = token("<think>", 1), token("no", 0.9), token("</think>", 1), token("\n", 1), token("no", 0.6)
    server.say(Raw(events=[*tokens, "[DONE]"]))
    assert judge(server.model()).response_metadata["odds"] == pytest.approx({"no": 0.6})


def test_a_server_that_refuses_to_give_odds_still_gives_its_word(server):
    server.say(Fail(400, "Unsupported parameter: 'logprobs' is not supported with this model."), "yes", "no")
    model = server.model()
    assert [(reply.text, reply.response_metadata.get("odds")) for reply in (judge(model), judge(model))] == [
        ("yes", None),
        ("no", None),
    ]
    assert ["top_logprobs" in body for body in server.requests] == [True, False, False]
