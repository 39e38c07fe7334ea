"""What a caller asks of a model, and the request that says so. It is the same for every server."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from narrator.llm.client.hangup import Hangup
from narrator.llm.status import Headway

Body = dict[str, Any]

LIKELIEST_TOKENS = 10


@dataclass(frozen=True, kw_only=True)
class Options:
    max_tokens: int
    temperature: float
    seed: int | None = None
    schema: dict[str, Any] | None = None
    """For a reply in JSON. A server may ignore it, so validate what comes back."""
    opening: str = ""
    """The reply's first words. The model goes on from them, or is asked to begin with them; they are not given back."""
    odds: bool = False
    """For a judgement of a word or so, which may run beside any other call. Where the server tells, the reply's
    `odds` map the likeliest first tokens to their probabilities."""
    caller: str = ""
    """Usually a table. Callers take turns at the model."""
    background: bool = False
    """Wait behind all others, and raise `GaveWay` when a player's call needs the model."""
    hangup: Hangup | None = field(default=None, compare=False)
    on_headway: Callable[[Headway], object] = field(default=lambda headway: None, compare=False)
    """Called from another thread as the prompt is read, and when the reply begins."""

    @property
    def is_prose(self) -> bool:
        return self.schema is None and not self.odds

    def body(self, messages: list[dict[str, Any]], stop: list[str] | None) -> Body:
        body: Body = {"messages": messages, "max_tokens": self.max_tokens, "temperature": float(self.temperature)}
        if opening := self.opening.strip():  # A token begins with its space, so the model must write that itself.
            body["messages"] = [*messages, {"role": "assistant", "content": opening}]
        if self.seed is not None:
            body["seed"] = self.seed
        if stop is not None:
            body["stop"] = stop
        if self.schema is not None:
            body["response_format"] = {"type": "json_schema", "json_schema": {"name": "reply", "schema": self.schema}}
        if self.odds:
            body |= {"logprobs": True, "top_logprobs": LIKELIEST_TOKENS}
        return body


def opening_of(body: Body) -> str:
    last = body["messages"][-1]
    return str(last["content"]) if last["role"] == "assistant" else ""


def most_tokens_in(body: Body) -> int:
    """A high guess at a prompt's tokens, with its reply's limit. Each message also has its role and markers."""
    prompt = sum(len(str(each["content"]).encode(errors="replace")) // 3 + 8 for each in body["messages"])
    return prompt + int(body["max_tokens"])


def fewest_tokens_in(body: Body) -> int:
    """A prompt has a token for each of its words, at the least."""
    return sum(len(str(each["content"]).split()) for each in body["messages"])
