"""A model on a server that someone else runs."""

import re
import threading
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from narrator.llm.model import Model
from narrator.llm.status import ModelError, Status
from narrator.settings import DEFAULT_CONTEXT

if TYPE_CHECKING:
    from narrator.llm.connection import Connection

OPENAI_URL = "https://api.openai.com/v1"
OPENAI_MODEL = "gpt-4.1-mini"
LOOPBACK = re.compile(r"localhost|::1|127(\.\d+){3}|0\.0\.0\.0")
HOSTED_TIMEOUT = 90.0
LOCAL_TIMEOUT = 300.0  # Two slow cores take minutes to read a long prompt that is not cached.


class RemoteModel(Model):
    """A model behind an OpenAI-compatible address. Given no name, it is the first that the server lists."""

    def __init__(
        self,
        url: str,
        name: str | None,
        key: str | None,
        context: int = DEFAULT_CONTEXT,
        *,
        timeout: float | None = None,
        attempts: int = 3,
    ) -> None:
        host, url = host_of(url), url.rstrip("/")
        name = name or (OPENAI_MODEL if url == OPENAI_URL else None)
        if key and not (key.isascii() and key.isprintable()):
            raise ModelError("The API key holds a character that no key has. Copy it again.")
        destination = None if LOOPBACK.fullmatch(host) else host
        status = Status(name=name or "The server's model", state="ready", detail="", destination=destination)
        super().__init__(status, context)
        self.note_success()
        self._url, self._name, self._key, self._attempts = url, name, key, attempts
        self._timeout = timeout or (HOSTED_TIMEOUT if url == OPENAI_URL else LOCAL_TIMEOUT)
        self._connection: Connection | None = None
        self._lock = threading.Lock()

    def connect(self) -> "Connection":
        connection = self._open()
        try:
            name = connection.model_name()
        except ModelError as error:
            self.note_failure(error)
            raise
        if name != self.status.name:
            self._status = replace(self._status, name=name)
            self.note_success()
        return connection

    def models(self) -> list[str]:
        """The names of the server's models that can chat."""
        return self._open().models()

    def _open(self) -> "Connection":
        from narrator.llm.connection import Connection
        from narrator.llm.dialect import Dialect

        with self._lock:
            if self._connection is None:
                self._connection = Connection(
                    self._url,
                    self._name,
                    self._key,
                    timeout=self._timeout,
                    attempts=self._attempts,
                    local=self.status.destination is None,
                    context=self.context,
                    dialect=Dialect(is_openai=self._url == OPENAI_URL),
                )
            return self._connection

    def close(self) -> None:
        super().close()
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None


def host_of(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable():
            return parts.hostname
    except ValueError:
        pass
    # The address is not quoted back, as it may hold a password.
    raise ModelError("The server's address is not a web address. It should look like http://localhost:11434/v1.")
