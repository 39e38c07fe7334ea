"""The shapes in which real servers reply and fail, served by a mock.

Each case names where its shape is described. Messages are shortened, and made up where a source gives only a code.
"""

import json
from dataclasses import dataclass, field

import pytest

from narrator.llm import ModelError, remote
from narrator.llm.client import servers
from support.scripted import Raw

STORY = "The door opens. Rain blows in."
DONE = "[DONE]"

OPENAI_TYPES = "https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py"
OPENAI_ERRORS = "https://developers.openai.com/docs/guides/error-codes"
OPENAI_LIMITS = "https://help.openai.com/en/articles/6614457-troubleshooting-api-usage-and-spend-limits"
OPENROUTER_ERRORS = "https://openrouter.ai/docs/api/reference/errors-and-debugging"
ANTHROPIC = "https://learn.microsoft.com/es-es/microsoft-cloud/dev/dev-proxy/concepts/anthropic-529-overloaded-error"
NO_FINISH = "https://github.com/anomalyco/opencode/issues/43882"
OLLAMA = "https://github.com/ollama/ollama/blob/main/"
KOBOLDCPP = "https://github.com/LostRuins/koboldcpp/blob/concedo/"
LLAMA_CPP = "https://github.com/ggml-org/llama.cpp/blob/master/tools/server/server-common.cpp"
LM_STUDIO = "https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/"
VLLM = "https://github.com/vllm-project/vllm/issues/"


@dataclass
class Case:
    source: str
    replies: list
    """One for each request that should be made."""
    says: str = ""
    """What the error must match. With none, the reply must be the story."""
    sent: dict = field(default_factory=dict)
    """What the last request must hold; None stands for an option that it must not."""
    owner: str = "someone"
    pages: dict = field(default_factory=dict)
    as_host: str = ""
    words: int = 2
    """The length of the prompt."""


def delta(content=None, finish=None, **fields):
    return {"choices": [{"index": 0, "delta": {"content": content, **fields}, "finish_reason": finish}]}


def usage(read, written, total=None, **details):
    counts = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": total or read + written}
    return {"choices": [], "usage": counts | details}


def stream(*events):
    return Raw(events=[*events, DONE])


def told(text, finish="stop", *rest):
    return stream(*(delta(text[at : at + 3]) for at in range(0, len(text), 3)), delta(finish=finish), *rest)


def error(status, message, headers=(), **fields):
    return Raw(status, {"error": {"message": message, **fields}}, headers=dict(headers))


def google(status, message, label):
    return Raw(status, [{"error": {"code": status, "message": message, "status": label}}])


def routed(status, raw):
    return error(status, "Provider returned error", code=status, metadata={"raw": raw, "provider_name": "Chutes"})


GOOD = told(STORY)
WHOLE = {"choices": [{"index": 0, "message": {"role": "assistant", "content": STORY}, "finish_reason": "stop"}]}
THOUGHT = [{"type": "thinking", "thinking": [{"type": "text", "text": "A door, then."}]}]
NO_TEMPERATURE = error(
    400, "Unsupported value: 'temperature' does not support 0.5 with this model.", param="temperature"
)
TOO_LONG = "This model's maximum context length is 4096 tokens. However, your messages resulted in 5000 tokens."
TOO_SMALL = "Trying to keep the first 3000 tokens. However, the model is loaded with context length of only 2048 tokens"
NO_CREDIT, BAD_KEY, MODERATED, REFUSED = "no credit left", "refused the key", "by its moderation", "refused to write"
OVERFLOWED = "overflowed.*must allow 4,096"

