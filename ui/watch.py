"""A page asks for its next frame, and is answered when that differs from the one it has.

Nothing is kept between one asking and the next, so a page that slept, changed network or outlived the server has
only to ask again. A Gradio generator would show its error box at each of those.
"""

import asyncio
import hashlib
import json
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, Field

from narrator.errors import NarratorError
from narrator.ui.frames import Frame, draw
from narrator.ui.visit import Visit, Where

HEARTBEAT_SECONDS = 3
"""The longest wait. Presence and the model's status are looked at this often."""
BREATH_SECONDS = 0.01
"""Changes that come in a burst are drawn once."""


class Asking(BaseModel, str_max_length=64):
    where: Where = Where()
    page: str = ""
    """A name that the page made up, so that its earlier asking can be let go."""
    version: str = ""
    have: list[str] = Field(default=[], max_length=1000)


class Watchers:
    def __init__(self) -> None:
        self._waiting: dict[str, asyncio.Event] = {}

    async def next_frame(self, visit: Visit, asking: Asking) -> dict[str, Any]:
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        if earlier := self._waiting.get(asking.page):
            earlier.set()
        self._waiting[asking.page] = woken
        stop = await asyncio.to_thread(_attend, visit, lambda: loop.is_closed() or loop.call_soon_threadsafe(woken.set))
        until = loop.time() + HEARTBEAT_SECONDS
        try:
            while True:
                woken.clear()
                packed = pack(await asyncio.to_thread(draw, visit), set(asking.have))
                superseded = self._waiting.get(asking.page) is not woken
                if packed["version"] != asking.version or superseded or loop.time() >= until:
                    return packed
                with suppress(TimeoutError):
                    await asyncio.wait_for(woken.wait(), until - loop.time())
                    await asyncio.sleep(BREATH_SECONDS)
        finally:
            stop()
            if self._waiting.get(asking.page) is woken:
                del self._waiting[asking.page]


def pack(frame: Frame, have: Collection[str] = ()) -> dict[str, Any]:
    """The frame with each piece of HTML named by its digest, and sent only if the page lacks it."""
    digests = {html: _digest(html) for html in (*frame.regions.values(), *frame.story)}
    outline = {
        "view": frame.view,
        "regions": {name: digests[html] for name, html in frame.regions.items()},
        "story": [digests[html] for html in frame.story],
        "facts": frame.facts,
    }
    fresh = {digest: html for html, digest in digests.items() if digest not in have}
    return outline | {"version": _digest(json.dumps(outline)), "html": fresh, "now": frame.now}


def _attend(visit: Visit, listener: Callable[[], object]) -> Callable[[], None]:
    """A token that leads nowhere has nothing to listen to, and its frame says so."""
    with suppress(NarratorError):
        if visit.where.token:
            visit.client.touch()
            return visit.client.table.listen(listener)
    return lambda: None


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()
