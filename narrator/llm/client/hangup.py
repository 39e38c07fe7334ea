"""Hanging up on calls from another thread."""

import socket
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from queue import SimpleQueue
from time import monotonic
from typing import Any, TypeVar

from narrator.llm.status import Headway, HungUp, ModelError

Piece = TypeVar("Piece")

_OVER = object()


class Line:
    """One call's way to its server."""

    def __init__(self, on_headway: Callable[[Headway], object] = lambda headway: None) -> None:
        self.on_headway = on_headway
        self.cut_off_at: float | None = None
        """When it was hung up on, if its reply had not come to an end."""
        self._is_fetching = False
        self._reason: ModelError | None = None
        self._socket: socket.socket | None = None
        self._ended = threading.Event()
        self._arrivals: SimpleQueue[Any] = SimpleQueue()

    def carry(self, pieces: Iterator[Piece]) -> Generator[Piece]:
        """The pieces, fetched by a thread of their own, so that hanging up frees the reader whatever holds them up."""
        threading.Thread(target=self._fetch, args=(pieces,), name="narrator-call", daemon=True).start()
        try:
            while True:
                arrival = self._arrivals.get()
                self.check()
                if arrival is _OVER:
                    return
                if isinstance(arrival, BaseException):
                    raise arrival
                yield arrival
        finally:
            self.hang_up(HungUp())

    def hang_up(self, reason: ModelError) -> None:
        if self._is_fetching and self._socket and not self._reason:
            self.cut_off_at = monotonic()
        self._reason = self._reason or reason
        self._ended.set()
        self._arrivals.put(_OVER)
        self._shut()

    def check(self) -> None:
        """Raise the reason for hanging up, if there is one."""
        if self._reason:
            raise self._reason from None

    def pause(self, seconds: float) -> None:
        self._ended.wait(seconds)

    def trace(self, event: str, details: dict[str, Any]) -> None:
        """httpcore's `trace` extension, which is told of each socket that is opened."""
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = details["return_value"].get_extra_info("socket")
            if self._reason:
                self._shut()

    def _fetch(self, pieces: Iterator[object]) -> None:
        _IN_USE.set(self)
        self._is_fetching = True
        try:
            for piece in pieces:
                self._arrivals.put(piece)
            self._is_fetching = False
            self._arrivals.put(_OVER)
        except BaseException as error:
            self._arrivals.put(error)

    def _shut(self) -> None:
        """A server sends nothing, not even headers, while it reads a prompt. Only this tells it to stop."""
        if self._socket:
            with suppress(OSError):
                # An SSLSocket's own method drops its encryption first, while the other thread may still be sending.
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)


class Hangup:
    """Ends the calls that were made with it, and refuses later ones. Their readers get `HungUp`."""

    def __init__(self) -> None:
        self.done = False
        self._lines: set[Line] = set()

    def now(self) -> None:
        """Any thread may call this, and it never blocks."""
        self.done = True
        for line in self._lines.copy():
            line.hang_up(HungUp())

    @contextmanager
    def watching(self, line: Line) -> Iterator[None]:
        self._lines.add(line)  # Before `done` is read, so that a hang-up between the two is not missed.
        try:
            if self.done:
                raise HungUp
            yield
        finally:
            self._lines.discard(line)


_IN_USE: ContextVar[Line] = ContextVar("line")


def current_line() -> Line:
    """The line whose reply this thread is fetching."""
    return _IN_USE.get(Line())
