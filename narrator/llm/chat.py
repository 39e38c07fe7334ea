"""A model as a link in a LangChain chain."""

from collections.abc import Iterator
from contextlib import closing
from time import monotonic
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import AIMessageChunk, BaseMessage, convert_to_openai_messages
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import Field

from narrator.llm.catalogue import RELEASES
from narrator.llm.connection import Ending
from narrator.llm.model import Model
from narrator.llm.queue import Ticket
from narrator.llm.status import ModelError


class Chat(BaseChatModel):
    """What `Model.chat` returns. `invoke` and `stream` send the same request, so one recording serves both."""

    source: Model = Field(exclude=True, repr=False)
    max_tokens: int
    temperature: float
    seed: int | None = None
    reply_schema: dict[str, Any] | None = None
    caller: str = ""
    background: bool = False

    @property
    def _llm_type(self) -> str:
        return "narrator"

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: object = None, **kwargs: Any
    ) -> ChatResult:
        return generate_from_stream(self._reply(messages, stop, whole=True))

    def _stream(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: object = None, **kwargs: Any
    ) -> Iterator[ChatGenerationChunk]:
        return self._reply(messages, stop, whole=self.reply_schema is not None)

    def _reply(
        self, messages: list[BaseMessage], stop: list[str] | None, *, whole: bool
    ) -> Iterator[ChatGenerationChunk]:
        model = self.source
        ticket = Ticket(self.caller, background=self.background, short=self.reply_schema is not None)
        with model.queue.turn(ticket):
            connection = model.connect()
            started, answered = monotonic(), False
            try:
                with closing(connection.reply(self._request(messages, stop), whole=whole)) as pieces:
                    while (piece := ticket.read(pieces)) is not None:
                        if not answered:  # Not at the end, which a caller who has heard enough never reaches.
                            model.note_success()
                        answered = True
                        yield ChatGenerationChunk(message=_as_message(piece))
            except ModelError as error:
                ticket.line.check()  # Being hung up on is no fault of the model's.
                raise model.note_failure(error) from error.__cause__
            finally:
                if answered and not (ticket.short or ticket.background):
                    model.reply_seconds.append(monotonic() - started)

    def _request(self, messages: list[BaseMessage], stop: list[str] | None) -> dict[str, Any]:
        chosen = self.source.temperature
        request = {
            "messages": convert_to_openai_messages(messages),
            "max_tokens": self.max_tokens,
            "temperature": chosen if self.temperature and chosen is not None else self.temperature,
            "seed": self.seed,
            "stop": stop,
            "extra_body": self.source.extra_fields or None,
        }
        if self.reply_schema is not None:
            named = {"name": "reply", "schema": self.reply_schema}
            request["response_format"] = {"type": "json_schema", "json_schema": named}
            # This cannot be a default of the embedded server. Going by the name keeps a replay's request the same.
            if (release := RELEASES.get(self.source.status.name.casefold())) and release.json_padding:
                request["logit_bias"] = {str(token): -100 for token in release.json_padding}
        return {option: value for option, value in request.items() if value is not None}


def _as_message(piece: str | Ending) -> AIMessageChunk:
    if isinstance(piece, str):
        return AIMessageChunk(content=piece)
    message = AIMessageChunk(content="", response_metadata={"finish_reason": piece.finish_reason})
    if piece.fresh_tokens is not None:
        message.response_metadata["fresh_tokens"] = piece.fresh_tokens
    if piece.prompt_tokens is not None:
        message.usage_metadata = UsageMetadata(
            input_tokens=piece.prompt_tokens,
            output_tokens=piece.written_tokens,
            total_tokens=piece.prompt_tokens + piece.written_tokens,
        )
    return message
