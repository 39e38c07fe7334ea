"""A DeBERTa-v3 classifier, run with numpy: does one text follow from another?

The network is that of He, Gao and Chen, "DeBERTaV3" (2021). Its weights are read as they are published.
"""

from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from narrator.errors import NarratorError
from narrator.retrieval.downloading import model_file

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

REPOSITORY = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
LAYERS, HEADS, HEAD_WIDTH = 12, 12, 64
BUCKETS = 256
"""Of distance between two tokens, in each direction."""
MOST_TOKENS = 512

Array = NDArray[np.float32]


class Chances(NamedTuple):
    """Of what a statement is, given a text. They add up to 1."""

    true: float
    open: float
    false: float


@lru_cache(maxsize=4096)
def weigh(text: str, statement: str) -> Chances:
    """The model is fetched and loaded at the first call."""
    return Chances(*_network().classify(text, statement).tolist())


class _Network:
    def classify(self, text: str, statement: str) -> Array:
        ids = self._ids(text, statement)
        words = self._weights["deberta.embeddings.word_embeddings.weight"][ids].astype(np.float32)
        tokens, distances = self._norm("deberta.embeddings", words), _distances(len(ids))
        for number in range(LAYERS):
            layer = f"deberta.encoder.layer.{number}"
            attended = self._dense(f"{layer}.attention.output.dense", self._attend(number, tokens, distances))
            tokens = self._norm(f"{layer}.attention.output", tokens + attended)
            widened = _gelu(self._dense(f"{layer}.intermediate.dense", tokens))
            tokens = self._norm(f"{layer}.output", tokens + self._dense(f"{layer}.output.dense", widened))
        return _softmax(self._dense("classifier", _gelu(self._dense("pooler.dense", tokens[0]))))

    def _attend(self, layer: int, tokens: Array, distances: NDArray[np.intp]) -> Array:
        """Each token attends by content, and by content and distance in both directions."""
        query, key, value = (self._heads(layer, part, tokens) for part in ("query", "key", "value"))
        first, last = distances.min(), distances.max()
        far_query, far_key = (each[:, first : last + 1].mT for each in self._of_distances[layer])
        places = np.arange(len(tokens))
        scores = query @ key.mT
        scores += (query @ far_key)[:, places[:, None], distances - first]
        scores += (key @ far_query)[:, places[None, :], distances - first]
        mixed: Array = _softmax(scores / (3 * HEAD_WIDTH) ** 0.5) @ value
        return mixed.swapaxes(0, 1).reshape(len(tokens), -1)

    def _heads(self, layer: int, part: str, rows: Array) -> Array:
        projected = self._dense(f"deberta.encoder.layer.{layer}.attention.self.{part}_proj", rows)
        return projected.reshape(len(rows), HEADS, HEAD_WIDTH).swapaxes(0, 1)

    def _dense(self, name: str, rows: Array) -> Array:
        return rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, rows: Array) -> Array:
        standard: Array = (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + 1e-7)
        return standard * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]

    def _ids(self, text: str, statement: str) -> list[int]:
        """A text that is too long loses its end."""
        (start, *told, end), (_, *stated) = (self._encode(each) for each in (text, statement))
        stated = stated[-MOST_TOKENS // 4 :]
        return [start, *told[: MOST_TOKENS - len(stated) - 2], end, *stated]

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.encode(errors="replace").decode(), padding=None).ids)

    @cached_property
    def _of_distances(self) -> list[tuple[Array, Array]]:
        rows = self._norm("deberta.encoder", self._weights["deberta.encoder.rel_embeddings.weight"])
        return [(self._heads(layer, "query", rows), self._heads(layer, "key", rows)) for layer in range(LAYERS)]

    @cached_property
    def _weights(self) -> dict[str, Array]:
        from safetensors.numpy import load_file

        saved = load_file(_fetch("model.safetensors"))
        return {name: each if "word_embeddings" in name else each.astype(np.float32) for name, each in saved.items()}

    @cached_property
    def _tokenizer(self) -> "CompiledTokenizer":
        from tokenizers import Tokenizer

        return Tokenizer.from_file(_fetch("tokenizer.json")).compile()


_network = cache(_Network)


def _fetch(name: str) -> str:
    return model_file(REPOSITORY, name, purpose="graders'", size="380 MB", failure=NarratorError)


def _distances(count: int) -> NDArray[np.intp]:
    """The bucket of each pair of tokens: exact when they are near, and logarithmic beyond."""
    apart, near = np.arange(count)[:, None] - np.arange(count), BUCKETS // 2
    far = np.ceil(np.log(np.maximum(abs(apart), near) / near) / np.log((MOST_TOKENS - 1) / near) * (near - 1)) + near
    return np.where(abs(apart) <= near, apart, far * np.sign(apart)).astype(np.intp) + BUCKETS


def _gelu(rows: Array) -> Array:
    gated: Array = 0.5 * rows * (1 + np.tanh(0.7978846 * rows * (1 + 0.044715 * rows * rows)))
    return gated


def _softmax(scores: Array) -> Array:
    raised = np.exp(scores - scores.max(-1, keepdims=True))
    shares: Array = raised / raised.sum(-1, keepdims=True)
    return shares
