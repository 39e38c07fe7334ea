"""Calls to one OpenAI-compatible server, with allowance for the ways in which servers differ."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from time import monotonic, sleep
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from narrator.llm import faults
from narrator.llm.remote import OPENAI_URL
from narrator.llm.status import ModelError
from narrator.llm.thinking import ThinkingFilter

CONNECT_TIMEOUT = 10.0
LONGEST_REPLY = 200_000  # Characters, thinking included: a bound on servers that ignore `max_tokens`.
# Options that a call can do without. OpenAI's reasoning models refuse some, and older servers others.
DISPENSABLE = ("max_tokens", "temperature", "seed", "logit_bias", "stream_options")


@dataclass
class Ending:
    """What a server says about a reply, besides its words."""

    finish_reason: str | None = None
    prompt_tokens: int | None = None
    written_tokens: int = 0
    fresh_tokens: int | None = None

    def update(self, chunk: ChatCompletionChunk) -> None:
        if chunk.choices and chunk.choices[0].finish_reason:
            self.finish_reason = chunk.choices[0].finish_reason
        if (usage := chunk.usage) and usage.prompt_tokens is not None:
            self.prompt_tokens, self.written_tokens = usage.prompt_tokens, usage.completion_tokens or 0
            if self.fresh_tokens is None:
                cached = usage.prompt_tokens_details.cached_tokens if usage.prompt_tokens_details else 0
                self.fresh_tokens = usage.prompt_tokens - (cached or 0)
        if timings := getattr(chunk, "timings", None):  # llama.cpp's own count
            self.fresh_tokens = timings.get("prompt_n", self.fresh_tokens)


class Connection:
    """A client for one model on one server. It raises only `ModelError`."""

    def __init__(
        self, url: str, name: str | None, key: str | None, *, timeout: float, local: bool, attempts: int = 3
    ) -> None:
        self._name, self._key, self._timeout, self._attempts = name, key, timeout, attempts
        self._host = urlsplit(url).netloc.rpartition("@")[2]
        self._refused: set[str] = {"max_tokens"} if url == OPENAI_URL else set()
        self._thinks_unannounced = False
        self._client = openai.OpenAI(
            base_url=url,
            api_key=key or "none",  # Left empty, the client would take a key from the environment.
            timeout=httpx2.Timeout(timeout, connect=CONNECT_TIMEOUT),
            max_retries=0,
            # Text that is said to stay on this machine must not leave it through a proxy.
            http_client=openai.DefaultHttpxClient(trust_env=not local),
        )

    def model_name(self) -> str:
        """The name given, or else the first that the server lists."""
        if self._name is None:
            try:
                names = [model.id for model in self._client.models.list().data or []]
            except Exception as error:
                raise self._explain(error) from faults.safe_cause(error)
            if not names:
                raise ModelError(f"The server at {self._host} lists no models. Load one, or name one with --model.")
            self._name = names[0]
        return self._name

    def reply(self, request: dict[str, Any], *, whole: bool) -> Generator[str | Ending]:
        """The words of a reply as they come (or in one piece, if `whole`), then its ending.

        A call is tried again only while none of its words have been handed on.
        """
        request = {"stream_options": {"include_usage": True}, **request}
        failures = 0
        while True:
            body, spoken = self._body(request), False
            try:
                for piece in self._attempt(body, whole=whole):
                    spoken = True
                    yield piece
                return
            except Exception as error:
                if not spoken and self._make_do(request, body, error):
                    continue
                failures += 1
                pause = faults.pause_before_retry(error, failures)
                if spoken or pause is None or failures >= self._attempts:
                    raise self._explain(error) from faults.safe_cause(error)
                sleep(pause)

    def close(self) -> None:
        self._client.close()

    def _body(self, request: dict[str, Any]) -> dict[str, Any]:
        body = {option: value for option, value in request.items() if option not in self._refused}
        if "max_tokens" in self._refused:
            body["max_completion_tokens"] = request["max_tokens"]
        return body

    def _make_do(self, request: dict[str, Any], sent: dict[str, Any], error: Exception) -> bool:
        """Give up an option that the server refused, if there is one, and say whether there was."""
        if not faults.is_bad_request(error):
            return False
        if refused := {option for option in DISPENSABLE if option in sent and option in str(error)}:
            self._refused |= refused
            return True
        # A schema is given up for this call alone: the server may well take the next one.
        return request.pop("response_format", None) is not None

    def _attempt(self, body: dict[str, Any], *, whole: bool) -> Iterator[str | Ending]:
        ending, said, length = Ending(), False, 0
        thinking = ThinkingFilter(hold=whole or self._thinks_unannounced)
        stream: openai.Stream[ChatCompletionChunk]
        stream = self._client.chat.completions.create(model=self.model_name(), stream=True, **body)
        watched = stream.response.stream = _Watched(stream.response.stream, self._timeout)
        with stream:
            for chunk in stream:
                watched.renew()
                ending.update(chunk)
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
            raise faults.DroppedReply
        if words := thinking.finish():
            yield words
        elif not said:
            raise faults.EmptyReply(out_of_tokens=ending.finish_reason == "length")
        yield ending

    def _explain(self, error: Exception) -> ModelError:
        return ModelError(faults.explain(error, host=self._host, timeout=self._timeout, key=self._key))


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
