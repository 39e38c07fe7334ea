"""The referee's first reading of a typed line: as a move, as talk, as a rules question or as a safety call.

This is logistic regression over sentence vectors, so it is quick and there is nothing in it to take orders.
"""

import re
import threading
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, read_text
from narrator.retrieval.embedder import Embed, Vectors

TALK, RULES, SAFETY = GENERAL = ("talk", "rules", "safety")
RISKY = "risky"

MAX_EXAMPLES = 2_000
WORDING_SLOTS = 1024
WORDING_WEIGHT = 0.5
PENALTY = 1.5e-4
STEPS, STEP_SIZE, MOMENTUM = 120, 6, 0.93
# A general example this similar to one of a move's own is left out, for in this game such a line is that move.
OVERLAP = 0.6

Moves = tuple[tuple[str, tuple[str, ...]], ...]


class Sorter:
    """`examples_dir` may hold any of risky.txt, talk.txt, rules.txt and safety.txt, to replace the bundled ones."""

    def __init__(self, embedder: Embed, examples_dir: Path | None = None) -> None:
        self._embed = embedder
        self._examples = {name: _read_examples(name, examples_dir) for name in (*GENERAL, RISKY)}
        self._fitting = threading.Lock()
        self._vectors = lru_cache(maxsize=256)(self._features)
        self._weights = lru_cache(maxsize=128)(self._fit)

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]:
        """The probability of each general class and each move, given each move's own example lines.

        The move named `risky` also takes the general risky lines. With no such move they are talk.
        """
        if clashes := moves.keys() & set(GENERAL):
            raise NarratorError(f"A move cannot be called '{min(clashes)}': the referee uses that name itself.")
        if risky is not None and risky not in moves:
            raise NarratorError(f"The risky move '{risky}' is not among the moves on offer.")
        learnt = tuple(sorted((name, tuple(lines)) for name, lines in moves.items() if lines or name == risky))
        with self._fitting:
            names, weights = self._weights(learnt, risky)
        chances = dict(zip(names, _softmax(_with_bias(self._features([line])) @ weights)[0], strict=True))
        return {name: round(float(chances.get(name, 0)), 3) for name in (*GENERAL, *moves)}

    def _features(self, lines: Sequence[str]) -> Vectors:
        """Meaning and wording together, as unit vectors."""
        both = np.hstack([self._embed(lines), [WORDING_WEIGHT * _wording(line) for line in lines]], dtype=np.float32)
        unit: Vectors = both / np.linalg.norm(both, axis=1, keepdims=True)
        return unit

    def _fit(self, moves: Moves, risky: str | None) -> tuple[list[str], Vectors]:
        names = [*GENERAL, *(name for name, _ in moves)]
        own = [(name, self._vectors(lines)) for name, lines in moves if lines]
        groups = list(own)
        for kind, lines in self._examples.items():
            name = (risky or TALK) if kind == RISKY else kind
            vectors = self._vectors(lines)
            rivals = [examples for move, examples in own if move != name]
            if rivals and kind in (TALK, RISKY):
                vectors = vectors[(vectors @ np.vstack(rivals).T).max(axis=1) < OVERLAP]
            groups.append((name, vectors))
        return names, _regress([(names.index(name), vectors) for name, vectors in groups if len(vectors)], len(names))


def _read_examples(name: str, examples_dir: Path | None) -> tuple[str, ...]:
    path = Path(str(files("narrator.prompts"))) / "referee" / f"{name}.txt"
    if examples_dir is not None and (examples_dir / path.name).exists():
        path = examples_dir / path.name
    lines = tuple(text for line in read_text(path).splitlines() if (text := line.strip()) and not text.startswith("#"))
    if not 0 < len(lines) <= MAX_EXAMPLES:
        raise FileMistake(
            path, None, f"there are {len(lines):,} examples", f"give 1 to {MAX_EXAMPLES:,}, one to a line"
        )
    return lines


def _wording(line: str) -> Vectors:
    """Hashed words and pairs of words. The embedder hears the topic, but little of "how do I" or "let me"."""
    words = re.findall(r'\w+|[?"]', re.sub("['’]", "", line.lower()))
    terms = {*words, *map(" ".join, pairwise(["^", *words]))}
    vector = np.zeros(WORDING_SLOTS, dtype=np.float32)
    vector[[zlib.crc32(term.encode()) % WORDING_SLOTS for term in terms]] = max(len(terms), 1) ** -0.5
    return vector


def _regress(groups: Sequence[tuple[int, Vectors]], classes: int) -> Vectors:
    """Fit softmax weights to groups of vectors, each of one class, by Nesterov's accelerated descent.

    Every group weighs the same, so a move's few examples count for as much as a whole file of general ones.
    """
    sizes = np.array([len(vectors) for _, vectors in groups])
    inputs = _with_bias(np.vstack([vectors for _, vectors in groups]))
    targets = np.eye(classes, dtype=np.float32)[np.repeat([label for label, _ in groups], sizes)]
    shares = np.repeat(1 / sizes, sizes).astype(np.float32)
    weighted = inputs.T * (shares / shares.sum())
    weights = ahead = np.zeros((inputs.shape[1], classes), dtype=np.float32)
    for _ in range(STEPS):
        gradient = weighted @ (_softmax(inputs @ ahead) - targets) + PENALTY * ahead
        stepped = ahead - STEP_SIZE * gradient
        weights, ahead = stepped, stepped + MOMENTUM * (stepped - weights)
    return weights


def _with_bias(vectors: Vectors) -> Vectors:
    return np.pad(vectors, ((0, 0), (0, 1)), constant_values=0.3)


def _softmax(scores: Vectors) -> Vectors:
    odds: Vectors = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds
