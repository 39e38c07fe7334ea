"""Hanging up on a call from another thread."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from narrator.llm.status import ModelError


class Line:
    """One call's way to its server.

    A server sends nothing, not even headers, while it reads a prompt. Only shutting the socket ends that wait.
    """

    def __init__(self) -> None:
        self._reason: ModelError | None = None
        self._socket: socket.socket | None = None

    def hang_up(self, reason: ModelError) -> None:
        self._reason = reason
        self._shut()

    def check(self) -> None:
        """Raise the reason for hanging up, if there is one."""
        if self._reason:
            raise self._reason from None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Requests that this thread makes meanwhile belong to this line."""
        self.check()
        token = _IN_USE.set(self)
        try:
            yield
        finally:
            _IN_USE.reset(token)

    def trace(self, event: str, details: dict[str, Any]) -> None:
        """httpcore's `trace` extension, which is told of each socket that is opened."""
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = details["return_value"].get_extra_info("socket")
            if self._reason:
                self._shut()

    def _shut(self) -> None:
        if self._socket:
            with suppress(OSError):
                # An SSLSocket's own method drops its encryption first, while the other thread may still be sending.
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)


_IN_USE: ContextVar[Line] = ContextVar("line")


def current_line() -> Line:
    return _IN_USE.get(Line())
