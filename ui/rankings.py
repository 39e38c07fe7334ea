"""Wishes are ranked in the background. The first may have to fetch a model and index the library, and no page waits."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import lru_cache

from narrator.library.finding import Ranking

PATIENCE_SECONDS = 0.7
"""Long enough that any wish but the first is answered in the frame that asked."""
RETRY_SECONDS = 30


class Rankings:
    """Remembers its answers, since the library is drawn afresh every few seconds."""

    def __init__(self, rank: Callable[[str], Ranking]) -> None:
        self._rank = rank
        self._one_at_a_time = threading.Lock()  # Or each pause in the typing would index the library again.
        self._asked = lru_cache(maxsize=32)(self._begin)

    def of(self, wish: str) -> Ranking | None:
        """None until it is ready."""
        coming = self._asked(wish)
        return coming.result() if wait([coming], PATIENCE_SECONDS).done else None

    def forget(self) -> None:
        self._asked.cache_clear()

    def _begin(self, wish: str) -> Future[Ranking]:
        coming = Future[Ranking]()
        # An executor's thread would hold up Ctrl-C until a download was over.
        threading.Thread(target=self._work, args=[wish, coming], daemon=True, name="narrator-wish").start()
        return coming

    def _work(self, wish: str, coming: Future[Ranking]) -> None:
        try:
            with self._one_at_a_time:
                coming.set_result(self._rank(wish))
        except Exception as error:  # Whoever asks for the result is given it.
            coming.set_exception(error)
            time.sleep(RETRY_SECONDS)
            self.forget()
