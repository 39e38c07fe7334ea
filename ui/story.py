"""The story as the chat's messages."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from narrator.table import Message, Screen
from narrator.ui.markup import render

STRIDE = 30
"""Old messages leave the page this many at a time, since the chat redraws every message whose place changes."""


def shown(screen: Screen) -> tuple[Sequence[Message], int]:
    """The messages to draw, and how many come before them."""
    dropped = -screen.earlier % STRIDE if len(screen.story) > STRIDE else 0
    return screen.story[dropped:], screen.earlier + dropped


def passages(screen: Screen) -> list[str]:
    messages, earlier = shown(screen)
    opening = render("opening", page=screen.page, earlier=earlier)
    runs = groupby(messages, lambda message: message.kind in ("chip", "note", "fact") or f"{message.id} alone")
    return [opening, *(_draw(*run) for _, run in runs)]


def latest_told(screen: Screen) -> tuple[int, str] | None:
    """For a screen reader, which should hear a passage once it is whole."""
    for message in reversed(screen.story):
        if message.state == "told" and not message.mine and message.kind in ("narration", "answer", "say", "ending"):
            return message.id, " ".join(filter(None, [message.name, message.text, message.stand_in]))
    return None


@lru_cache(maxsize=4096)
def _draw(*messages: Message) -> str:
    return render("passage", messages=messages)
