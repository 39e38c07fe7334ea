"""The embedded server, as its parent sees it."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from narrator.llm.embedded.cores import core_limit
from narrator.llm.status import ModelError
from narrator.settings import DEFAULT_CONTEXT


class ServerProcess:
    """A child that runs `server.py`. It exits when its input closes, so it cannot outlive this process."""

    def __init__(self, path: Path, context: int = DEFAULT_CONTEXT, threads: int | None = None) -> None:
        self.key = secrets.token_urlsafe()
        self._path = path
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "narrator.llm.embedded.server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")},
            text=True,
        )
        assert self._child.stdin is not None
        assert self._child.stdout is not None
        self._input, self._output = self._child.stdin, self._child.stdout
        # Sent down the pipe, as other users can read a command line.
        orders = {"path": str(path), "key": self.key, "context": context, "threads": threads or core_limit()}
        print(json.dumps(orders), file=self._input, flush=True)

    @property
    def has_stopped(self) -> bool:
        return self._child.poll() is not None

    def stops_within(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(seconds)
        return self.has_stopped

    def await_url(self) -> str:
        """Block until the model has loaded, and give the address of its API."""
        with self._output:
            for line in self._output:
                if line.startswith("http://"):
                    return f"{line.strip()}/v1"
        raise ModelError(
            f"The model in {self._path} could not be loaded. Either memory is short, or the file is damaged "
            "and should be deleted and fetched again."
        )

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        self._input.close()
