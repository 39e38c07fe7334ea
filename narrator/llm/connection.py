"""Calls to one OpenAI-compatible server, with allowance for the ways in which servers differ."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from time import monotonic, sleep
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from narrator.llm import faults
from narrator.llm.dialect import Dialect
from narrator.llm.line import current_line
from narrator.llm.status import ModelError, TimedOut
from narrator.llm.thinking import ThinkingFilter

CONNECT_TIMEOUT = 10.0
LONGEST_REPLY = 200_000  # Characters, thinking included: a bound on servers that ignore `max_tokens`.
NOT_FOR_CHAT = re.compile(r"(?i)embed|rerank|whisper|transcribe|\btts\b|dall-e|gpt-image|moderation")


@dataclass
class Ending:
    """What a server says about a reply, besides its words."""

    finish_reason: str | None = None
    prompt_tokens: int | None = None
    written_tokens: int = 0
    fresh_tokens: int | None = None
    thought: bool = False

    def update(self, chunk: ChatCompletionChunk) -> None:
        if chunk.choices and chunk.choices[0].finish_reason:
            self.finish_reason = chunk.choices[0].finish_reason
        self.thought |= _shows_thinking(chunk)
        if (usage := chunk.usage) and usage.prompt_tokens is not None:
            self.prompt_tokens, self.written_tokens = usage.prompt_tokens, usage.completion_tokens or 0
            if self.fresh_tokens is None:
                cached = usage.prompt_tokens_details.cached_tokens if usage.prompt_tokens_details else 0
                self.fresh_tokens = usage.prompt_tokens - (cached or 0)
        if timings := getattr(chunk, "timings", None):  # llama.cpp's own count
            self.fresh_tokens = timings.get("prompt_n", self.fresh_tokens)


def _shows_thinking(chunk: ChatCompletionChunk) -> bool:
    """OpenAI only counts a model's thinking. Other servers send it beside the words, under one of two names."""
    delta = chunk.choices and chunk.choices[0].delta
    counts = chunk.usage and chunk.usage.completion_tokens_details
    signs = (delta, "reasoning"), (delta, "reasoning_content"), (counts, "reasoning_tokens")
    return any(getattr(part, name, None) for part, name in signs)


class Connection:
    """A client for one model on one server. It raises only `ModelError`."""

    def __init__(
        self,
        url: str,
        name: str | None,
        key: str | None,
        *,
        timeout: float,
        local: bool,
        context: int,
        dialect: Dialect,
        attempts: int = 3,
    ) -> None:
        self._name, self._key, self._timeout, self._attempts = name, key, timeout, attempts
        self._host = urlsplit(url).netloc.rpartition("@")[2]
        self._context, self._dialect = context, dialect
        self._thinks_unannounced = False
        self._client = openai.OpenAI(
            base_url=url,
            api_key=key or "none",  # Left empty, the client would take a key from the environment.
            timeout=httpx2.Timeout(timeout, connect=CONNECT_TIMEOUT),
            max_retries=0,
            http_client=openai.DefaultHttpxClient(
                # Text that is said to stay on this machine must not leave it through a proxy.
                trust_env=not local,
                # Each call has a socket of its own, which its line can shut.
                limits=httpx2.Limits(max_keepalive_connections=0),
                event_hooks={"request": [lambda request: request.extensions.update(trace=current_line().trace)]},
            ),
        )

    def models(self) -> list[str]:
        """The server's models in its own order, without those whose names show that they cannot chat."""
        try:
            names = [model.id for model in self._client.models.list().data or []]
            return [name for name in names if not NOT_FOR_CHAT.search(name.rpartition("/")[2])]
        except Exception as error:
            raise self._explain(error) from faults.safe_cause(error)

    def model_name(self) -> str:
        """The name given, or else the first that the server lists."""
        if self._name is None:
            if not (names := self.models()):
                raise ModelError(
                    f"The server at {self._host} lists no models. Load one, or check that the address ends in /v1."
                )
            self._name = names[0]
        return self._name

    def reply(self, request: dict[str, Any], *, whole: bool) -> Generator[str | Ending]:
        """The words of a reply as they come (or in one piece, if `whole`), then its ending.

        A call is tried again only while none of its words have been handed on.
        """
        request = {"stream_options": {"include_usage": True}, **request}
        dialect, failures = self._dialect, 0
        while True:
            current_line().check()
            spoken = False
            try:
                for piece in self._attempt(dialect.body(request), whole=whole):
                    if not spoken:
                        self._dialect = self._dialect.having_learnt(dialect)
                    spoken = True
                    yield piece
                return
            except Exception as error:
                current_line().check()
                if not spoken and (mended := dialect.mended(request, error)):
                    dialect = mended
                    continue
                failures += 1
                pause = faults.pause_before_retry(error, failures)
                if spoken or pause is None or failures >= self._attempts:
                    raise self._explain(error) from faults.safe_cause(error)
                sleep(pause)

    def close(self) -> None:
        self._client.close()

    def _attempt(self, body: dict[str, Any], *, whole: bool) -> Iterator[str | Ending]:
        ending, said, length = Ending(), False, 0
        thinking = ThinkingFilter(hold=whole or self._thinks_unannounced)
        stream: openai.Stream[ChatCompletionChunk]
        # As an extra, a long conversation is spared the client's slow walk through every message.
        extra = {"messages": body["messages"], **body.get("extra_body", {})}
        body = {**body, "messages": [], "extra_body": extra}
        stream = self._client.chat.completions.create(model=self.model_name(), stream=True, **body)
        watched = stream.response.stream = _Watched(stream.response.stream, self._timeout)
        with stream:
            for chunk in stream:
                watched.renew()
                ending.update(chunk)
                if (ending.thought or thinking.has_thought) and not self._dialect.thinks:
                    self._dialect = replace(self._dialect, thinks=True)
                text = (chunk.choices and chunk.choices[0].delta and chunk.choices[0].delta.content) or ""
                length += len(text)
                if length > LONGEST_REPLY:
                    ending.finish_reason = "length"
                    break
                if words := thinking.feed(text):
                    said = True
                    yield words
        self._thinks_unannounced |= thinking.was_unannounced
        if ending.finish_reason is None:
            is_stream = "event-stream" in stream.response.headers.get("Content-Type", "")
            raise faults.DroppedReply if is_stream or said else faults.NotAStream
        if ending.finish_reason == "length" and (ending.thought or thinking.has_thought) and not said:
            raise faults.EmptyReply(out_of_tokens=True)  # What little was held back is cut off.
        if words := thinking.finish():
            yield words
        elif not said:
            raise faults.EmptyReply(out_of_tokens=ending.finish_reason == "length")
        yield ending

    def _explain(self, error: Exception) -> ModelError:
        return (TimedOut if isinstance(error, openai.APITimeoutError) else ModelError)(
            faults.explain(error, host=self._host, timeout=self._timeout, context=self._context, key=self._key)
        )


class _Watched(httpx2.SyncByteStream):
    """Times out a reply that brings only keep-alive comments, each of which resets the socket's own timer."""

    def __init__(self, stream: Any, timeout: float) -> None:
        self._stream, self._timeout = stream, timeout
        self._waited = 0.0

    def renew(self) -> None:
        self._waited = 0.0

    def __iter__(self) -> Iterator[bytes]:
        since = monotonic()
        for block in self._stream:
            self._waited += monotonic() - since
            yield block
            if self._waited > self._timeout:
                raise httpx2.ReadTimeout("only keep-alives arrived")
            since = monotonic()

    def close(self) -> None:
        self._stream.close()
