"""Learning in the background, one game at a time. A page that is closed finds its game again."""

import logging
import secrets
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from narrator.errors import NarratorError
from narrator.learning import GameText, Learned, learn
from narrator.learning.form import corrected
from narrator.llm import Hangup
from narrator.voices.prompting.prompter import Prompter

log = logging.getLogger(__name__)


@dataclass
class Job:
    text: GameText
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    hangup: Hangup = field(default_factory=Hangup)
    news: list[str] = field(default_factory=list)
    learned: Learned | None = None
    refusal: str = ""


class Desk:
    def __init__(self, prompter: Prompter) -> None:
        self._prompter, self._lock = prompter, threading.Lock()
        self.job: Job | None = None

    def start(self, text: GameText) -> None:
        with self._lock:
            if self.job and not self.job.refusal:
                raise NarratorError(f"“{self.job.text.title}” is being added already. Reload the page to see it.")
            self.job = Job(text)
            threading.Thread(target=self._learn, args=[self.job], daemon=True, name="narrator-learning").start()

    def clear(self) -> None:
        with self._lock:
            if self.job:
                self.job.hangup.now()
            self.job = None

    def correct(self, job: str, values: Mapping[str, str | bool]) -> None:
        with self._lock:
            self._corrected(job, values)

    def keep(self, job: str, values: Mapping[str, str | bool], games_dir: Path) -> str:
        """Write the game, with any last corrections, and give its slug."""
        with self._lock:
            folder = self._corrected(job, values).write(games_dir)
            self.job = None
        return folder.name

    def _corrected(self, job: str, values: Mapping[str, str | bool]) -> Learned:
        if not self.job or self.job.id != job or not self.job.learned:
            raise NarratorError("This game has been kept or put aside already. Reload the page.")
        self.job.learned = corrected(self.job.learned, values)
        return self.job.learned

    def _learn(self, job: Job) -> None:
        try:
            job.learned = learn(
                job.text, replace(self._prompter, caller="learning", hangup=job.hangup), job.news.append
            )
        except NarratorError as refusal:
            job.refusal = str(refusal)
        except Exception:
            log.exception("A game could not be learned")
            job.refusal = "Something went wrong, and nothing was added. The server's log says where."
