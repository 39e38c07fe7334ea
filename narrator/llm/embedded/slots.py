"""Keeping a prompt's cache when a call is hung up on.

llama.cpp holds the call's slot until it notices. A like prompt that comes sooner is given another, and read from cold.
"""

from collections import deque
from time import monotonic

from narrator.llm.client.hangup import Line
from narrator.llm.client.request import Body

NOTICING_SECONDS = 1.2
"""It looks at its sockets once a second."""
MOST_REMEMBERED = 8


class Slots:
    def __init__(self) -> None:
        self._taken: deque[tuple[int, Line]] = deque(maxlen=MOST_REMEMBERED)

    def take(self, body: Body, line: Line) -> None:
        """Wait, if the last call that began like this one has only just been cut off."""
        start = hash(body["messages"][0]["content"])
        cut_off = [other.cut_off_at for theirs, other in self._taken.copy() if theirs == start and other.cut_off_at]
        self._taken.append((start, line))
        if cut_off:
            line.pause(max(0, max(cut_off) + NOTICING_SECONDS - monotonic()))
