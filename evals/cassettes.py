"""vcrpy on a model's HTTP calls, with a compact recording in the place of its usual file."""

import json
import math
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from vcr import VCR  # type: ignore[import-untyped]
from vcr.patch import PATCHER_NAMES  # type: ignore[import-untyped]
from vcr.request import Request as HttpRequest  # type: ignore[import-untyped]

from narrator.evals.recording import Reply, Request
from narrator.llm.client.connection import Connection
from narrator.llm.client.endpoint import chunks_in
from narrator.llm.client.reply import Ending, Reading

Response = dict[str, Any]

_PATCHING = threading.Lock()
"""vcrpy patches the HTTP client for the whole process, so a cassette is in for one call at a time."""


def record(connection: Connection, request: Request) -> Reply:
    """Call the model. Of a call that had to be tried again, only the attempt that worked is kept."""
    persister = _Persister({})
    with _cassette(persister, "all"):
        list(connection.reply(request.body, whole=True))
    return persister.recorded[-1]


def replay(connection: Connection, request: Request, replies: Mapping[Request, Reply]) -> list[str | Ending]:
    with _cassette(_Persister(replies), "none"):
        return list(connection.reply(request.body, whole=True))


class _Persister:
    def __init__(self, replies: Mapping[Request, Reply]) -> None:
        self._replies = replies
        self.recorded: list[Reply] = []

    def load_cassette(self, path: str, serializer: object) -> tuple[list[HttpRequest], list[Response]]:
        requests = [HttpRequest("POST", "", json.dumps(request.body), {}) for request in self._replies]
        return requests, [_as_events(reply) for reply in self._replies.values()]

    def save_cassette(self, path: str, cassette: Mapping[str, Any], serializer: object) -> None:
        self.recorded.append(_as_reply(cassette["responses"][-1]))


@contextmanager
def _cassette(persister: _Persister, mode: str) -> Iterator[None]:
    caller = threading.get_ident()

    def is_the_call(request: HttpRequest) -> bool:
        """A table that is in play in the same process goes on talking to its own model."""
        return threading.get_ident() == caller and request.method == "POST"

    vcr = VCR(
        record_mode=mode,
        match_on=["body"],
        record_on_exception=False,
        decode_compressed_response=True,
        skip_patchers=[name for name in PATCHER_NAMES if name != "httpx2"],
        before_record_request=lambda request: request if is_the_call(request) else None,
    )
    vcr.register_matcher("body", lambda one, other: _body_of(one) == _body_of(other))
    vcr.register_persister(persister)
    with _PATCHING, vcr.use_cassette("recording"):
        yield


def _body_of(request: HttpRequest) -> Request:
    return Request.of(json.loads(request.body))


def _as_reply(response: Response) -> Reply:
    reading = Reading()
    text = "".join(reading.words(chunks_in([response["body"]["string"]]))) + reading.held
    ending = reading.ending
    return Reply(
        text=text,
        finish=ending.finish_reason or "stop",
        prompt_tokens=ending.prompt_tokens,
        fresh_tokens=ending.fresh_tokens,
        written_tokens=ending.written_tokens,
        odds=ending.odds,
    )


def _as_events(reply: Reply) -> Response:
    likeliest = [{"token": token, "logprob": math.log(share)} for token, share in reply.odds.items() if share]
    odds = {"content": [{"token": reply.text, "top_logprobs": likeliest}]}
    chunk = {
        "choices": [{"index": 0, "delta": {"content": reply.text}, "logprobs": odds, "finish_reason": reply.finish}],
        "usage": {"prompt_tokens": reply.prompt_tokens, "completion_tokens": reply.written_tokens},
        "timings": {"prompt_n": reply.fresh_tokens},
    }
    return {
        "status": {"code": 200, "message": "OK"},
        "headers": {"Content-Type": ["text/event-stream"]},
        "body": {"string": f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode()},
    }
