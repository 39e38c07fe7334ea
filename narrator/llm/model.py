"""What the rest of Narrator knows of a model."""

import logging
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, Self

from narrator.llm.catalogue import RELEASES
from narrator.llm.client.hangup import Hangup, Line
from narrator.llm.client.queue import Queue, Ticket
from narrator.llm.client.request import Body, Options
from narrator.llm.pace import RECENT_REPLIES, Pace, pace_of
from narrator.llm.status import Declined, ModelError, State, Status, TookBack
from narrator.settings import DEFAULT_CONTEXT

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from narrator.llm.client.connection import Connection
    from narrator.llm.client.reply import Ending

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

    def start(self) -> None:  # noqa: B027 - not every model has anything to start
        """Begin to get the model ready, in the background."""

    def wait(self) -> None:
        """Block until the model can be called, or raise `ModelError`."""
        self.connect()

    def close(self) -> None:
        """Stop whatever was started, and end every call."""
        self.queue.clear(f"{self.status.name} has been stopped.")

    def chat(self, **options: Any) -> "BaseChatModel":
        """A LangChain chat model whose replies have no thinking in them, and whose every failure is a `ModelError`.

        It takes the fields of `Options`. A reply (when streamed, the sum of its chunks) has `finish_reason` in its
        `response_metadata`. Where the server counts tokens it also has `usage_metadata`, and `fresh_tokens`: the prompt
        tokens that were not cached.

        Closing a stream hangs up on the server, so long as this is the last link of the chain: LangChain reads to the
        end whatever feeds an output parser.
        """
        from narrator.llm.client.chat import Chat

        return Chat(answer=partial(self._answer, Options(**options)))

    def _answer(
        self, options: Options, messages: list[dict[str, Any]], stop: list[str] | None, *, whole: bool
    ) -> Generator["str | Ending"]:
        line, ruling = Line(options.on_headway), options.schema is not None
        ticket = Ticket(options.caller, options.background, ruling=ruling, judgement=options.odds, line=line)
        call = self._call(ticket, options, options.body(messages, stop), whole=whole or not options.is_prose)
        try:
            with (options.hangup or Hangup()).watching(ticket.line):
                yield from ticket.line.carry(call)
        finally:
            self.queue.leave(ticket)

    def _call(self, ticket: Ticket, options: Options, body: Body, *, whole: bool) -> Iterator["str | Ending"]:
        with self.queue.turn(ticket):
            connection = self.connect()
            self.make_ready_for(body, ticket.line)
            ticket.line.check()
            started, answered = monotonic(), False
            try:
                with closing(connection.reply(self._tuned(body), whole=whole)) as pieces:
                    for piece in pieces:
                        if not answered:  # Not at the end, which a caller who has heard enough never reaches.
                            self.note_success()
                        answered = True
                        yield piece
            except TookBack as error:
                ticket.line.hang_up(error)  # So that whatever is still unread stays so.
            except Declined:  # The model is answering, and the status is for every table to read.
                self.note_success()
                raise
            except ModelError as error:
                ticket.line.check()  # Being hung up on is no fault of the model's.
                raise self.note_failure(error) from error.__cause__
            finally:
                if answered and options.is_prose and not options.background:
                    self.reply_seconds.append(monotonic() - started)

    def _tuned(self, body: Body) -> Body:
        """With the host's preferences, and what suits this model."""
        if body["temperature"] and self.temperature is not None:
            body["temperature"] = self.temperature
        if self.extra_fields:
            body["extra_body"] = self.extra_fields
        # Going by the name keeps a replay's request the same.
        release = RELEASES.get(self.status.name.casefold())
        if "response_format" in body and release and release.json_padding:
            body["logit_bias"] = {str(token): -100 for token in release.json_padding}
        return body

    @abstractmethod
    def connect(self) -> "Connection":
        """The connection for the next call. Only this package uses it."""

    def make_ready_for(self, body: Body, line: Line) -> None:  # noqa: B027 - most servers need nothing
        """The last thing before a call that has its turn is sent."""

    def note_success(self) -> None:
        """Record that the model is answering."""
        self._report("ready", f"{self._status.name} is running on this machine.")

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
