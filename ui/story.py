"""The story as the chat's messages. The chat never holds more than a page of them, however long the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from narrator.table import Client, Message, Screen
from narrator.ui.markup import render

STRIDE = 30
"""Old messages leave the page this many at a time, since the chat redraws every message whose place changes."""
LATEST = 3 * STRIDE
STEP = 2 * STRIDE
"""How far a page is turned. An earlier page is two steps long, so the reader's place is on both."""
MOST_ANNOUNCED = 8
MOST_RECITED = 16
"""A voice that falls further behind than this skips to the present."""


@dataclass(frozen=True)
class Leaf:
    """The messages to draw, and how many come before and after them."""

    messages: Sequence[Message]
    earlier: int
    later: int = 0


def leaf(client: Client, screen: Screen, start: int | None) -> Leaf:
    """`screen` has the `LATEST` messages."""
    if start is None or start >= screen.earlier + len(screen.story):
        dropped = -screen.earlier % STRIDE
        return Leaf(screen.story[dropped:], screen.earlier + dropped)
    longer = client.screen(most=screen.earlier + len(screen.story) - start)
    return Leaf(longer.story[: 2 * STEP], longer.earlier, len(longer.story[2 * STEP :]))


def passages(screen: Screen, shown: Leaf) -> list[str]:
    runs = groupby(shown.messages, lambda message: message.kind in ("chip", "note", "fact") or f"{message.id} alone")
    has_a_say = screen.me.host or screen.me.seated
    opening = render("opening", page=screen.page, leaf=shown, step=STEP)
    recap = [render("recap", lines=screen.recap)] if screen.recap else []
    closing = [render("closing", leaf=shown, step=STEP)] if shown.later else recap
    return [opening, *(_draw(*run, has_a_say=has_a_say) for _, run in runs), *closing]


def announcements(screen: Screen) -> list[tuple[int, str]]:
    """For a screen reader, which should hear each passage once it is whole, and not the player's own words."""
    whole = [each for each in screen.story if each.state in ("told", "cut") and not (each.mine and each.kind == "say")]
    return [(each.id, _spoken(each)) for each in whole[-MOST_ANNOUNCED:]]


def recital(screen: Screen) -> dict[str, object]:
    """What may be read aloud, as far as it is told. Where others might hear, nothing private is."""
    alone = len(screen.people) == 1 and sum(seat.mine for seat in screen.seats) <= 1
    passages = [
        {
            "key": f"{each.id}.{each.telling}",
            "speaker": each.name if each.kind in ("say", "narration") and each.voice in (None, "player") else "",
            "text": _spoken(each) if each.chip else f"{each.text} {each.stand_in}".strip(),
            "cut": each.state == "cut",
        }
        for each in screen.story[-MOST_RECITED:]
        if _is_news(each) and (alone or not each.private_to)
    ]
    return {"passages": passages, "hushed": screen.hushed, "language": screen.world.language}


def _is_news(message: Message) -> bool:
    """A notice is left out, so that silence follows the X-card."""
    return message.kind != "struck" and message.channel != "notice" and not (message.mine and message.kind == "say")


def _spoken(message: Message) -> str:
    if message.kind == "struck":
        return "A passage was struck."
    if message.chip:
        return f"{message.text}: {message.chip.result}."
    speaker = f"{message.name}:" if message.kind in ("say", "narration") else ""
    return " ".join(filter(None, [speaker, message.text, message.stand_in]))


@lru_cache(maxsize=4096)
def _draw(*messages: Message, has_a_say: bool) -> str:
    return render("passage", messages=messages, has_a_say=has_a_say)
