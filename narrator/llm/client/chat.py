"""A model as a link in a LangChain chain."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import AIMessageChunk, BaseMessage, convert_to_openai_messages
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import Field

from narrator.llm.client.reply import Ending


class Chat(BaseChatModel):
    """What `Model.chat` returns. `invoke` and `stream` send the same request, so one recording serves both."""

    answer: Callable[..., Generator[str | Ending]] = Field(exclude=True, repr=False)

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
        return self._reply(messages, stop, whole=False)

    def _reply(
        self, messages: list[BaseMessage], stop: list[str] | None, *, whole: bool
    ) -> Iterator[ChatGenerationChunk]:
        with closing(self.answer(convert_to_openai_messages(messages), stop, whole=whole)) as pieces:
            for piece in pieces:
                yield ChatGenerationChunk(message=_as_message(piece))


def _as_message(piece: str | Ending) -> AIMessageChunk:
    if isinstance(piece, str):
        return AIMessageChunk(content=piece)
    message = AIMessageChunk(content="", response_metadata={"finish_reason": piece.finish_reason})
    if piece.fresh_tokens is not None:
        message.response_metadata["fresh_tokens"] = piece.fresh_tokens
    if piece.odds:
        message.response_metadata["odds"] = piece.odds
    if piece.prompt_tokens is not None:
        message.usage_metadata = UsageMetadata(
            input_tokens=piece.prompt_tokens,
            output_tokens=piece.written_tokens,
            total_tokens=piece.prompt_tokens + piece.written_tokens,
        )
    return message
