"""The kinds of server whose ways are known beforehand, and how each is recognised."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from narrator.llm.client.request import Body, opening_of

Get = Callable[[str], Any]
"""The JSON at a path on the server, outside its OpenAI route."""


@dataclass(frozen=True, kw_only=True)
class Kind:
    is_openai: bool = False
    continues: bool = False
    """It goes on from a last message that is the assistant's. Any other is asked to begin with those words."""
    hides_thinking: bool = False
    """Thinking never comes among the words without a tag before it."""
    may_think: bool = True
    """A model that turns out to think is given the tokens for it."""
    may_cut: bool = True
    """Given more than its context holds, it may drop part of the prompt and say nothing."""
    tells_progress: bool = False
    """Asked to, it says how much of a prompt it has read."""
    context_of: Callable[[Get, str], int | None] = lambda get, name: None
    """The context that a model is loaded with, where the server tells."""
    own_fields: Callable[[Body], Body] = lambda body: {}
    """What only this server understands, for a given request."""


def _ollama_context(get: Get, name: str) -> int | None:
    running = get("/api/ps")["models"]
    return next((int(each["context_length"]) for each in running if each["name"] in (name, f"{name}:latest")), None)


def _lm_studio_context(get: Get, name: str) -> int | None:
    loaded = [each for model in get("/api/v1/models")["models"] for each in model["loaded_instances"]]
    return next((int(each["config"]["context_length"]) for each in loaded if each["id"] == name), None)


def _koboldcpp_context(get: Get, name: str) -> int:
    return int(get("/api/extra/true_max_context_length")["value"])


def _vllm_fields(body: Body) -> Body:
    return {"continue_final_message": True, "add_generation_prompt": False} if opening_of(body) else {}


def _openrouter_fields(body: Body) -> Body:
    """Left on, this drops the middle of a prompt that a small model cannot hold."""
    return {"plugins": [{"id": "context-compression", "enabled": False}]}


OPENAI = Kind(is_openai=True, hides_thinking=True, may_cut=False)
OLLAMA = Kind(context_of=_ollama_context)
RECORDING = Kind(continues=True, hides_thinking=True, may_think=False, may_cut=False)
"""Needs nothing changed in a request, so that the request finds its recorded reply."""

BY_HOST = {
    "api.anthropic.com": Kind(hides_thinking=True, may_cut=False),
    "api.mistral.ai": Kind(hides_thinking=True, may_cut=False),
    "generativelanguage.googleapis.com": Kind(hides_thinking=True, may_cut=False),
    "openrouter.ai": Kind(may_cut=False, own_fields=_openrouter_fields),
}
BY_OWNER = {
    "koboldcpp": Kind(context_of=_koboldcpp_context),
    "library": OLLAMA,
    "llamacpp": Kind(continues=True, may_cut=False, tells_progress=True),
    "organization_owner": Kind(context_of=_lm_studio_context),
    "vllm": Kind(continues=True, may_cut=False, own_fields=_vllm_fields),
}
BY_PORT = {11434: OLLAMA}  # Its models are owned by "library" only if Ollama's makers published them.


def kind_of(url: str, owners: list[str]) -> Kind:
    """Going by the address, and by whom the server lists as its models' owners."""
    address = urlsplit(url)
    known = [BY_HOST.get(address.hostname or ""), *map(BY_OWNER.get, owners), BY_PORT.get(address.port or 0)]
    # A hosted service has far more context than we fill, and its models need that room to think in.
    return next(filter(None, known), Kind(may_cut=address.scheme != "https"))
