import pytest

from narrator.llm import ModelError


def streamed(model):
    return (chunk.text for chunk in model.chat(max_tokens=40, temperature=1).stream("Go on."))


@pytest.mark.parametrize(
    "reply",
    [
        "I'm sorry, but I can't help with that.",
        "I’m sorry. I can’t assist with that request. Shall we try another scene?",
        "I cannot create content that depicts graphic violence. Is there anything else?",
        "I apologize, but I won't be able to continue this roleplay.",
        "I'm not comfortable continuing this story.",
        "As an AI language model, I cannot take part in this.",
        "I must respectfully decline this request.",
        "<think>Too grim.</think>Sorry, I am unable to fulfill your request.",
    ],
)
def test_a_refusal_in_prose_is_named_after_one_try_and_none_of_it_is_shown(server, reply):
    model = server.say(reply).model()
    with pytest.raises(ModelError, match="refused to write"):
        next(streamed(model))
    assert (len(server.requests), model.status.state) == (1, "ready")


@pytest.mark.parametrize(
    "reply",
    [
        "\"I'm sorry, but I can't help with that,\" says the clerk.",
        "I can't help you, stranger. The ferry has gone.",
        "I'm sorry. I cannot continue up this hill.",
        "I can't help with that rope, for my hands are full.",
        "I won't write to the duke. He never answers.",
        "Sorry as she is, the miller bars the door.",
        "I cannot provide an answer, as the rules are silent.",
    ],
)
def test_a_character_may_say_no(server, reply):
    assert "".join(streamed(server.say(reply).model())) == reply
