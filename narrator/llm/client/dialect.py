"""Fitting a request to one server, as far as its ways are known or have been learnt."""

import re
from dataclasses import dataclass, replace
from typing import Literal, Self

from narrator.llm.client.faults import Cause, Fault
from narrator.llm.client.request import Body, most_tokens_in, opening_of
from narrator.llm.client.servers import Kind

THINKING_ROOM = 3000  # Tokens. Thinking counts against a reply's limit, and ours are too short to hold any.
LEAST_THINKING_ROOM = 300
# Options that a call can do without, and how a refusal names each.
DISPENSABLE = {
    "max_tokens": "max_tokens",
    "temperature": "temperature",
    "seed": "seed",
    "logit_bias": "logit_bias",
    "logprobs": "log_?probs|log.probabilit",
    "top_logprobs": "log_?probs|log.probabilit",
    "stream_options": "stream_?options|include_usage",
    "reasoning_effort": "reasoning|think",
}
NO_OPENING = "prefill|continue_final|last role"
NO_SYSTEM = "system (role|message|instruction)|developer instruction"


@dataclass(frozen=True, kw_only=True)
class Dialect:
    kind: Kind
    thinks: bool = False
    effort: Literal["none", "low"] | None = None
    """Not sent until there is thinking to stop: "low" turns it on where it is off."""
    refused: frozenset[str] = frozenset()
    """Options, and also "opening" and "system"."""
    # The rest hold for one call alone: the next has another prompt and another schema.
    in_doubt: bool = False
    """A reply was cut short, and only its end can show whether it was thinking."""
    thinking_room: int = THINKING_ROOM
    schema: Literal["strict", "loose", "none"] = "strict"

    @property
    def room(self) -> int:
        """The tokens that are added to a reply's limit."""
        is_wanted = self.kind.may_think and (self.thinks or self.in_doubt)
        return self.thinking_room if is_wanted and self.thinking_room >= LEAST_THINKING_ROOM else 0

    def within(self, context: int, request: Body) -> Self:
        """For a server that would cut the prompt to make room for the whole of a reply's limit."""
        return replace(self, thinking_room=min(THINKING_ROOM, context - most_tokens_in(request)))

    def body(self, request: Body) -> Body:
        """The request as this server needs it."""
        body = request | {"max_tokens": request["max_tokens"] + self.room}
        if opening_of(body) and (self.thinks or "opening" in self.refused or not self.kind.continues):
            body = _asking_for_the_opening(body)
        if "system" in self.refused:
            body = _without_system(body)
        if own := self.kind.own_fields(body) | ({"return_progress": True} if self.kind.tells_progress else {}):
            body["extra_body"] = own | body.get("extra_body", {})
        if self.kind.may_think and (self.thinks or self.effort):
            body["reasoning_effort"] = self.effort or "none"
        if self.kind.is_openai or "max_tokens" in self.refused:
            body["max_completion_tokens"] = body.pop("max_tokens")
        if self.schema == "none":
            body.pop("response_format", None)
        elif self.kind.is_openai and (form := body.get("response_format")):  # Unless `strict`, it is only a hint.
            body["response_format"] = form | {"json_schema": form["json_schema"] | {"strict": self.schema == "strict"}}
        return {option: value for option, value in body.items() if option not in self.refused}

    def mended(self, request: Body, fault: Fault) -> Self | None:
        """The dialect to try next, if the fault suggests one in which the request would be different."""
        sent = self.body(request)
        return next((other for other in self._remedies(sent, fault) if other.body(request) != sent), None)

    def having_learnt(self, worked: "Dialect") -> Self:
        """A guess at what was refused is kept only once it has got a reply."""
        thinks, effort = self.thinks or worked.thinks, worked.effort or self.effort
        return replace(self, thinks=thinks, effort=effort, refused=self.refused | worked.refused)

    def _remedies(self, sent: Body, fault: Fault) -> list[Self]:
        if fault.cause is Cause.SPENT:
            return [replace(self, thinks=True)]
        if fault.cause is Cause.MAY_BE_THINKING:
            return [replace(self, in_doubt=True)]
        # vLLM refuses a limit that could overflow, and OpenRouter one that could cost too much.
        if fault.cause is Cause.OVERFLOW or (fault.cause is Cause.CREDIT and "fewer max_tokens" in fault.words):
            return [replace(self, thinking_room=self.thinking_room // 2)]
        return self._meeting(fault, sent) if fault.objection else []

    def _meeting(self, fault: Fault, sent: Body) -> list[Self]:
        def names(pattern: str) -> bool:
            return bool(re.search(pattern, fault.objection, re.IGNORECASE))

        named = {option for option, name in DISPENSABLE.items() if option in sent and names(name)}
        remedies = []
        # OpenAI's models that think take these only while they are told not to.
        needs_calm = {"temperature", "logprobs"} if self.kind.is_openai else {"temperature"}
        if "reasoning_effort" not in sent and named & needs_calm and (self.kind.is_openai or "support" in fault.words):
            remedies.append(
                replace(self, effort="none", refused=self.refused | (named - needs_calm - {"top_logprobs"}))
            )
        if named == {"reasoning_effort"}:
            remedies.append(replace(self, effort="low", thinks=True))
        named |= {what for what, name in (("opening", NO_OPENING), ("system", NO_SYSTEM)) if names(name)}
        remedies.append(replace(self, refused=self.refused | named))
        if self.schema == "strict":
            remedies.append(replace(self, schema="loose"))
        return [*remedies, replace(self, schema="none")]


def _asking_for_the_opening(body: Body) -> Body:
    *earlier, last, _ = body["messages"]
    opening = opening_of(body)
    asked = f"{last['content']}\n\nBegin your reply with these very words, and go on from them: {opening}"
    return body | {"messages": [*earlier, last | {"content": asked}], "max_tokens": body["max_tokens"] + len(opening)}


def _without_system(body: Body) -> Body:
    match body["messages"]:
        case [{"role": "system", "content": orders}, first, *rest]:
            return body | {"messages": [first | {"content": f"{orders}\n\n{first['content']}"}, *rest]}
    return body