CASES = {
    "OpenAI: a temperature only at effort none": Case(
        "https://github.com/anomalyco/models.dev/issues/6639",
        [NO_TEMPERATURE, GOOD],
        sent={"reasoning_effort": "none", "temperature": 0.5, "max_completion_tokens": 40},
        as_host="openai",
    ),
    "OpenAI: no temperature, and no effort below low": Case(
        "https://github.com/openai/openai-python/blob/main/src/openai/types/shared/reasoning_effort.py",
        [NO_TEMPERATURE, error(400, "Unsupported value: 'none'.", param="reasoning_effort"), NO_TEMPERATURE, GOOD],
        sent={"reasoning_effort": "low", "temperature": None, "max_completion_tokens": 3040},
        as_host="openai",
    ),
    "OpenAI: thinking that is only counted": Case(
        OPENAI_TYPES,
        [told("The", "length", usage(9, 40, completion_tokens_details={"reasoning_tokens": 39})), GOOD],
        sent={"reasoning_effort": "none", "max_completion_tokens": 3040},
        as_host="openai",
    ),
    "OpenAI: credit spent": Case(
        OPENAI_LIMITS,
        [error(429, "You have no credits remaining.", type="insufficient_quota", code="credit_balance_exhausted")],
        f"{NO_CREDIT}.*You have no credits remaining",
    ),
    "OpenAI: a spending limit": Case(
        OPENAI_LIMITS, [error(429, "Limit reached.", code="project_spend_limit_exceeded")], NO_CREDIT
    ),
    "OpenAI: too many tokens a minute": Case(
        OPENAI_ERRORS, [error(429, "Too many tokens per min.", code="rate_limit_exceeded")] * 3, "rate limit"
    ),
    "OpenAI: a bad key": Case(OPENAI_ERRORS, [error(401, "Incorrect API key provided.")], f"{BAD_KEY}.*Incorrect"),
    "OpenAI: an unserved country": Case(
        OPENAI_ERRORS, [error(403, "Country, region, or territory not supported")], "does not allow.*Country"
    ),
    "OpenAI: a retired model": Case(
        OPENAI_ERRORS, [error(404, "The model has been deprecated.", code="model_not_found")], "no such.*deprecated"
    ),
    "OpenAI: a refusal": Case(
        OPENAI_TYPES,
        [stream(delta(refusal="Not "), delta(refusal="that."), delta(finish="stop"))],
        f"{REFUSED}.*Not that",
    ),
    "OpenAI: a filtered reply": Case(OPENAI_TYPES, [told("The door", "content_filter")], MODERATED, as_host="openai"),
    "Gemini: an unknown option": Case(
        "https://github.com/Vali-98/ChatterUI/issues/227",
        [
            google(400, 'Invalid JSON payload received. Unknown name "seed": Cannot find field.', "INVALID_ARGUMENT"),
            GOOD,
        ],
        sent={"seed": None, "temperature": 0.5},
    ),
    "Gemini: thinking that shows only in the total": Case(
        "https://github.com/vectorize-io/hindsight/issues/3365",
        [told("The door opens. R", "length", usage(9, 4, total=49)), GOOD],
        sent={"max_tokens": 3040},
    ),
    "Gemini: a bad key is a 400": Case(
        "https://github.com/continuedev/continue/issues/8516",
        [google(400, "API key not valid. Please pass a valid API key.", "INVALID_ARGUMENT")],
        BAD_KEY,
    ),
    "Gemini: a wait given in words": Case(
        "https://github.com/continuedev/continue/issues/12749",
        [google(429, "You exceeded your current quota. Please retry in 59.95s.", "RESOURCE_EXHAUSTED")],
        "rate limit.*retry in 59",
    ),
    "Gemini: a filter under its own name": Case(
        "https://github.com/HKUDS/Vibe-Trading/pull/308",
        [stream({"choices": [{"index": 0, "finish_reason": "PROHIBITED_CONTENT"}]})],
        f"{MODERATED}.*PROHIBITED_CONTENT",
    ),
    "Anthropic: no credit is a 400": Case(
        "https://github.com/anthropics/claude-code/issues/4207",
        [error(400, "Your credit balance is too low to access the Anthropic API.", type="invalid_request_error")],
        f"{NO_CREDIT}.*too low",
    ),
    "Anthropic: no temperature": Case(
        "https://github.com/github/copilot-sdk/issues/1557",
        [error(400, "`temperature` is deprecated for this model.", type="invalid_request_error"), GOOD],
        sent={"temperature": None, "reasoning_effort": None},
    ),
    "Anthropic: a spending limit that looks like a rate limit": Case(
        ANTHROPIC,
        [error(429, "Paused.", type="rate_limit_error", details={"error_code": "enforced_spend_limit_reached"})],
        NO_CREDIT,
    ),
    "Anthropic: overloaded": Case(ANTHROPIC, [error(529, "Overloaded", type="overloaded_error"), GOOD]),
    "Mistral: content in parts": Case(
        "https://github.com/BerriAI/litellm/issues/16272",
        [stream(delta(""), delta(THOUGHT), delta([{"type": "text", "text": STORY[:9]}]), delta(STORY[9:], "stop"))],
    ),
    "Mistral: an unknown option": Case(
        "https://github.com/partITech/php-mistral/issues/76",
        [
            Raw(422, {"detail": [{"loc": ["body", "seed"], "msg": "Extra inputs are not permitted", "input": 7}]}),
            GOOD,
        ],
        sent={"seed": None, "temperature": 0.5},
    ),
    "OpenRouter: the provider's cause": Case(
        "https://github.com/cline/cline/issues/13194",
        [routed(400, json.dumps({"error": {"message": TOO_LONG, "code": 400}}))],
        f"{OVERFLOWED}.*resulted in 5000",
    ),
    "OpenRouter: no credit": Case(OPENROUTER_ERRORS, [error(402, "Add more and retry.", code=402)], NO_CREDIT),
    "OpenRouter: credit tied up for a moment": Case(
        OPENROUTER_ERRORS, [error(402, "In-flight budget reached.", {"Retry-After": 0}, code=402), GOOD]
    ),
    "OpenRouter: moderation, without the input that it quotes": Case(
        OPENROUTER_ERRORS,
        [error(403, "Your input was flagged", metadata={"reasons": ["violence"], "flagged_input": "A secret."})],
        f"{MODERATED}.*flagged violence”$",
    ),
    "OpenRouter: a failure in mid-stream": Case(
        OPENROUTER_ERRORS,
        [stream(delta("The"), {"error": {"code": 502, "message": "Provider went away"}} | delta("", "error")), GOOD],
    ),
    "OpenRouter: an error in a 200": Case(
        OPENROUTER_ERRORS, [Raw(200, {"error": {"code": 402, "message": "Add more and retry."}})], NO_CREDIT
    ),
    "OpenRouter: no compression": Case(
        "https://openrouter.ai/docs/guides/features/message-transforms",
        [GOOD],
        sent={"plugins": [{"id": "context-compression", "enabled": False}]},
        as_host="openrouter.ai",
    ),
    "Ollama: thinking beside the words": Case(
        f"{OLLAMA}openai/openai.go",
        [stream(delta("", reasoning="A door, so"), delta("", "length")), GOOD],
        sent={"reasoning_effort": "none"},
        owner="library",
    ),
    "Ollama: a prompt that it would cut": Case(
        f"{OLLAMA}server/prompt.go",
        [],
        "would cut the prompt.*2,048",
        owner="library",
        pages={"/api/ps": {"models": [{"name": "scripted:latest", "context_length": 2048}]}},
        words=2500,
    ),
    "Ollama: a prompt that it cut, while loading the model": Case(
        f"{OLLAMA}llm/llama_server.go",
        [told(STORY, "stop", usage(1026, 8))],
        "cut the prompt to 1,026",
        owner="library",
        pages={"/api/ps": {"models": []}},
        words=2500,
    ),
    "Ollama: a prompt that it refuses": Case(
        f"{OLLAMA}llm/llama_server.go",
        [error(400, "the prompt is longer than the context length currently available to the model")],
        OVERFLOWED,
    ),
    "LM Studio: an error that is a string": Case(
        f"{LM_STUDIO}237", [Raw(400, {"error": TOO_SMALL})], f"{OVERFLOWED}.*only 2048"
    ),
    "LM Studio: the same in a stream": Case(f"{LM_STUDIO}546", [Raw(events=[{"error": TOO_SMALL}])], OVERFLOWED),
    "LM Studio: a prompt that it would cut": Case(
        "https://lmstudio.ai/docs/developer/rest/list",
        [],
        "would cut the prompt.*2,048",
        owner="organization_owner",
        pages={
            "/api/v1/models": {
                "models": [{"loaded_instances": [{"id": "scripted", "config": {"context_length": 2048}}]}]
            }
        },
        words=2500,
    ),
    "KoboldCpp: room to think, and none taken from the prompt": Case(
        f"{KOBOLDCPP}gpttype_adapter.cpp",
        [told("<think>A door, so", "length"), GOOD],
        sent={"max_tokens": 4096 - 2008},
        owner="koboldcpp",
        pages={"/api/extra/true_max_context_length": {"value": 4096}},
        words=1200,
    ),
    "KoboldCpp: all the room that a large context has": Case(
        f"{KOBOLDCPP}koboldcpp.py",
        [told("<think>A door, so", "length"), GOOD],
        sent={"max_tokens": 3040},
        owner="koboldcpp",
        pages={"/api/extra/true_max_context_length": {"value": 16384}},
        words=1200,
    ),
    "KoboldCpp: the same care when it does not say what it is": Case(
        f"{KOBOLDCPP}gpttype_adapter.cpp",
        [told("<think>A door, so", "length"), GOOD],
        sent={"max_tokens": 4096 - 2008},
        words=1200,
    ),
    "KoboldCpp: busy": Case(
        f"{KOBOLDCPP}koboldcpp.py",
        [Raw(503, {"detail": {"msg": "Server is busy; please try again later.", "type": "service_unavailable"}})] * 3,
        "error 503.*Server is busy",
    ),
    "KoboldCpp: a password": Case(
        f"{KOBOLDCPP}koboldcpp.py",
        [Raw(401, {"detail": {"error": "Unauthorized", "msg": "Authentication key is missing or invalid."}})],
        f"{BAD_KEY}.*missing or invalid",
    ),
    "llama.cpp: a full context": Case(
        LLAMA_CPP,
        [error(400, "request exceeds the available context size", type="exceed_context_size_error")],
        OVERFLOWED,
        owner="llamacpp",
    ),
    "llama.cpp: still loading": Case(LLAMA_CPP, [error(503, "Loading model", type="unavailable_error"), GOOD]),
    "vLLM: a limit that is counted in advance": Case(
        f"{VLLM}20409",
        [
            stream(delta(reasoning_content="A door, so"), delta(finish="length")),
            Raw(400, {"object": "error", "message": f"'max_tokens' is too large: 3040. {TOO_LONG}", "code": 400}),
            GOOD,
        ],
        sent={"max_tokens": 1540},
        owner="vllm",
    ),
    "vLLM: no reasoning parser, so only a closing tag": Case(
        f"{VLLM}13125", [told(f"They knock. So I open it.\n</think>\n\n{STORY}")], owner="vllm"
    ),
    "vLLM: the same, out of tokens before the tag": Case(
        f"{VLLM}13125",
        [told("They knock. So I", "length"), told(f"They knock. So I open it.</think>{STORY}")],
        sent={"max_tokens": 3040, "reasoning_effort": None},
        owner="vllm",
    ),
    "LM Studio: another family's tags": Case(
        "https://github.com/Vali-98/ChatterUI/issues/510", [told(f"<seed:think>They knock.</seed:think>{STORY}")]
    ),
    "A gateway: no finish_reason": Case(NO_FINISH, [stream(delta(STORY))]),
    "A gateway: no finish_reason, and out of tokens": Case(NO_FINISH, [stream(delta("Hm. So"), usage(9, 40)), GOOD]),
    "A gateway: a reply that is not streamed": Case(OPENAI_TYPES.replace("_chunk", ""), [Raw(200, WHOLE)]),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_usable_reply_is_used_and_a_failure_is_named(server, monkeypatch, case):
    if case.as_host == "openai":
        monkeypatch.setattr(remote, "OPENAI_URL", server.url)
    elif case.as_host:
        monkeypatch.setitem(servers.BY_HOST, "127.0.0.1", servers.BY_HOST[case.as_host])
    server.owner, server.pages = case.owner, case.pages
    server.say(*case.replies)
    shown = []
    chunks = server.model().chat(max_tokens=40, temperature=0.5, seed=7).stream("word " * case.words)
    if case.says:
        with pytest.raises(ModelError, match=case.says):
            shown.extend(chunk.text for chunk in chunks)
    else:
        shown.extend(chunk.text for chunk in chunks)
    assert "".join(shown) == ("" if case.says else STORY)
    assert len(server.requests) == len(case.replies)
    assert {option: server.requests[-1].get(option) for option in case.sent} == case.sent
