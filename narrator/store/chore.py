"""Work that must be done in the end, and that nobody should wait long for."""

import threading
from collections.abc import Callable

RETRY_SECONDS = 2


class Chore:
    """Takes its steps in order on a thread of its own, and tries each until it returns true.

    One round serves all who asked before it began. Asking during a round starts the steps over.
    """

    def __init__(self, name: str, *steps: Callable[[], bool]) -> None:
        self._name, self._steps = name, steps
        self._changed = threading.Condition()
        self._asked = self._served = 0
        self._stopped = False
        self._thread: threading.Thread | None = None

    def do(self, patience: float) -> bool:
        """Whether it was done within so many seconds. If not, it goes on."""
        with self._changed:
            self._asked = ticket = self._asked + 1
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name=self._name, daemon=True)
                self._thread.start()
            self._changed.notify_all()
            return self._changed.wait_for(lambda: self._served >= ticket, patience)

    def stop(self) -> None:
        """A round that is owed gets one more try."""
        with self._changed:
            self._stopped, thread = True, self._thread
            self._changed.notify_all()
        if thread:
            thread.join()

    def _work(self) -> None:
        serving, left = 0, list(self._steps)
        while True:
            with self._changed:
                if serving != self._asked:
                    serving, left = self._asked, list(self._steps)
                last_try = self._stopped
            while left and left[0]():
                del left[0]
            with self._changed:
                if not left:
                    self._served = serving
                    self._changed.notify_all()
                if last_try or self._served == self._asked:
                    self._thread = None
                    return
                if serving == self._asked and not self._stopped:
                    self._changed.wait(RETRY_SECONDS)
