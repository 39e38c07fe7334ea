"""What a typed line is like, by kernel ridge regression over example lines: quick, with nothing in it to take orders.

One regression is the same in every game, and tells the general kinds of line apart. A second, made for each line, asks
how much more like a move's own examples it is than like the general ones nearest to it.
"""

import inspect
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import chain
from pathlib import Path

import numpy as np

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, read_text
from narrator.library.folders import files_in
from narrator.retrieval.embedder import Embedder, Vectors
from narrator.retrieval.precomputed import precomputed
from narrator.voices.referee.features import features, subjects

PLAY = ("deed", "talk", "chat")
ASIDES = ("rules", "safety", "ideas")
KINDS = (*PLAY, *ASIDES, "foreign")
_SOME_MOVE = "some move"
FILES = {"risky": "deed", "story": "talk"} | {kind: kind for kind in KINDS if kind != "deed"}
"""The kind of line that each file has examples of."""

MAX_EXAMPLES = 2_000
LOCALITY = 2
RIDGE = 0.03
SHARPNESS = 8
SOLVED_WHOLE = 200
NEIGHBOURS = 200
# A move has a few examples against hundreds of general ones, so a likeness to one of them counts for more.
RARITY = 4
# A general example this similar to one of a move's own is left out, for in this game such a line is that move.
OVERLAP = 0.7

Lines = tuple[str, ...]


class Sorter:
    """A file in `examples_dir` replaces the bundled one of the same name."""

    def __init__(self, embedder: Embedder, examples_dir: Path | None = None) -> None:
        self._embedder = embedder
        families = _read_examples("synonyms", examples_dir)
        self._synonyms = [tuple(filter(None, map(str.strip, family.split("|")))) for family in families]
        self._examples = (
            *((kind, line) for name, kind in FILES.items() for line in _read_examples(name, examples_dir)),
            *((_SOME_MOVE, line) for line in chain(*self._synonyms)),
        )
        self._of_play = np.flatnonzero([kind in PLAY for kind, _ in self._examples])
        self._fitting = threading.Lock()

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]:
        """The probability of each general kind and each move, given each move's own example lines.

        The move named `risky` is for deeds in general, so its examples count towards that kind.
        """
        if clashes := moves.keys() & set(KINDS):
            raise NarratorError(f"A move cannot be called '{min(clashes)}': the referee uses that name itself.")
        if risky is not None and risky not in moves:
            raise NarratorError(f"The risky move '{risky}' is not among the moves on offer.")
        with self._fitting:
            general, weights = _fit(self._embedder, self._examples)
        vector = features(self._embedder, line)
        cosines = general @ vector
        nearest = general[self._of_play[np.argsort(-cosines[self._of_play])[:NEIGHBOURS]]]
        likeness = self._likeness(subjects(vector), moves, subjects(nearest))
        scores = dict(zip((*KINDS, _SOME_MOVE), (_into_kernel(cosines) @ weights).tolist(), strict=True))

        # First, is it play at all? Only then do the moves count, so that a question about one is not taken for it.
        in_play = {kind: scores.pop(kind) for kind in PLAY}
        scores[_SOME_MOVE] += sum(in_play.values())
        shares = _as_shares(scores)
        in_play["deed"] += likeness.pop(risky or "", 0)
        in_play |= {name: RARITY * score for name, score in likeness.items()}
        shares |= {name: shares[_SOME_MOVE] * share for name, share in _as_shares(in_play).items()}
        return {name: round(shares.get(name, 0), 4) for name in (*KINDS, *moves)}

    def _likeness(self, subject: Vectors, moves: Mapping[str, Sequence[str]], nearest: Vectors) -> dict[str, float]:
        """For each move with examples: about 1 for a line among them, and 0 for one that the general ones explain."""
        own = [(name, example) for name, lines in moves.items() for example in self._with_synonyms(lines)]
        if not own:
            return {}
        examples = np.array([_remembered(self._embedder, example) for _, example in own])
        known = np.vstack([examples, nearest[(nearest @ examples.T).max(axis=1) < OVERLAP]])
        votes = _regress(known, _into_kernel(known @ subject)[:, None])[: len(own), 0]
        names = np.array([name for name, _ in own])
        return {name: max(0, float(votes[names == name].sum())) for name in dict(own)}

    def _with_synonyms(self, lines: Sequence[str]) -> Lines:
        said = {line.casefold() for line in lines}
        families = [family for family in self._synonyms if said & {each.casefold() for each in family}]
        return tuple(dict.fromkeys(chain(lines, *families)))


@lru_cache(maxsize=2)
def _fit(embedder: Embedder, examples: tuple[tuple[str, str], ...]) -> tuple[Vectors, Vectors]:
    """The features of the general examples, and the weight of each towards each kind."""
    code = [Path(inspect.getfile(each)).read_bytes() for each in (features, Sorter)]
    known, weights = precomputed("referee", (embedder.edition, code, examples), lambda: _fit_afresh(embedder, examples))
    return known, weights


def _fit_afresh(embedder: Embedder, examples: tuple[tuple[str, str], ...]) -> tuple[Vectors, Vectors]:
    known = np.empty((len(examples), len(features(embedder, ""))), np.float32)
    for row, (_, line) in zip(known, examples, strict=True):
        row[:] = features(embedder, line)
    return known, _regress(
        known, np.array([[kind == each for each in (*KINDS, _SOME_MOVE)] for kind, _ in examples], np.float32)
    )


@lru_cache(maxsize=1024)
def _remembered(embedder: Embedder, example: str) -> Vectors:
    """Only examples are remembered: what a player types may be struck."""
    return subjects(features(embedder, example))


def _as_shares(scores: Mapping[str, float]) -> dict[str, float]:
    odds = np.exp(SHARPNESS * np.array([*scores.values()]))
    return dict(zip(scores, (odds / odds.sum()).tolist(), strict=True))


def _regress(known: Vectors, targets: Vectors) -> Vectors:
    kernel = _into_kernel(known @ known.T)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    return _solve(kernel, targets)


def _into_kernel(cosines: Vectors) -> Vectors:
    cosines -= 1
    cosines *= LOCALITY
    return np.exp(cosines, out=cosines)


def _solve(kernel: Vectors, targets: Vectors) -> Vectors:
    """By halves, because NumPy's solver makes two copies in double precision: 100 MB for all the examples."""
    half = len(kernel) // 2
    if len(kernel) <= SOLVED_WHOLE:
        return np.linalg.solve(kernel, targets).astype(np.float32, copy=False)
    across = kernel[half:, :half]
    first = _solve(kernel[:half, :half], np.hstack([across.T, targets[:half]]))
    coupling, alone = first[:, : len(across)], first[:, len(across) :]
    second = _solve(kernel[half:, half:] - across @ coupling, targets[half:] - across @ alone)
    return np.vstack([alone - coupling @ second, second])


def _read_examples(name: str, examples_dir: Path | None) -> Lines:
    path = Path(str(files("narrator.prompts"))) / "referee" / f"{name}.txt"
    if examples_dir is not None:
        path = next((own for own in files_in(examples_dir, [".txt"]) if own.stem == name), path)
    lines = tuple(text for line in read_text(path).splitlines() if (text := line.strip()) and not text.startswith("#"))
    if not 0 < len(lines) <= MAX_EXAMPLES:
        raise FileMistake(
            path, None, f"there are {len(lines):,} examples", f"give 1 to {MAX_EXAMPLES:,}, one to a line"
        )
    return lines
