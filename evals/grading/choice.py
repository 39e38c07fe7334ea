"""Which grader a run records with."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from narrator.errors import NarratorError
from narrator.evals.grading.chat import ChatGrader
from narrator.evals.grading.grades import Grader
from narrator.evals.grading.local import LocalGrader
from narrator.llm import open_model
from narrator.settings import Settings

KEY_VARIABLE = "NARRATOR_GRADER_API_KEY"


@contextmanager
def open_grader(settings: Settings, model: str | None = None, url: str | None = None) -> Iterator[Grader]:
    """The local one unless a model is named. That is at the narrator's server, or else at `url` with its own key."""
    if url and not model:
        raise NarratorError("--grader-url needs --grader, to name the model there.")
    if model in (None, LocalGrader.name):
        yield LocalGrader()
        return
    if url:
        settings = replace(settings, base_url=url, api_key=os.environ.get(KEY_VARIABLE))
    with open_model(replace(settings, model=model)) as opened:
        yield ChatGrader(opened, str(model))
