"""Web servers on one event loop, so that a further address can be opened and shut while the rest go on."""

import asyncio
import errno
import socket
import threading
from concurrent.futures import Future, wait

import uvicorn
from starlette.types import ASGIApp

from narrator.errors import NarratorError

USUAL_PORTS = range(7860, 7960)


class PortInUse(NarratorError):
    pass


def bind(host: str, port: int | None) -> socket.socket:
    """With no port, the first of the usual ones that is free."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            bound = socket.create_server((host, candidate), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise NarratorError(f"Narrator cannot listen on {host}, port {candidate}: {error}") from error
        else:
            bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return bound
    raise PortInUse(f"Port {port or USUAL_PORTS[0]} is in use on {host}. Choose another with --port.")


class Listeners:
    app: ASGIApp

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._running: dict[socket.socket, tuple[uvicorn.Server, Future[None]]] = {}
        threading.Thread(target=self._loop.run_forever, daemon=True, name="narrator-web").start()

    def open(self, bound: socket.socket) -> None:
        config = uvicorn.Config(
            self.app,
            lifespan="off" if self._running else "on",
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            ws="none",
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        server = uvicorn.Server(config)
        self._running[bound] = server, asyncio.run_coroutine_threadsafe(server.serve([bound]), self._loop)

    def shut(self, bound: socket.socket) -> Future[None]:
        server, serving = self._running.pop(bound)
        server.should_exit = True
        return serving

    def close(self) -> None:
        wait([self.shut(bound) for bound in list(self._running)])
        self._loop.call_soon_threadsafe(self._loop.stop)
