"""A real, very small model on the real embedded server.

    with live_model() as model:
        ...

It is downloaded once and kept in the user's cache folder. It writes nonsense, so test the plumbing and not the prose.
"""

import os
from contextlib import contextmanager

import pytest
from platformdirs import user_cache_path

from narrator.llm import ModelError, open_model
from narrator.llm.catalogue import SMOLLM2
from narrator.llm.embedded.fetch import fetch
from narrator.settings import Settings


def small_model_file():
    """The path of SmolLM2-135M, fit for `--model`. If it cannot be had the test is skipped, except in CI."""
    path = user_cache_path("narrator-tests", appauthor=False) / f"{SMOLLM2.name}.gguf"
    try:
        fetch(SMOLLM2, path, lambda sentence, share: None)
    except ModelError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    return path


@contextmanager
def live_model(**settings):
    """The small model, started and ready. A second thread would spin while it waited for another worker's core."""
    usual = {"model": str(small_model_file()), "base_url": None, "threads": 1}
    with open_model(Settings(**usual | settings)) as model:
        model.wait()
        yield model
