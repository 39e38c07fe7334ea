"""How often one person may set the model to work."""

import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from typing import Literal

from narrator.core import Refused

Kind = Literal["moves", "requests to the narrator"]

MOST_A_MINUTE: dict[Kind, int] = {"moves": 180, "requests to the narrator": 30}
"""A request is talk that the narrator answers, a question, a call for ideas or for more, a draft or a retelling."""


class Allowance:
    """For people on the web. The safety tools are never counted."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._lately: deque[tuple[float, tuple[str, Kind]]] = deque()
        self._counts: Counter[tuple[str, Kind]] = Counter()

    def spend(self, person_id: str, kind: Kind) -> None:
        with self._lock:
            now = self._clock()
            while self._lately and self._lately[0][0] <= now - 60:
                self._counts -= {self._lately.popleft()[1]: 1}
            if self._counts[person_id, kind] >= MOST_A_MINUTE[kind]:
                raise Refused(f"One person may make {MOST_A_MINUTE[kind]} {kind} a minute. Wait a moment.")
            self._lately.append((now, (person_id, kind)))
            self._counts[person_id, kind] += 1
