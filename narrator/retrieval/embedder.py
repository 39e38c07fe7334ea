"""Sentence vectors from MiniLM, run on this machine."""

import atexit
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from narrator.errors import NarratorError
from narrator.retrieval.downloading import model_file

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
MAX_TOKENS = 256

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]

# A daemon thread that is inside ONNX Runtime when Python exits aborts the process, so the exit waits for it.
_running = threading.Lock()
atexit.register(_running.acquire, timeout=2)


class EmbedderUnavailable(NarratorError):
    """The embedding model could not be fetched or loaded."""


class Embedder:
    """Call it with texts to get one unit vector for each. It loads at the first call, and threads may share it."""

    def __init__(self) -> None:
        self._model: _MiniLM | None = None

    def __call__(self, texts: Sequence[str]) -> Vectors:
        model = self._loaded()
        # One at a time: the model quantises across a batch, so a text's vector would depend on its neighbours.
        return np.array([model.embed(text) for text in texts], dtype=np.float32).reshape(-1, DIMENSIONS)

    def facets(self, text: str) -> Vectors:
        """Three unit vectors: a text's meaning, and how the marks at its two ends differ from that.

        The marks tell more than the meaning does of what sort of sentence it is.
        """
        tokens = self._loaded().tokens(text)
        mean = tokens.mean(axis=0)
        facets = np.array([mean, tokens[0] - mean, tokens[-1] - mean])
        unit: Vectors = facets / np.linalg.norm(facets, axis=1, keepdims=True)
        return unit

    def overlap(self, query: str, text: str) -> float:
        """How well each token of a query is matched by some token of a text, both read in context, on average."""
        model = self._loaded()
        return float((_unit_tokens(model, query) @ _unit_tokens(model, text).T).max(axis=1).mean())

    @property
    def edition(self) -> tuple[object, ...]:
        """All that its vectors depend on: the model's files, the libraries that run it, and this code."""
        return *self._loaded().files, *map(version, ("numpy", "onnxruntime", "tokenizers")), Path(__file__).read_bytes()

    def _loaded(self) -> "_MiniLM":
        with _running:
            self._model = self._model or _MiniLM()
            return self._model


@cache
def shared_embedder() -> Embedder:
    """The one copy of the model that a process needs."""
    return Embedder()


class _MiniLM:
    def __init__(self) -> None:
        import onnxruntime  # type: ignore[import-untyped]
        from tokenizers import Tokenizer, Truncation

        weights, vocabulary = _fetch("onnx/model_quantized.onnx"), _fetch("tokenizer.json")
        self.files = weights, vocabulary  # Their paths name the repository's revision.
        options = onnxruntime.SessionOptions()
        # With one thread there is no pool to spin on the cores that the language model needs.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        try:
            self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(vocabulary).compile()
        except Exception as error:  # Both libraries raise errors with no narrower common base.
            raise EmbedderUnavailable(
                f"The search model is damaged. Run 'hf cache rm model/{REPOSITORY}' and it will be fetched again."
            ) from error
        self._truncation = Truncation(max_length=MAX_TOKENS)

    def embed(self, text: str) -> Vectors:
        mean: Vectors = self.tokens(text).mean(axis=0)
        return mean / np.linalg.norm(mean)

    def tokens(self, text: str) -> Vectors:
        well_formed = text.encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(well_formed, padding=None, truncation=self._truncation).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        with _running:
            tokens: Vectors = self._session.run(None, inputs)[0][0]
        return tokens


@lru_cache(maxsize=128)
def _unit_tokens(model: _MiniLM, text: str) -> Vectors:
    marked = model.tokens(text)
    tokens = marked[1:-1] if len(marked) > 2 else marked  # The first and last only mark the ends.
    unit: Vectors = tokens / np.linalg.norm(tokens, axis=1, keepdims=True)
    return unit


def _fetch(name: str) -> str:
    return model_file(REPOSITORY, name, purpose="search", size="23 MB", failure=EmbedderUnavailable)
