"""What the rest of Narrator knows of a model."""

import logging
from abc import ABC, abstractmethod
from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self

from narrator.llm.pace import RECENT_REPLIES, Pace, pace_of
from narrator.llm.queue import Queue
from narrator.llm.status import ModelError, State, Status
from narrator.settings import DEFAULT_CONTEXT

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from narrator.llm.connection import Connection

log = logging.getLogger(__name__)


class Model(ABC):
    """One language model, which any number of threads may share. Leaving a `with` block closes it."""

    calls_at_once = 16

    def __init__(self, status: Status, context: int = DEFAULT_CONTEXT) -> None:
        self._status = status
        self.context = context
        """The tokens that a prompt and its reply may fill."""
        self.queue = Queue(self.calls_at_once, shares_cores=status.destination is None)
        self.reply_seconds: deque[float] = deque(maxlen=RECENT_REPLIES)
        self.temperature: float | None = None
        """Replaces that of every call which asks for more than 0. Rulings and summaries stay at 0."""
        self.extra_fields: dict[str, Any] = {}
        """Added to the body of every request."""

    @property
    def status(self) -> Status:
        """How the model is now. Reading this never waits."""
        return self._status

    @property
    def pace(self) -> Pace | None:
        """How long replies have lately taken, once there have been enough to tell."""
        return pace_of(self.reply_seconds.copy(), self.status.destination)

    def place_in_queue(self, caller: str) -> int:
        """1 if this caller is the next to be served, and so on; 0 if it is not waiting, background work aside."""
        return self.queue.place(caller)

    def start(self) -> None:  # noqa: B027 - only the embedded model has anything to start
        """Begin to get the model ready, in the background."""

    def wait(self) -> None:
        """Block until the model can be called, or raise `ModelError`."""
        self.connect()

    def close(self) -> None:
        """Stop whatever was started, and end every call."""
        self.queue.clear(f"{self.status.name} has been stopped.")

    def chat(
        self,
        *,
        max_tokens: int,
        temperature: float,
        seed: int | None = None,
        schema: dict[str, Any] | None = None,
        caller: str = "",
        background: bool = False,
    ) -> "BaseChatModel":
        """A LangChain chat model whose replies have no thinking in them, and whose every failure is a `ModelError`.

        A reply (when streamed, the sum of its chunks) has `finish_reason` in its `response_metadata`. Where the server
        counts tokens it also has `usage_metadata`, and `fresh_tokens`: the prompt tokens that were not cached.
        A server may ignore `schema`, so validate what comes back.

        Each `caller`, usually a table, takes its turn at the model. A `background` call waits behind all others, and
        raises `GaveWay` when a player's call needs the model.

        Closing a stream hangs up on the server, so long as this is the last link of the chain: LangChain reads to the
        end whatever feeds an output parser.
        """
        from narrator.llm.chat import Chat

        return Chat(
            source=self,
            max_tokens=max_tokens,
            temperature=temperature,
            seed=seed,
            reply_schema=schema,
            caller=caller,
            background=background,
        )

    @abstractmethod
    def connect(self) -> "Connection":
        """The connection for the next call. Only this package uses it."""

    def note_success(self) -> None:
        """Record that the model is answering."""
        place = f"at {self._status.destination}" if self._status.destination else "on this machine"
        self._report("ready", f"{self._status.name} is running {place}.")

    def note_failure(self, error: ModelError) -> ModelError:
        """Record why the model is not answering, and give the error that says it best."""
        self._report("down", str(error))
        return error

    def _report(self, state: State, detail: str, progress: float | None = None) -> None:
        if state != self._status.state:  # The detail stays out, as a server's error may quote the prompt.
            log.info("The model is %s", state)
        self._status = replace(self._status, state=state, detail=detail, progress=progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class NoModel(Model):
    """The choice to play without a model."""

    def __init__(self) -> None:
        detail = "No model is in use, so the story is told in the rules' plain sentences."
        super().__init__(Status(name="none", state="off", detail=detail))

    def connect(self) -> "Connection":
        raise ModelError(self.status.detail)
