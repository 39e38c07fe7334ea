"""The referee's first reading of a typed line: as a move, as talk, or as something said outside the game.

Two kernel regressions over example lines do this, so it is quick and there is nothing in it to take orders. The first
is the same in every game, and tells play from a rules question, a safety call and a request for ideas. The second is
fitted to the moves on offer, and shares play out among them and talk.
"""

import re
import threading
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from narrator.errors import NarratorError
from narrator.library.files import FileMistake, read_text
from narrator.retrieval.embedder import DIMENSIONS, Embed, Vectors

TALK, RISKY, STORY, SYNONYMS, PLAY = "talk", "risky", "story", "synonyms", "play"
ASIDES = ("rules", "safety", "ideas")
GENERAL = (TALK, *ASIDES)

MAX_EXAMPLES = 2_000
WORDING_SLOTS = 2048
WORDING_WEIGHT = 0.6
FORM_WEIGHT = 0.3
LOCALITY = 2
RIDGE = 0.1
SHARPNESS = 8
SOLVED_WHOLE = 200
# A move has a few examples against hundreds of general ones, so a likeness to one of them counts for more.
RARITY = 0.4
# A general example this similar to one of a move's own is left out, for in this game such a line is that move.
OVERLAP = 0.6

QUESTION = re.compile(
    r"\?$|^(?:and |so |but )?"
    r"(?:whose|who|what|when|where|why|how|which|is|are|was|were|do|does|did|can|could|will|have|am)s?\b",
    re.IGNORECASE,
)
# The embedder hears a line's topic. These catch who is speaking, and to what end.
_FORMS = [
    re.compile(pattern)
    for pattern in (
        r'^["“]',
        QUESTION.pattern,
        r"\b(?:you|your|youre|u)\b",
        r"\b(?:he|she|him|his|her|they|them|their)\b",
        r"\b(?:game|story|scene|plot|topic|subject|theme|content|descri\w+|details?|stuff|graphic|gore|screen)\b",
        r"\b(?:irl|ooc|out of character|real life|for real|actually|personally|honestly|seriously|genuinely|for me)\b",
        r"\b(?:please|pls|plz|(?:can|could) (?:we|you)|rather|prefer)\b",
        r"comf|\b(?:upset|trigger|phobi|anxi|squeam|queas|bother|disturb|offens|inappropr|sensitiv)",
        r"\b(?:rules?|turns?|rounds?|roll\w*|dice|cards?|coins?|tails|points?|tokens?|score|vot\w+|bonus|allowed)\b",
        r"\b(?:ideas?|hints?|suggest\w*|options?|stuck|inspir\w+|examples?|prompts?)\b",
        r"\b(?:succe\w+|wins?|won|fail\w*|crit\w*|(?:it|this) (?:just )?work\w*"
        r"|let (?:me|us|it|my|the)|say (?:i|it))\b",
    )
]

Lines = tuple[str, ...]
Moves = tuple[tuple[str, Lines], ...]


class Sorter:
    """A file in `examples_dir` replaces the bundled one of the same name."""

    def __init__(self, embedder: Embed, examples_dir: Path | None = None) -> None:
        self._embed = embedder
        self._examples = {name: _read_examples(name, examples_dir) for name in (*GENERAL, RISKY, STORY)}
        families = _read_examples(SYNONYMS, examples_dir)
        self._synonyms = [tuple(filter(None, map(str.strip, family.split("|")))) for family in families]
        self._fitting = threading.Lock()
        self._among_moves = lru_cache(maxsize=32)(self._fit_moves)

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]:
        """The probability of each general class and each move, given each move's own example lines.

        The move named `risky` also takes the general risky lines. With no such move they are talk.
        """
        if clashes := moves.keys() & set(GENERAL):
            raise NarratorError(f"A move cannot be called '{min(clashes)}': the referee uses that name itself.")
        if risky is not None and risky not in moves:
            raise NarratorError(f"The risky move '{risky}' is not among the moves on offer.")
        learnt = tuple(sorted((name, tuple(lines)) for name, lines in moves.items()))
        with self._fitting:
            among_asides, among_moves = self._among_asides(), self._among_moves(learnt, risky)
        (vector,) = _features(self._embed([line]), [line])
        chances = among_asides(vector)
        play = chances.pop(PLAY)
        chances |= {name: play * chance for name, chance in among_moves(vector).items()}
        return {name: round(chances.get(name, 0), 4) for name in (*GENERAL, *moves)}

    def _among_asides(self) -> "_Classifier":
        play = (*self._examples[TALK], *self._examples[RISKY], *self._examples[STORY], *chain(*self._synonyms))
        return _fit_asides(self._embed, ((PLAY, play), *((name, self._examples[name]) for name in ASIDES)))

    def _fit_moves(self, moves: Moves, risky: str | None) -> "_Classifier":
        general, among_general = _general_play(self._embed, self._examples[TALK] + self._examples[RISKY])
        general_names = np.array([TALK] * len(self._examples[TALK]) + [risky or TALK] * len(self._examples[RISKY]))
        learnt = [(name, line) for name, lines in moves for line in self._with_synonyms(lines)]
        own_names = np.array([name for name, _ in learnt], dtype=str)
        own = _learn(self._embed, [line for _, line in learnt])
        across = own @ general.T
        kept = ~((across >= OVERLAP) & (own_names[:, None] != general_names)).any(axis=0)
        cosines = np.block([[among_general[np.ix_(kept, kept)], across[:, kept].T], [across[:, kept], own @ own.T]])
        return _Classifier(
            [*general_names[kept].tolist(), *own_names.tolist()],
            cosines,
            lambda vector: np.concatenate([(general @ vector)[kept], own @ vector]),
            RARITY,
        )

    def _with_synonyms(self, lines: Lines) -> Lines:
        said = {line.casefold() for line in lines}
        families = [family for family in self._synonyms if said & {each.casefold() for each in family}]
        return tuple(dict.fromkeys(chain(lines, *families)))


