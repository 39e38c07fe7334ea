"""The models that a server lists, and which to use when none is named."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Self

OLLAMA_CLOUD = "ollama.com"
NOTICE = timedelta(days=30)  # A model that is shut down sooner than this might go in the middle of a campaign.
NOT_FOR_CHAT = re.compile(
    r"(?i)embed|rerank|whisper|transcribe|\b(tts|ocr|veo|sora|aqa)\b|dall-e|gpt-image|imagen|moderation|realtime"
)
OPENAI_NAME = re.compile(r"gpt-(\d+(?:\.\d+)?)(?:-([a-z]+))?")
OPENAI_SIZES = {"luna": 0, "mini": 0, "terra": 1, "nano": 1, None: 2}
"""The small models are quick and cheap, and tell a story well enough."""


@dataclass(frozen=True)
class Listed:
    name: str
    owner: str = ""
    chats: bool = True
    retiring: bool = False
    in_cloud: bool = False
    """A local Ollama passes its calls on to ollama.com."""

    @classmethod
    def of(cls, entry: dict[str, Any]) -> Self:
        name, able, last_day = entry["id"], entry.get("capabilities"), entry.get("shutdown_date")
        disowned = isinstance(able, dict) and able.get("completion_chat") is False  # As Mistral says it.
        return cls(
            name,
            owner=str(entry.get("owned_by")),
            chats=not (disowned or NOT_FOR_CHAT.search(name.rpartition("/")[2])),
            retiring=isinstance(last_day, str) and last_day < (date.today() + NOTICE).isoformat(),
            in_cloud=is_cloud_name(name),
        )


def is_cloud_name(name: str) -> bool:
    """Ollama's rule: the tag is `cloud`, or ends in `-cloud`."""
    return bool(re.search(r"(?i):([^:/]*-)?cloud$", name))


def default_among(models: list[Listed], *, is_openai: bool) -> Listed | None:
    """The first that will last, or at OpenAI the newest small one. One that runs elsewhere must be asked for."""
    fit = [each for each in models if each.chats and not each.in_cloud]
    return min(fit, key=lambda each: (each.retiring, _openai_rank(each.name) if is_openai else ()), default=None)


def _openai_rank(name: str) -> tuple[int, float]:
    if match := OPENAI_NAME.fullmatch(name):
        return OPENAI_SIZES.get(match[2], 3), -float(match[1])
    return 4, 0
