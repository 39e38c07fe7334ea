"""HTTP to one OpenAI-compatible address."""

import json
import ssl
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from narrator.llm.client.faults import Cause, Fault, complaint
from narrator.llm.client.hangup import current_line
from narrator.llm.client.listing import Listed
from narrator.llm.client.request import Body
from narrator.llm.status import ModelError

CONNECT_TIMEOUT = 10.0
LOOK_UP_TIMEOUT = 10.0
LARGEST_EVENT = 4_000_000  # Bytes.
DONE: Body = {"done": True}
"""Stands for the `[DONE]` that ends a stream, which is all that some servers send to say so."""


class Endpoint:
    """It raises only `Fault`."""

    def __init__(self, url: str, key: str | None, *, timeout: float, local: bool, context: int) -> None:
        self.url, self.context = url, context
        self.host = urlsplit(url).netloc.rpartition("@")[2]
        self._key, self._timeout = key, timeout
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

    def models(self) -> list[Listed]:
        with _as_faults():
            match self._json("/models"):
                case {"data": list(entries)} | list(entries):
                    return [Listed.of(entry) for entry in entries]
                case {"data": None}:  # Ollama, with nothing pulled.
                    return []
            raise Fault(Cause.NOT_A_REPLY)

    def get(self, path: str) -> Any:
        """The JSON at one of the server's own routes, which lie beside `/v1`."""
        with _as_faults():
            return self._json(self.url.removesuffix("/v1") + path)

    def chunks(self, name: str, body: Body) -> Generator[Body]:
        # As an extra, a long conversation is spared the client's slow walk through every message.
        body = {**body, "messages": [], "extra_body": {"messages": body["messages"], **body.get("extra_body", {})}}
        completions = self._client.chat.completions.with_streaming_response
        with _as_faults(), completions.create(model=name, stream=True, **body) as response:
            yield from chunks_in(response.iter_bytes(), self._timeout)

    def explain(self, fault: Fault) -> ModelError:
        return fault.explained(host=self.host, timeout=self._timeout, context=self.context, key=self._key)

    def close(self) -> None:
        self._client.close()

    def _json(self, url: str) -> Any:
        response = self._client.get(url, cast_to=httpx2.Response, options={"timeout": LOOK_UP_TIMEOUT})
        try:
            return response.json()
        except ValueError:
            raise Fault(Cause.NOT_A_REPLY) from None


def chunks_in(blocks: Iterable[bytes], patience: float = float("inf")) -> Iterator[Body]:
    """The events of a stream, or the one document of a server that would not stream.

    The client's own reader hides `[DONE]`, and waits for ever on keep-alives, each of which resets the socket's timer.
    """
    document, is_stream, last = b"", False, monotonic()
    for line in _lines(blocks):
        field, _, data = line.partition(b":")
        if data.strip() == b"[DONE]":
            yield DONE
            return
        if field in (b"data", b"error") and data.strip():
            event = json.loads(data.decode(errors="replace"))
            yield _unless_error({"error": event} if field == b"error" else event)
            is_stream, last = True, monotonic()
        elif field not in (b"", b"data", b"event", b"id", b"retry"):
            document += line[: LARGEST_EVENT - len(document)]
        if monotonic() - last > patience:
            raise Fault(Cause.SILENT)
    if document.strip() and not is_stream:
        yield from _whole(document)


def _lines(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Cut as bytes, since text would also be cut at the line separators that JSON leaves unescaped."""
    rest = b""
    for block in blocks:
        *lines, rest = (rest + block).split(b"\n")
        yield from (line.strip() for line in [*lines, b""])
        if len(rest) > LARGEST_EVENT:
            raise Fault(Cause.NOT_A_REPLY)
    yield rest.strip()


def _whole(document: bytes) -> list[Body]:
    try:
        reply = _unless_error(json.loads(document))
    except ValueError:
        raise Fault(Cause.NOT_A_REPLY) from None
    if "choices" not in reply:
        raise Fault(Cause.NOT_A_REPLY)
    return [reply, DONE]


def _unless_error(event: Any) -> Body:
    if not isinstance(event, dict) or event.get("error") or event.get("object") == "error":
        raise complaint(event)
    return event


@contextmanager
def _as_faults() -> Iterator[None]:
    """The errors that this replaces are dropped from tracebacks, as they can repeat the key."""
    try:
        yield
    except Fault:
        raise
    except openai.APIStatusError as error:
        raise complaint(error.body, error.status_code, error.response.headers.get("Retry-After", "")) from None
    except (openai.APIConnectionError, httpx2.TransportError) as error:
        raise Fault(_why_no_answer(error)) from None
    except Exception:
        raise Fault(Cause.UNREADABLE) from None


def _why_no_answer(error: BaseException | None) -> Cause:
    match error:
        case None | httpx2.ConnectTimeout():
            return Cause.UNREACHABLE
        case httpx2.TimeoutException():
            return Cause.SILENT
        case ssl.SSLError():
            return Cause.INSECURE
    return _why_no_answer(error.__cause__ or error.__context__)
