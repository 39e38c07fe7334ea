"""The ways in which one server differs from the usual, as far as they are known or have been learnt."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from narrator.llm import faults

THINKING_ROOM = 3000  # Tokens. Thinking counts against a reply's limit, and ours are too short to hold any.
LEAST_THINKING_ROOM = 300
# Options that a call can do without, and how a refusal names each.
DISPENSABLE = {
    "max_tokens": "max_tokens",
    "temperature": "temperature",
    "seed": "seed",
    "logit_bias": "logit_bias",
    "stream_options": "stream_options",
    "reasoning_effort": "(?i)reasoning|think",
}


@dataclass(frozen=True, kw_only=True)
class Dialect:
    is_openai: bool = False
    may_think: bool = True
    """Whether a model that turns out to think is given the tokens for it."""
    thinks: bool = False
    refused: frozenset[str] = frozenset()
    # These two are given up for one call alone: the next has another prompt and another schema.
    thinking_room: int = THINKING_ROOM
    schema: Literal["strict", "loose", "none"] = "strict"

    def body(self, request: dict[str, Any]) -> dict[str, Any]:
        """The request as this server needs it."""
        body = dict(request)
        if self.thinks and self.may_think:
            body["max_tokens"] += self.thinking_room
            # Not sent sooner: "low" turns thinking on where it is off. Not all of OpenAI's models take "none".
            body["reasoning_effort"] = "low" if self.is_openai else "none"
        if self.is_openai or "max_tokens" in self.refused:
            body["max_completion_tokens"] = body.pop("max_tokens")
        if self.schema == "none":
            body.pop("response_format", None)
        elif self.is_openai and (form := body.get("response_format")):  # Without `strict`, a schema is only a hint.
            body["response_format"] = form | {"json_schema": form["json_schema"] | {"strict": self.schema == "strict"}}
        return {option: value for option, value in body.items() if option not in self.refused}

    def mended(self, request: dict[str, Any], error: Exception) -> Self | None:
        """The dialect to try next, if the error suggests one in which the request would be different."""
        sent = self.body(request)
        return next((other for other in self._remedies(sent, error) if other.body(request) != sent), None)

    def having_learnt(self, worked: "Dialect") -> Self:
        """A guess at what was refused is kept only once it has got a reply."""
        return replace(self, thinks=self.thinks or worked.thinks, refused=self.refused | worked.refused)

    def _remedies(self, sent: dict[str, Any], error: Exception) -> list[Self]:
        if faults.ran_out_thinking(error):
            return [replace(self, thinks=True)]
        if faults.overflows(error):  # vLLM refuses a limit that could overflow, however short the reply would be.
            half = self.thinking_room // 2
            return [replace(self, thinking_room=half if half >= LEAST_THINKING_ROOM else 0)]
        if not (objection := faults.objection(error)):
            return []
        named = {option for option, name in DISPENSABLE.items() if option in sent and re.search(name, objection)}
        remedies = [replace(self, refused=self.refused | named)]
        if self.schema == "strict":
            remedies.append(replace(self, schema="loose"))
        return [*remedies, replace(self, schema="none")]
