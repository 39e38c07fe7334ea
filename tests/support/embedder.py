"""The real embedder, for tests that need it: `from support.embedder import embedder  # noqa: F401`."""

import os

import pytest

from narrator.retrieval import EmbedderUnavailable, shared_embedder


def require_embedder():
    """Skip the test if the model cannot be had, except in CI, where that is a failure."""
    try:
        shared_embedder()([])
    except EmbedderUnavailable as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    return shared_embedder()


@pytest.fixture(scope="session")
def embedder():
    return require_embedder()