class _Classifier:
    """Kernel ridge regression, with its scores turned into probabilities."""

    def __init__(
        self, labels: Sequence[str], cosines: Vectors, compare: Callable[[Vectors], Vectors], rarity: float = 0
    ) -> None:
        """`cosines` are those among the examples, and are used up. `compare` gives a line's cosine with each."""
        names, places, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        self._names, self._compare = names.tolist(), compare
        kernel = _into_kernel(cosines)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        self._weights = _solve(kernel, np.diag((sizes.max() / sizes) ** rarity).astype(np.float32)[places])

    def __call__(self, vector: Vectors) -> dict[str, float]:
        odds = np.exp(SHARPNESS * _into_kernel(self._compare(vector)) @ self._weights, dtype=float)
        return dict(zip(self._names, (odds / odds.sum()).tolist(), strict=True))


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


@lru_cache(maxsize=4)
def _fit_asides(embed: Embed, groups: Moves) -> _Classifier:
    examples = _learn(embed, [line for _, lines in groups for line in lines])
    labels = [name for name, lines in groups for _ in lines]
    return _Classifier(labels, examples @ examples.T, lambda vector: examples @ vector)


@lru_cache(maxsize=4)
def _general_play(embed: Embed, lines: Lines) -> tuple[Vectors, Vectors]:
    """Features and their cosines, which every set of moves shares."""
    examples = _learn(embed, lines)
    return examples, examples @ examples.T


def _learn(embed: Embed, lines: Sequence[str]) -> Vectors:
    return _features([_meaning(embed, line) for line in lines], lines)


@lru_cache(maxsize=4 * MAX_EXAMPLES)
def _meaning(embed: Embed, line: str) -> Vectors:
    """Only examples are remembered: what a player types may be struck."""
    vector: Vectors = embed([line])[0]
    return vector


def _features(meanings: Iterable[Vectors], lines: Sequence[str]) -> Vectors:
    """Meaning, wording and form together, as unit vectors."""
    features = np.empty((len(lines), DIMENSIONS + WORDING_SLOTS + len(_FORMS)), dtype=np.float32)
    for row, meaning, line in zip(features, meanings, lines, strict=True):
        plain = re.sub("['’]", "", line.strip().lower())
        forms = [FORM_WEIGHT * bool(form.search(plain)) for form in _FORMS]
        row[:] = np.concatenate([meaning, WORDING_WEIGHT * _wording(plain), forms])
        row /= np.linalg.norm(row)
    return features


def _wording(line: str) -> Vectors:
    """Hashed words and pairs of words, cut short so that endings and late slips of the finger do not count."""
    words = [word[:5] for word in re.findall(r"\w+", line)]
    terms = {*words, *map(" ".join, pairwise(["^", *words]))}
    vector = np.zeros(WORDING_SLOTS, dtype=np.float32)
    vector[[zlib.crc32(term.encode()) % WORDING_SLOTS for term in terms]] = max(len(terms), 1) ** -0.5
    return vector


def _read_examples(name: str, examples_dir: Path | None) -> Lines:
    path = Path(str(files("narrator.prompts"))) / "referee" / f"{name}.txt"
    if examples_dir is not None and (examples_dir / path.name).exists():
        path = examples_dir / path.name
    lines = tuple(text for line in read_text(path).splitlines() if (text := line.strip()) and not text.startswith("#"))
    if not 0 < len(lines) <= MAX_EXAMPLES:
        raise FileMistake(
            path, None, f"there are {len(lines):,} examples", f"give 1 to {MAX_EXAMPLES:,}, one to a line"
        )
    return lines
