"""A model on a server that someone else runs."""

import re
import threading
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from narrator.llm.client.faults import Cause, Fault
from narrator.llm.client.hangup import current_line
from narrator.llm.client.listing import OLLAMA_CLOUD, Listed, default_among, is_cloud_name
from narrator.llm.client.servers import OLLAMA, OPENAI, Kind, kind_of
from narrator.llm.model import Model
from narrator.llm.status import ModelError, Status
from narrator.settings import DEFAULT_CONTEXT

if TYPE_CHECKING:
    from narrator.llm.client.connection import Connection
    from narrator.llm.client.endpoint import Endpoint

OPENAI_URL = "https://api.openai.com/v1"
LOOPBACK = re.compile(r"localhost|::1|127(\.\d+){3}|0\.0\.0\.0")
HOSTED_TIMEOUT = 90.0
LOCAL_TIMEOUT = 300.0  # Two slow cores take minutes to read a long prompt that is not cached.


class RemoteModel(Model):
    """A model behind an OpenAI-compatible address.

    The server's list of models tells what kind of server it is and, given no name, which model to use. It is read
    before the first call, and again after a failure, as the server or its models may have been changed.
    """

    def __init__(
        self,
        url: str,
        name: str | None,
        key: str | None,
        context: int = DEFAULT_CONTEXT,
        *,
        timeout: float | None = None,
        attempts: int = 3,
        kind: Kind | None = None,
    ) -> None:
        self._host, self._url = host_of(url), url.rstrip("/")
        if key and not (key.isascii() and key.isprintable()):
            raise ModelError("The API key holds a character that no key has. Copy it again.")
        self._is_local = bool(LOOPBACK.fullmatch(self._host))
        status = Status(
            name=name or ("OpenAI's model" if self._url == OPENAI_URL else "The server's model"),
            state="untried",
            detail=f"The model server at {self._host} has not answered yet.",
            destination=self._destination(in_cloud=is_cloud_name(name or "")),
        )
        super().__init__(status, context)
        self._name, self._key, self._attempts, self._kind = name, key, attempts, kind
        self._timeout = timeout or (HOSTED_TIMEOUT if self._url == OPENAI_URL else LOCAL_TIMEOUT)
        self._endpoint: Endpoint | None = None
        self._connection: Connection | None = None
        self._is_known = False
        self._lock = threading.Lock()

    def start(self) -> None:
        def look() -> None:
            with suppress(ModelError):  # The status has it.
                self.connect()

        threading.Thread(target=look, name="narrator-model", daemon=True).start()

    def connect(self) -> "Connection":
        from narrator.llm.client.connection import Connection

        if (connection := self._connection) and self._is_known:
            return connection
        try:
            name, kind = (self.status.name, self._kind) if self._kind else self._survey()
        except ModelError as error:
            current_line().check()
            raise self.note_failure(error) from None
        endpoint = self._open()
        with self._lock:
            if not (connection := self._connection) or (connection.name, connection.kind) != (name, kind):
                connection = self._connection = Connection(endpoint, name, kind, attempts=self._attempts)
            self._is_known = True
        return connection

    def models(self) -> list[Listed]:
        """The server's models that can chat, in its own order."""
        try:
            return [each for each in self._listing()[0] if each.chats]
        except Fault as fault:
            raise self._open().explain(fault) from None

    def note_success(self) -> None:
        self._report("ready", f"The model server at {self._host} answered when it was last asked.")

    def note_failure(self, error: ModelError) -> ModelError:
        self._is_known = False
        return super().note_failure(error)

    def close(self) -> None:
        super().close()
        with self._lock:
            if self._endpoint:
                self._endpoint.close()
            self._endpoint = self._connection = None

    def _survey(self) -> tuple[str, Kind]:
        try:
            models, kind = self._listing()
        except Fault as fault:
            if self._name is None or fault.cause in (Cause.UNREACHABLE, Cause.INSECURE):
                raise self._open().explain(fault) from None
            # A server may chat and yet have no list, or keep it from this key.
            return self._name, self._connection.kind if self._connection else self._kind_among([])
        name = self._name or self._default_among(models, kind)
        in_cloud = is_cloud_name(name) or any(each.in_cloud for each in models if each.name in (name, f"{name}:latest"))
        self._status = replace(self._status, name=name, destination=self._destination(in_cloud=in_cloud))
        if self.status.state == "untried" or not self._connection:
            self.note_success()
        return name, kind

    def _listing(self) -> tuple[list[Listed], Kind]:
        models = self._open().models()
        if (kind := self._kind_among(models)) is OLLAMA:  # A cloud model may be copied under any name.
            with suppress(Fault, LookupError, TypeError):
                away = {each["name"] for each in self._open().get("/api/tags")["models"] if "remote_host" in each}
                models = [replace(each, in_cloud=True) if each.name in away else each for each in models]
        return models, kind

    def _kind_among(self, models: list[Listed]) -> Kind:
        return OPENAI if self._url == OPENAI_URL else kind_of(self._url, [each.owner for each in models])

    def _default_among(self, models: list[Listed], kind: Kind) -> str:
        if default := default_among(models, is_openai=kind.is_openai):
            return default.name
        server = f"The server at {self._open().host}"
        if any(each.in_cloud for each in models):
            raise ModelError(f"{server} lists only cloud models, which run at {OLLAMA_CLOUD}. Name one to use it.")
        raise ModelError(f"{server} lists no models. Load one, or check that the address ends in /v1.")

    def _destination(self, *, in_cloud: bool) -> str | None:
        hosts = dict.fromkeys([*([] if self._is_local else [self._host]), *([OLLAMA_CLOUD] if in_cloud else [])])
        return " and ".join(hosts) or None

    def _open(self) -> "Endpoint":
        from narrator.llm.client.endpoint import Endpoint

        with self._lock:
            self._endpoint = self._endpoint or Endpoint(
                self._url, self._key, timeout=self._timeout, local=self._is_local, context=self.context
            )
            return self._endpoint


def host_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable():
            return parts.hostname
    except ValueError:
        pass
    # The address is not quoted back, as it may hold a password.
    raise ModelError("The server's address is not a web address. It should look like http://localhost:11434/v1.")
