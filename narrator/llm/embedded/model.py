"""A model that Narrator fetches and runs itself."""

import threading
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from narrator.llm.catalogue import Release
from narrator.llm.client.hangup import Line
from narrator.llm.client.request import Body
from narrator.llm.client.servers import Kind
from narrator.llm.embedded.process import ServerProcess
from narrator.llm.embedded.sampling import sampling_for
from narrator.llm.embedded.slots import Slots
from narrator.llm.model import Model
from narrator.llm.remote import LOCAL_TIMEOUT
from narrator.llm.status import ModelError, Status, TimedOut
from narrator.settings import DEFAULT_CONTEXT

if TYPE_CHECKING:
    from narrator.llm.client.connection import Connection

MOST_LAUNCHES = 3  # In a row, with no good reply between them.
LARGEST_CONTEXT = 32_768  # The server sets memory aside for all of it, in each of its slots.
DYING_SECONDS = 0.2  # A dying server's sockets close a moment before it is seen to have gone.
FETCH_PAUSE = 60.0  # Seconds for which calls report a failed download before one of them tries it again.
EMBEDDED = Kind(
    continues=True, hides_thinking=True, may_think=False, may_cut=False, tells_progress=True, own_fields=sampling_for
)


class EmbeddedModel(Model):
    """A GGUF file served by llama.cpp in a child process. Given a `release`, a missing file is fetched."""

    calls_at_once = 1

    def __init__(
        self,
        path: Path,
        release: Release | None = None,
        context: int = DEFAULT_CONTEXT,
        *,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> None:
        if context > LARGEST_CONTEXT:
            raise ModelError(f"The embedded model takes a context size of up to {LARGEST_CONTEXT:,} tokens.")
        super().__init__(Status(name=path.stem, state="starting", detail="", embedded=True), context)
        self._threads = threads
        self._path, self._release, self._timeout = path, release, timeout or LOCAL_TIMEOUT
        self._lock, self._slots = threading.Lock(), Slots()
        self._preparing: threading.Thread | None = None
        self._server: ServerProcess | None = None
        self._connection: Connection | None = None
        self._launches = 0
        self._next_fetch = 0.0
        self._closed = False
        self._announce()

    @property
    def status(self) -> Status:
        status, server = self._status, self._server
        if status.state == "ready" and server and server.has_stopped:
            return replace(status, state="down", detail=self._why_stopped)
        return status

    @property
    def _remedy(self) -> str:
        return "It will be started again" if self._launches < MOST_LAUNCHES else "Restart Narrator to try again"

    @property
    def _why_stopped(self) -> str:
        return f"{self._status.name} stopped, perhaps for lack of memory. {self._remedy}."

    def start(self) -> None:
        with self._lock:
            busy = self._preparing is not None and self._preparing.is_alive()
            if busy or self._closed or self._live_connection() or self._launches >= MOST_LAUNCHES:
                return
            self._announce()
            self._preparing = threading.Thread(target=self._prepare, name="narrator-model", daemon=True)
            self._preparing.start()

    def wait(self) -> None:
        self.start()
        self._await_connection(None)

    def connect(self) -> "Connection":
        if monotonic() >= self._next_fetch:
            self.start()
        if (status := self.status).state == "fetching":
            raise ModelError(f"The model is still downloading. {status.detail}")
        return self._await_connection(max(self._timeout, LOCAL_TIMEOUT))

    def close(self) -> None:
        super().close()
        with self._lock:
            self._closed = True
            self._stop_server()
            self._status = Status(name=self.status.name, state="off", detail=f"{self.status.name} has been stopped.")

    def make_ready_for(self, body: Body, line: Line) -> None:
        self._slots.take(body, line)

    def note_success(self) -> None:
        self._launches = 0
        if not self._closed:
            super().note_success()

    def note_failure(self, error: ModelError) -> ModelError:
        if self._closed:
            return ModelError(self.status.detail)
        if (server := self._server) and isinstance(error, TimedOut):
            server.stop()
            error = ModelError(f"{self.status.name} gave no answer in {self._timeout:g} seconds. {self._remedy}.")
        elif server and server.stops_within(DYING_SECONDS):
            error = ModelError(self._why_stopped)
        return super().note_failure(error)

    def _announce(self) -> None:
        if self._release and not self._path.exists():
            self._report("fetching", f"Getting ready to download {self.status.name}.")
        else:
            self._report("starting", f"Starting {self.status.name}.")

    def _live_connection(self) -> "Connection | None":
        server = self._server
        return self._connection if server and not server.has_stopped else None

    def _await_connection(self, seconds: float | None) -> "Connection":
        if self._preparing:
            self._preparing.join(seconds)
        if connection := self._live_connection():
            return connection
        raise ModelError(self.status.detail)

    def _prepare(self) -> None:
        try:
            if self._release and not self._path.exists():
                from narrator.llm.embedded.fetch import fetch

                fetch(self._release, self._path, self._show_progress)
            self._launch()
        except Exception as error:  # No one would hear of an error that left this thread.
            reason = str(error) if isinstance(error, ModelError) else f"{self.status.name} could not start: {error}"
            if not self._path.exists():
                self._next_fetch = monotonic() + FETCH_PAUSE
            if not self._closed:
                self._report("down", reason)

    def _show_progress(self, detail: str, progress: float | None) -> None:
        with self._lock:
            self._refuse_if_closed()
            self._report("fetching", detail, progress)

    def _launch(self) -> None:
        with self._lock:
            self._refuse_if_closed()
            self._stop_server()
            self._announce()
            self._launches += 1
            server = self._server = ServerProcess(self._path, self.context, self._threads)

        from narrator.llm.client.connection import Connection  # This slow import overlaps the server's loading.
        from narrator.llm.client.endpoint import Endpoint

        url = server.await_url()
        with self._lock:
            self._refuse_if_closed()
            endpoint = Endpoint(url, server.key, timeout=self._timeout, local=True, context=self.context)
            self._connection = Connection(endpoint, self.status.name, EMBEDDED)
            super().note_success()

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise ModelError(self.status.detail)

    def _stop_server(self) -> None:
        if self._server:
            self._server.stop()
        if self._connection:
            self._connection.close()
        self._server = self._connection = None
