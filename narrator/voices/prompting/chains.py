"""Prompt files as LangChain runnables. Imported at the first call, since LangChain is slow to load."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from langchain_core.messages import convert_to_openai_messages
from langchain_core.prompt_values import PromptValue
from langchain_core.prompts import (
    ChatPromptTemplate,
    HumanMessagePromptTemplate,
    MessagesPlaceholder,
    StringPromptTemplate,
    SystemMessagePromptTemplate,
)
from langchain_core.runnables import Runnable, RunnableLambda

from narrator.voices.prompting.templates import Templates


class PromptFile(StringPromptTemplate, arbitrary_types_allowed=True):
    """One file of `prompts`. What players typed arrives only as values, and is never read as a template."""

    templates: Templates
    file: str
    input_variables: list[str] = ["values"]

    def format(self, **inputs: Any) -> str:
        return self.templates.render(self.file, **inputs["values"])


def conversation(
    templates: Templates, system: str, user: str, on_messages: Callable[[list[Any]], object]
) -> Runnable[dict[str, Any], PromptValue]:
    """A system message, the turns so far and a request, from `{"values": …, "history": …}`."""

    def observe(prompt: PromptValue) -> PromptValue:
        on_messages([(each["role"], each["content"]) for each in convert_to_openai_messages(prompt.to_messages())])
        return prompt

    return _template(templates, system, user) | RunnableLambda(observe)


@lru_cache(maxsize=64)
def _template(templates: Templates, system: str, user: str) -> ChatPromptTemplate:
    """Kept, because LangChain serialises a template at its first use."""
    parts = [
        SystemMessagePromptTemplate(prompt=PromptFile(templates=templates, file=system)),
        MessagesPlaceholder("history"),
        HumanMessagePromptTemplate(prompt=PromptFile(templates=templates, file=user)),
    ]
    return ChatPromptTemplate(parts)
