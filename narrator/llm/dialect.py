"""The ways in which one server differs from the usual, as far as they are known or have been learnt."""

from dataclasses import dataclass, field
from typing import Any

from narrator.llm import faults

THINKING_ROOM = 3000  # Tokens. Thinking counts against a reply's limit, and ours are too short to hold any.
# Options that a call can do without. OpenAI's reasoning models refuse some, and older servers others.
DISPENSABLE = ("max_tokens", "temperature", "seed", "logit_bias", "stream_options", "reasoning_effort")


@dataclass
class Dialect:
    is_openai: bool = False
    may_think: bool = True
    """Whether a model that turns out to think is given the tokens for it."""
    thinks: bool = False
    refused: set[str] = field(default_factory=set)

    def body(self, request: dict[str, Any]) -> dict[str, Any]:
        """The request as this server needs it."""
        body = dict(request)
        if self.thinks and self.may_think:
            body["max_tokens"] += THINKING_ROOM
            if self.is_openai:  # Not sent sooner, as it would turn thinking on in models where it is off.
                body["reasoning_effort"] = "low"
        if self.is_openai or "max_tokens" in self.refused:
            body["max_completion_tokens"] = body.pop("max_tokens")
        if self.is_openai and (form := body.get("response_format")):  # Without `strict`, a schema is only a hint.
            body["response_format"] = form | {"json_schema": {"strict": True} | form["json_schema"]}
        return {option: value for option, value in body.items() if option not in self.refused}

    def make_do(self, request: dict[str, Any], sent: dict[str, Any], error: Exception) -> dict[str, Any] | None:
        """The request to send next, if this error shows how to mend the one that was sent."""
        if faults.ran_out_thinking(error):
            self.thinks = True
            return request if self.body(request) != sent else None
        if not faults.is_bad_request(error):
            return None
        if refused := {option for option in DISPENSABLE if option in sent and option in str(error)}:
            self.refused |= refused
            return request
        # A schema is loosened, and then given up, for this call alone: the server may well take the next one.
        if (form := sent.get("response_format")) is None:
            return None
        if form["json_schema"].get("strict"):
            return request | {"response_format": form | {"json_schema": form["json_schema"] | {"strict": False}}}
        return {option: value for option, value in request.items() if option != "response_format"}
